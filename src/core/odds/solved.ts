import { startingPiece, type ChainPiece } from "../game/piece-state";
import type { BoardAndRules } from "../game/setup";
import { findTraps, trapsIn } from "../game/traps";
import { averageOverEdges, certainlyAt, clearOfTraps, countsIn, lengthAlong } from "./chain";
import type { Chain, Unit } from "./chain";
import { Elimination } from "./elimination";
import { dot } from "./matrix";
import { buildChain } from "./picks";
import { lastSquare } from "../game/board";

/** A game whose mean is above this many rolls is endless. */
export const ENDLESS_ROLLS = 100_000;

/** A chain with no traps, and the averages that most figures start from. */
export interface Solved {
  readonly chain: Chain;
  readonly elimination: Elimination;
  /** From each state, the mean number of rolls still to come. */
  readonly rollsLeft: Float64Array;
  readonly meanRolls: number;
}

/** A set-up's chain and its traps. It is solved if it has none. */
export interface Survey {
  readonly chain: Chain;
  readonly traps: readonly number[];
  readonly solved: Solved | null;
}

/** The figures are for the first of `starts`. */
export function survey(
  setup: BoardAndRules,
  starts: readonly ChainPiece[] = [startingPiece(setup.rules)],
): Survey {
  const chain = buildChain(setup, starts);
  // A piece may stand on a square only in the middle of a run, and then the chain cannot tell.
  const traps = setup.rules.three === "none" ? trapsIn(chain) : findTraps(setup, starts);
  return { chain, traps, solved: traps.length > 0 ? null : solveChain(chain) };
}

/** Null if a piece can be trapped. */
export function solveBoard(setup: BoardAndRules, starts?: readonly ChainPiece[]): Solved | null {
  return survey(setup, starts).solved;
}

export function solveChain(chain: Chain, follows?: (edge: number) => boolean): Solved {
  const elimination = new Elimination(chain, follows);
  const rollsLeft = elimination.totals(countsIn(chain, "rolls"));
  return { chain, elimination, rollsLeft, meanRolls: rollsLeft[chain.start]! };
}

export function isTooLong({ meanRolls }: Solved): boolean {
  // Written so, a mean that overflowed to NaN counts too.
  return !(meanRolls <= ENDLESS_ROLLS);
}

/** From each state, the mean length still to come. */
export function lengthsLeft({ chain, elimination, rollsLeft }: Solved, unit: Unit): Float64Array {
  if (unit === "rolls") return rollsLeft;
  if (chain.rightInRound === null) return elimination.totals(countsIn(chain, unit));
  return elimination.totals(averageOverEdges(chain, (edge) => lengthAlong(chain, edge, unit)));
}

export function visitsFromStart({ chain, elimination }: Solved): Float64Array {
  return elimination.visits(certainlyAt(chain, chain.start));
}

/** A variance below this share of mean² would lose digits if found as E[T²] − mean². */
const NARROW = 1e-4;

export function meanAndSd(solved: Solved, unit: Unit): { mean: number; sd: number } {
  const { chain } = solved;
  const left = lengthsLeft(solved, unit);
  const mean = left[chain.start]!;
  if (!Number.isFinite(mean)) return { mean: Infinity, sd: Infinity };
  const lengthOf = (edge: number): number => lengthAlong(chain, edge, unit);
  // The wait for a right answer is geometric. Any other length is 0 or 1, and has no variance.
  const ownVariance = (edge: number): number => lengthOf(edge) * (lengthOf(edge) - 1);
  const after = (edge: number): number => left[chain.targets[edge]!]!;

  // Every term is divided by the mean, since squares of a very long game would overflow.
  const shares = visitsFromStart(solved).map((visits) => visits / mean);
  const overGame = (value: (edge: number, state: number) => number): number =>
    dot(shares, averageOverEdges(chain, value));
  const spread =
    overGame(
      (edge) => (lengthOf(edge) * (lengthOf(edge) + 2 * after(edge)) + ownVariance(edge)) / mean,
    ) - 1;
  if (spread > NARROW) return { mean, sd: mean * Math.sqrt(spread) };

  // Each roll changes the forecast of the whole length, and those surprises are uncorrelated.
  const surprise = (edge: number, state: number): number =>
    (lengthOf(edge) + after(edge) - left[state]!) ** 2 + ownVariance(edge);
  return { mean, sd: Math.sqrt(mean * overGame(surprise)) };
}

export function finishChance(chain: Chain): number {
  const finishes = averageOverEdges(chain, (edge) => Number(chain.targets[edge] === chain.size));
  const chances = new Elimination(chain, clearOfTraps(chain)).totals(finishes);
  return Math.min(1, chances[chain.start]!);
}

/**
 * By square, how many rolls a piece makes from it in an average game; the last square counts once.
 * Null if the piece can be trapped.
 */
export function expectedVisits(
  setup: BoardAndRules,
  solved: Solved | null = solveBoard(setup),
): number[] | null {
  if (!solved) return null;
  const visits = visitsFromStart(solved).fill(1, -1);
  const bySquare = new Array<number>(lastSquare(setup.board) + 1).fill(0);
  solved.chain.pieces.forEach(({ square, waits }, state) => {
    if (!waits) bySquare[square]! += visits[state]!;
  });
  return bySquare;
}
