import { expose } from "comlink";
import { listJumps, type Board } from "../../core/game/board";
import type { ChainPiece } from "../../core/game/piece-state";
import { seededRandom } from "../../core/game/random";
import type { BoardAndRules } from "../../core/game/setup";
import type { PickTable } from "../../core/odds/best-play";
import { solvePicks } from "../../core/odds/best-play";
import { designBoard, randomBoard, type Design, type Wish } from "../../core/odds/design";
import { fromHere, type RollsLeft } from "../../core/odds/from-here";
import { findFlaws, type Flaw } from "../../core/odds/fun";
import { factsOf } from "../../core/sheets/compare";
import { glanceAt, figuresOf, type Figures } from "../../core/sheets/figures";
import { LiveChances, type Chances } from "../../core/odds/live";
import type { Moment } from "../../core/odds/live";
import { pacedProgress, withProgress, type Progress } from "../../core/odds/progress";
import { solveBoard } from "../../core/odds/solved";
import { GrowingRun, type RunFindings, type WatchedGame } from "../../core/sheets/run";

/** Sent beside the answers, which Comlink carries. */
export interface ProgressMessage {
  readonly progress?: Progress;
}

export interface RandomBoard {
  readonly board: Board;
  readonly flaws: readonly Flaw[];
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
  figuresOf(setup: BoardAndRules, players: number): Figures {
    return reporting(() => figuresOf(setup, players));
  },

  fromHere(setup: BoardAndRules, pieces?: readonly ChainPiece[]): RollsLeft[] {
    return reporting(() => fromHere(setup, pieces));
  },

  bestPicks(setup: BoardAndRules): PickTable {
    return solvePicks(setup);
  },

  meanOf(setup: BoardAndRules): number | null {
    return reporting(() => solveBoard(setup)?.meanRolls ?? null);
  },

  design({ board, rules }: BoardAndRules, wish: Wish, seed: number): Design {
    return designBoard(board, rules, wish, seededRandom(seed));
  },

  randomBoard({ board, rules }: BoardAndRules, seed: number): RandomBoard {
    const made = randomBoard(board, rules, seededRandom(seed));
    return { board: made, flaws: findFlaws({ board: made, rules }) };
  },

  glanceAt,

  factsOf,

  chancesAt(setup: BoardAndRules, moment: Moment): Chances | null {
    const { board, rules } = setup;
    const key = JSON.stringify([board.columns, board.rows, listJumps(board), rules]);
    return reporting(() => {
      if (live?.key !== key) live = { key, chances: new LiveChances(setup) };
      return live.chances.at(moment);
    });
  },

  startRun(setup: BoardAndRules, seed: number): void {
    run = reporting(() => new GrowingRun(setup, seed));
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
