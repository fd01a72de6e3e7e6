import { expose } from "comlink";
import { listJumps, type Board } from "../../core/game/board";
import type { Standing } from "../../core/game/piece-state";
import { seededRandom } from "../../core/game/random";
import type { Course } from "../../core/game/setup";
import type { PickTable } from "../../core/odds/best-play";
import { solvePicks } from "../../core/odds/best-play";
import { designBoard, randomBoard, type Design, type Wish } from "../../core/odds/design";
import { fromHere, type RollsLeft } from "../../core/odds/from-here";
import { LiveChances, type Chances } from "../../core/odds/live";
import type { Moment } from "../../core/odds/moment";
import { pacedProgress, withProgress, type Progress } from "../../core/odds/progress";
import { solveCourse } from "../../core/odds/solved";
import { figuresOf, type Figures } from "../../core/sheets/figures";
import { GrowingRun, type RunFindings, type WatchedGame } from "../../core/sheets/run";

/** Sent beside the answers, which Comlink carries. */
export interface ProgressMessage {
  readonly progress?: Progress;
}

let run: GrowingRun | null = null;
let live: { readonly key: string; readonly chances: LiveChances } | null = null;

function running(): GrowingRun {
  if (!run) throw new Error("No experiment has been started.");
  return run;
}

function reporting<T>(work: () => T): T {
  const send = (progress: Progress): void => postMessage({ progress } satisfies ProgressMessage);
  return withProgress(pacedProgress(Date.now, send), work);
}

/** All the mathematics that can take long, away from the page's own thread. */
const maths = {
  figuresOf(course: Course, players: number): Figures {
    return reporting(() => figuresOf(course, players));
  },

  fromHere(course: Course, pieces?: readonly Standing[]): RollsLeft[] {
    return reporting(() => fromHere(course, pieces));
  },

  bestPicks(course: Course): PickTable {
    return solvePicks(course);
  },

  meanOf(course: Course): number | null {
    return reporting(() => solveCourse(course)?.meanRolls ?? null);
  },

  design({ board, rules }: Course, wish: Wish, seed: number): Design {
    return designBoard(board, rules, wish, seededRandom(seed));
  },

  randomBoard({ board, rules }: Course, seed: number): Board {
    return randomBoard(board, rules, seededRandom(seed));
  },

  chancesAt(course: Course, moment: Moment): Chances | null {
    const { board, rules } = course;
    const key = JSON.stringify([board.columns, board.rows, listJumps(board), rules]);
    return reporting(() => {
      if (live?.key !== key) live = { key, chances: new LiveChances(course) };
      return live.chances.at(moment);
    });
  },

  startRun(course: Course, seed: number): void {
    run = reporting(() => new GrowingRun(course, seed));
  },

  playTo(games: number, rolls: number): RunFindings {
    running().playTo(games, rolls);
    return running().findings();
  },

  watchGame(): [WatchedGame, RunFindings] {
    return [running().watchGame(), running().findings()];
  },
};

export type Maths = typeof maths;

expose(maths);
