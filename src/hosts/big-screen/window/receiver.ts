import { signal } from "@preact/signals";
import * as v from "valibot";
import { changeLanguage } from "../../../core/text/say";
import type { ToPane, ScreenPress } from "../to-pane";
import { TO_SCREEN, type Panel, type SentBeat, type SentChart, type SentScene } from "../to-screen";
import type { PageScene } from "../../../ui/controls/board/framing";
import { instantOf } from "./playback";

/** After this long with no answer, the pane is greeted again. */
const PATIENCE_MS = 3000;

/** What the big screen shows. It holds nothing that the pane cannot send again. */
export class Receiver {
  readonly scene = signal<PageScene | null>(null);
  readonly panel = signal<Panel | null>(null);
  readonly chart = signal<SentChart | null>(null);
  /** From a press until the pane's answer. */
  readonly isWaiting = signal(false);
  readonly isCutOff = signal(false);
  private patience: ReturnType<typeof setTimeout> | undefined;
  private playing = 0;

  constructor(private readonly post: (message: string) => void) {}

  greet(): void {
    this.ask({ kind: "hello" });
  }

  press(press: ScreenPress): void {
    const moment = this.panel.value?.moment ?? 0;
    this.isWaiting.value = true;
    this.ask({ kind: "press", moment, press });
  }

  hear(text: string): void {
    const { success, output: message } = v.safeParse(TO_SCREEN, text);
    if (!success) return;
    switch (message.kind) {
      case "scene":
        cancelAnimationFrame(this.playing);
        this.scene.value = message.scene && this.unpack(message.scene);
        return;
      case "move":
        return this.play(message.id, this.unpack(message.scene), message.beats);
      case "panel":
        clearTimeout(this.patience);
        this.panel.value = message.panel;
        // If its file cannot be fetched now, the next panel asks again.
        changeLanguage(message.panel.language).catch(() => undefined);
        this.isWaiting.value = this.isCutOff.value = false;
        return;
      case "chart":
        this.chart.value = message.chart;
        return;
      case "echo":
        return this.tell({ kind: "echo", length: message.text.length });
    }
  }

  private play(id: number, end: PageScene, beats: readonly SentBeat[]): void {
    cancelAnimationFrame(this.playing);
    const began = performance.now();
    let told = 0;
    const draw = (now: number): void => {
      const { scene, shown } = instantOf(end, beats, now - began);
      this.scene.value = scene;
      if (shown > told) this.tell({ kind: "shown", id, beats: (told = shown) });
      if (shown < beats.length) this.playing = requestAnimationFrame(draw);
    };
    draw(began);
  }

  private unpack({ sprites, ...scene }: SentScene): PageScene {
    const known = new Map(this.scene.peek()?.sprites.map(({ name, look }) => [name, look]));
    const isWhole = sprites.every(({ name, look }) => look !== undefined || known.has(name));
    if (!isWhole) this.greet();
    return {
      ...scene,
      sprites: sprites.map(({ look, ...sprite }) => ({
        ...sprite,
        look: look ?? known.get(sprite.name) ?? null,
      })),
    };
  }

  private ask(message: ToPane): void {
    clearTimeout(this.patience);
    this.patience = setTimeout(() => {
      this.isCutOff.value = true;
      this.greet();
    }, PATIENCE_MS);
    this.tell(message);
  }

  private tell(message: ToPane): void {
    this.post(JSON.stringify(message));
  }
}
