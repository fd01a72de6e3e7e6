import { signal } from "@preact/signals";
import type { Photos } from "../../core/art/photo";
import type { Context, ExcelQueue } from "../queue";
import type { ShowOptions, BoardSheet } from "./board-sheet";
import { ExcelError } from "../excel-error";
import type { Game } from "../../core/game/game";
import { makeArtwork, type Artwork } from "../../core/scene/artwork";
import type { Layout } from "../../core/scene/layout";
import { restingPose, type Pose } from "../../core/scene/pose";
import { sceneOf } from "../../core/scene/scene";
import type { Autosave } from "../../session/autosave";

export interface Looks {
  readonly zoom: number;
  readonly photos: Photos;
}

const RETRY_MS = 1500;

/**
 * Keeps the sheet showing the game, and the game saved, whatever Excel does. It never throws:
 * where Excel refuses, it says why, lets play go on in the pane, and catches up when it can.
 */
export class Projector {
  /** Why the sheet is behind the game. */
  readonly trouble = signal<Error | null>(null);
  /** Whether the game is being played unsaved, for want of room. */
  readonly isFull = signal(false);

  private wanted: { game: Game; pose: Pose | null } | null = null;
  private owed: ShowOptions = { check: false, reveal: false };
  private mustSurvey = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isCatchingUp = false;
  private made: { artwork: Artwork; madeFrom: readonly unknown[] } | null = null;

  constructor(
    private readonly queue: ExcelQueue,
    private readonly stage: BoardSheet,
    private readonly autosave: Autosave,
    private readonly looks: () => Looks,
  ) {
    queue.listen({ onLateBatch: () => void this.redraw() });
  }

  /** The game that the sheet shows, if this pane has drawn one. */
  get game(): Game | null {
    return this.wanted?.game ?? null;
  }

  layoutOf(game: Game): Layout {
    return this.artworkOf(game).layout;
  }

  /** Shows one instant of a move. */
  frame(game: Game, pose: Pose): Promise<void> {
    this.wanted = { game, pose };
    return this.trouble.value && !this.autosave.isDue ? Promise.resolve() : this.send();
  }

  /** Shows the game as it truly stands, and fixes whatever the user has disturbed. */
  settle(game: Game): Promise<void> {
    this.wanted = { game, pose: null };
    return this.check();
  }

  check(): Promise<void> {
    this.autosave.keepAgain();
    this.owed = { ...this.owed, check: true };
    return this.send();
  }

  /** The next batch brings the board's sheet to the front. */
  revealNext(): void {
    this.owed = { ...this.owed, reveal: true };
  }

  /** Draws afresh from what is really on the sheet. */
  redraw(): Promise<void> {
    this.mustSurvey = true;
    return this.check();
  }

  /** Draws nothing more. A save that is still due goes on being tried. */
  stop(): void {
    this.wanted = null;
    this.trouble.value = null;
  }

  /** While there is trouble nobody waits for the sheet: the queue would only fill with retries. */
  private async send(): Promise<void> {
    if (!this.trouble.value) return this.deliver();
    if (this.isCatchingUp) return;
    this.isCatchingUp = true;
    void this.deliver().then(() => (this.isCatchingUp = false));
  }

  private async deliver(): Promise<void> {
    clearTimeout(this.retry);
    const draw = (context: Context): Promise<void> => this.draw(context);
    try {
      // A save that cannot fit would fail every batch that it led.
      await this.queue.run(this.isFull.value ? draw : this.autosave.lead(draw));
      this.trouble.value = null;
    } catch (error) {
      if (error instanceof ExcelError && error.kind === "full") {
        this.isFull.value = true;
        return this.deliver();
      }
      this.trouble.value = error instanceof Error ? error : new ExcelError("failed", error);
    }
    if (this.trouble.value || this.autosave.isDue) {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => void this.catchUp(), RETRY_MS);
    }
  }

  private async catchUp(): Promise<void> {
    if (this.isFull.value) {
      const fits = await this.queue.attempt(this.autosave.flush).then(
        () => true,
        () => false,
      );
      this.isFull.value = !fits;
    }
    await this.send();
  }

  /** Runs at the head of the queue, so it draws the newest wish, and again if that has changed. */
  private async draw(context: Context): Promise<void> {
    const { wanted, owed } = this;
    if (!wanted) return context.sync();
    if (this.mustSurvey) this.stage.forget();
    this.mustSurvey = false;
    const artwork = this.artworkOf(wanted.game);
    const pose = wanted.pose ?? restingPose(artwork.layout, wanted.game);
    await this.stage.show(context, sceneOf(artwork, wanted.game, pose), owed);
    if (this.owed === owed) this.owed = { check: false, reveal: false };
    if (this.trouble.value && this.wanted !== wanted) await this.draw(context);
  }

  private artworkOf({ setup, players }: Game): Artwork {
    const { zoom, photos } = this.looks();
    const madeFrom = [setup, players, zoom, photos];
    if (!this.made?.madeFrom.every((part, index) => part === madeFrom[index])) {
      this.made = { artwork: makeArtwork(setup, players, zoom, photos), madeFrom };
    }
    return this.made.artwork;
  }
}
