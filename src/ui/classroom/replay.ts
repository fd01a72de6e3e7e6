import { signal } from "@preact/signals";
import { delay } from "es-toolkit";
import type { WatchedGame } from "../../core/sheets/run";
import type { Setup } from "../../core/game/setup";

/** Where the piece is after a count or a jump, and which of the game's moves took it there. */
export interface ReplayStep {
  readonly move: number;
  readonly square: number;
}

export interface ReplayView {
  readonly setup: Setup;
  readonly game: WatchedGame;
  /** Null once the game is over. */
  readonly step: ReplayStep | null;
}

/** At normal speed, steps are hurried to fit a game into about this long. */
const GAME_MS = 12_000;
const STEP_MS = { min: 80, max: 450 };

/** Shows one game of an experiment, a step at a time. It has a board of its own, in the pane. */
export class Replay {
  readonly view = signal<ReplayView | null>(null);
  private wake = (): void => {};
  private isSkipped = false;

  async show(setup: Setup, game: WatchedGame, pace: number): Promise<void> {
    const steps = game.moves.flatMap(({ landed, to }, move) =>
      [...new Set([landed, to])].map((square) => ({ move, square })),
    );
    const start = { move: -1, square: game.moves[0]?.from ?? 0 };
    const milliseconds =
      pace * Math.min(STEP_MS.max, Math.max(STEP_MS.min, GAME_MS / steps.length));
    this.isSkipped = pace === 0;
    for (const step of [start, ...steps]) {
      if (this.isSkipped) break;
      this.view.value = { setup, game, step };
      await Promise.race([delay(milliseconds), new Promise<void>((wake) => (this.wake = wake))]);
    }
    this.view.value = { setup, game, step: null };
  }

  /** Goes straight to the end of the game. */
  skip(): void {
    this.isSkipped = true;
    this.wake();
  }

  clear(): void {
    this.view.value = null;
  }
}
