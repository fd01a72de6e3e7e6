import { signal } from "@preact/signals";
import type { Trial } from "../../core/classroom/experiment";
import { pause } from "../../session/pause";
import { Calculator } from "./calculator";

export const GAME_LIMITS = { min: 10, max: 10_000_000 } as const;

/** Even a few games take this many frames, so that the class sees the histogram grow. */
const FRAMES = 40;
const FRAME_MS = 35;
const MOST_ROLLS_IN_FRAME = 10_000_000;

export interface ExperimentRun extends Trial {
  /** How many games were asked for. */
  readonly games: number;
}

/** Simulates games of one piece, a slice at a time. */
export class Experiment {
  /** The latest run, as far as it has got. */
  readonly run = signal<ExperimentRun | null>(null);
  readonly isRunning = signal(false);
  private isCancelled = false;

  /** Throws, in words for the user, if the board cannot be simulated. */
  async start(
    order: Omit<ExperimentRun, "summary" | "firstGames">,
    isPaced: boolean,
  ): Promise<void> {
    if (this.isRunning.value) return;
    const { setup, games, seed, exactMean } = order;
    const slice = Math.min(MOST_ROLLS_IN_FRAME, (games * exactMean) / FRAMES);
    const calculator = new Calculator();
    this.isCancelled = false;
    this.isRunning.value = true;
    try {
      await calculator.ask(async (maths) => {
        await maths.startExperiment(setup, games, seed);
        for (let isOver = false; !isOver;) {
          const frame = pause(isPaced ? FRAME_MS : 0);
          const { summary, done } = await maths.playRolls(slice);
          // One game has no spread, and so no confidence interval.
          if (summary.games < 2) continue;
          isOver = done || this.isCancelled;
          this.run.value = {
            ...order,
            summary,
            firstGames: isOver ? await maths.firstGames() : [],
          };
          await frame;
        }
      });
    } catch (error) {
      this.run.value = null;
      throw error;
    } finally {
      calculator.stop();
      this.isRunning.value = false;
    }
  }

  /** Stops after the slice in hand, and keeps the games played so far. */
  cancel(): void {
    this.isCancelled = true;
  }
}
