import { HITS } from "../game/reach";
import type { BoardAndRules } from "../game/setup";
import { RandomBits } from "./bits";
import { racePlayout } from "./rounds";
import { ENDLESS_ROLLS, isTooLong, solveBoard, type Solved } from "./solved";

const TRIAL_GAMES = 20;
const TRIAL_SEED = 1;

/** Whether a game on a board with no traps would hardly ever end. */
export function isEndless(setup: BoardAndRules, players: number): boolean {
  const solved = solveBoard(setup);
  return solved !== null && isSolvedEndless(solved, players);
}

export function isSolvedEndless(solved: Solved, players: number): boolean {
  if (isTooLong(solved)) return true;
  const { chain } = solved;
  if (players === 1 || !(chain.anyMarks & HITS)) return false;
  const starts = new Array<number>(players).fill(chain.start);
  const playout = racePlayout(chain, starts, new RandomBits(TRIAL_SEED));
  for (let trial = 0; trial < TRIAL_GAMES; trial++) {
    playout.play(ENDLESS_ROLLS);
    if (playout.winner >= 0) return false;
  }
  return true;
}
