import { computed, effect, untracked, type ReadonlySignal } from "@preact/signals";
import type { Game } from "../../core/game/game";
import type { Beat } from "../../core/scene/beats";
import type { Voice } from "../animator";
import type { PromptParts } from "../prompt";
import { scriptOf } from "./script";
import { Speaker, type Speech } from "./speaker";

/** Reads the game aloud as it changes, from when it is made until it is stopped. */
export class Narrator implements Voice {
  readonly isSpeaking: ReadonlySignal<boolean>;
  private readonly speaker: Speaker;
  private readonly stopFollowing: () => void;
  /** The game as it last was at rest. */
  private told: Game | null = null;
  private isStopped = false;

  constructor(
    private readonly parts: PromptParts,
    speech: Speech,
  ) {
    this.speaker = new Speaker(speech);
    this.isSpeaking = this.speaker.isSpeaking;
    // As text, so that a change that leaves the words as they are does not start them again.
    const script = computed(() => JSON.stringify(scriptOf(parts)));
    this.stopFollowing = effect(() => {
      void script.value;
      untracked(() => this.tellChange());
    });
    parts.animator.voice.value = this;
  }

  /** Each hop waits for the number before it, so the two keep in step at any speed. */
  async countHops(
    remarks: readonly string[],
    hops: readonly Beat[],
    stop: AbortSignal,
    show: (hops: readonly Beat[]) => Promise<void>,
  ): Promise<void> {
    const hush = (): void => this.speaker.hush();
    stop.addEventListener("abort", hush);
    if (!stop.aborted) await this.say(remarks);
    for (const [index, hop] of hops.entries()) {
      if (!stop.aborted) await Promise.all([this.say([String(index + 1)]), show([hop])]);
    }
    stop.removeEventListener("abort", hush);
  }

  repeat(): void {
    const { prompt, reply } = scriptOf(this.parts);
    if (prompt.length > 0) void this.say([...prompt, ...reply]);
  }

  /** Cuts short what a BOT is waiting for. */
  letBotGo(): void {
    const { phase, isAutomatic } = this.parts.session;
    if (phase.value === "ready" && isAutomatic.value) this.speaker.hush();
  }

  stop(): void {
    this.isStopped = true;
    this.stopFollowing();
    this.speaker.hush();
    this.parts.animator.voice.value = null;
  }

  private tellChange(): void {
    const { shown, phase } = this.parts.session;
    const { news, prompt, reply } = scriptOf(this.parts);
    const isNews = follows(shown.value, this.told);
    if (phase.value !== "moving") this.told = shown.value;
    void this.say(reply.length > 0 ? reply : isNews ? [...news, ...prompt] : prompt);
  }

  private async say(lines: readonly string[]): Promise<void> {
    if (!this.isStopped) await this.speaker.say(lines);
  }
}

/** After Undo or Resume, the last move is old news. */
function follows(game: Game | null, earlier: Game | null): boolean {
  for (let moment = game?.before; moment; moment = moment.before) {
    if (moment === earlier) return true;
  }
  return false;
}
