import type { Beat } from "../../../core/scene/beats";
import type { Pose } from "../../../core/scene/pose";
import type { Scene } from "../../../core/scene/scene";
import { isPicture, type Sprite } from "../../../core/scene/sprite";
import { FRAME_MS, type Animation } from "../../../session/animate";
import type { BoardView } from "../../../session/board-view";
import type { SentBeat, SentScene, ToScreen } from "../to-screen";

export interface ScreenViewParts {
  readonly sheet: BoardView;
  send(message: ToScreen): void;
  /** Queues the game's save, which no frame on the sheet will carry. */
  queueSave(): Promise<void>;
  /** Ends when play may go on from a scene at rest. `onSheet` ends when the sheet has it too. */
  rest(onSheet: Promise<void>): Promise<void>;
}

/** Draws on the big screen, and gives the sheet each move's end. Play never waits for Excel. */
export class BigScreenView implements BoardView {
  private scene: Scene | null = null;
  private sentLooks = new Map<string, Sprite["look"]>();
  private forSheet: Scene | null = null;
  private catchingUp: Promise<void> | null = null;
  private saving: Promise<void> | null = null;
  private move = { id: 0, shown: 0, wake: (): void => undefined };

  constructor(private readonly parts: ScreenViewParts) {}

  async frame(scene: Scene): Promise<void> {
    this.show(scene);
  }

  async settle(scene: Scene): Promise<void> {
    this.show(scene);
    this.forSheet = scene;
    await this.parts.rest((this.catchingUp ??= this.catchUpSheet()));
  }

  /** Sends all the beats at once, for the big screen to play by its own clock. */
  async play(
    beats: readonly Beat[],
    sceneOf: (pose: Pose) => Scene,
    { pace, stop, onBeat }: Omit<Animation, "show">,
  ): Promise<void> {
    const last = beats.at(-1);
    if (!last || stop.aborted) return;
    // One at a time, or they would pile up behind a cell that is being edited.
    this.saving ??= this.parts.queueSave().finally(() => (this.saving = null));
    const end = (this.scene = sceneOf(last.poseAt(1)));
    const move = { id: this.move.id + 1, shown: 0, wake: (): void => undefined };
    this.move = move;
    const sent = beats.map((beat) => sample(beat, pace, sceneOf, end));
    this.parts.send({ kind: "move", id: move.id, scene: this.pack(end), beats: sent });

    // A browser slows the timers of a pane that is covered, but not its messages.
    const wake = (): void => move.wake();
    stop.addEventListener("abort", wake);
    let due = performance.now();
    for (const [index, beat] of beats.entries()) {
      if (stop.aborted) break;
      onBeat(beat);
      due += beat.milliseconds * pace;
      while (move.shown <= index && !stop.aborted && performance.now() < due) {
        await new Promise<void>((done) => {
          move.wake = done;
          setTimeout(done, Math.ceil(due - performance.now()));
        });
      }
    }
    stop.removeEventListener("abort", wake);
  }

  noteShown(id: number, beats: number): void {
    if (id !== this.move.id) return;
    this.move.shown = beats;
    this.move.wake();
  }

  /** For a big screen that knows nothing. */
  sendAfresh(): void {
    this.sentLooks.clear();
    this.show(this.scene);
  }

  revealNext(): void {
    this.parts.sheet.revealNext();
  }

  stop(): void {
    this.show(null);
    this.release();
    this.parts.sheet.stop();
  }

  /** The sheet is drawn on directly again, so an older scene must not follow. */
  release(): void {
    this.forSheet = null;
  }

  private show(scene: Scene | null): void {
    this.scene = scene;
    if (!scene) this.sentLooks.clear();
    this.parts.send({ kind: "scene", scene: scene && this.pack(scene) });
  }

  /** A slow Excel skips to the latest. */
  private async catchUpSheet(): Promise<void> {
    while (this.forSheet) {
      const scene = this.forSheet;
      this.forSheet = null;
      await this.parts.sheet.settle(scene);
    }
    this.catchingUp = null;
  }

  private pack({ cells, theme, sprites: shown }: Scene): SentScene {
    const known = this.sentLooks;
    this.sentLooks = new Map(shown.map(({ name, look }) => [name, look]));
    const sprites = shown.map(({ look, ...sprite }) => {
      if (!isPicture(look)) return { ...sprite, look: null };
      return known.get(sprite.name) === look ? sprite : { ...sprite, look };
    });
    return { cells, theme, sprites };
  }
}

function sample(beat: Beat, pace: number, sceneOf: (pose: Pose) => Scene, end: Scene): SentBeat {
  const milliseconds = beat.milliseconds * pace;
  const steps = Math.ceil(milliseconds / FRAME_MS);
  const placed = ({ sprites }: Scene): SentBeat["frames"][number] =>
    sprites.map(({ name, words, box, turned }) => ({ name, words, box, turned }));
  const atEnd = new Set(placed(end).map((sprite) => JSON.stringify(sprite)));
  const frames = Array.from({ length: steps + 1 }, (_, step) =>
    placed(sceneOf(beat.poseAt(steps === 0 ? 1 : step / steps))).filter(
      (sprite) => !atEnd.has(JSON.stringify(sprite)),
    ),
  );
  return { milliseconds, frames };
}
