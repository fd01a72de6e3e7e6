import { startingPiece, type PieceState } from "../game/piece-state";
import type { Course } from "../game/setup";
import { trappedPieces } from "../game/traps";
import { averageOverEdges, buildChain, certainlyAt, type Chain, type Unit } from "./chain";
import { Elimination } from "./elimination";
import { dot } from "./matrix";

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

/** Solves a course, or gives null if a piece can be trapped, at the start or from `alsoFrom`. */
export function solveCourse(course: Course, alsoFrom: readonly PieceState[] = []): Solved | null {
  if (trappedPieces(course, [startingPiece(course.rules), ...alsoFrom]).length > 0) return null;
  return solveChain(buildChain(course, alsoFrom));
}

export function solveChain(chain: Chain, follows?: (edge: number) => boolean): Solved {
  const elimination = new Elimination(chain, follows);
  const rollsLeft = elimination.totals(new Float64Array(chain.size).fill(1));
  return { chain, elimination, rollsLeft, meanRolls: rollsLeft[chain.start]! };
}

export function isTooLong({ meanRolls }: Solved): boolean {
  // Written so, a mean that overflowed to NaN counts too.
  return !(meanRolls <= ENDLESS_ROLLS);
}

/** What an edge adds to the length of the game. */
function lengthOf(chain: Chain, unit: Unit, edge: number): number {
  return unit === "turns" && chain.again[edge] ? 0 : 1;
}

/** From each state, the mean length still to come. */
export function lengthsLeft({ chain, elimination, rollsLeft }: Solved, unit: Unit): Float64Array {
  if (unit === "rolls") return rollsLeft;
  return elimination.totals(averageOverEdges(chain, (edge) => lengthOf(chain, unit, edge)));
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
  const after = (edge: number): number => left[chain.targets[edge]!]!;

  // Every term is divided by the mean, since squares of a very long game would overflow.
  const shares = visitsFromStart(solved).map((visits) => visits / mean);
  const overGame = (value: (edge: number, state: number) => number): number =>
    dot(shares, averageOverEdges(chain, value));
  const spread =
    overGame((edge) => lengthOf(chain, unit, edge) * ((1 + 2 * after(edge)) / mean)) - 1;
  if (spread > NARROW) return { mean, sd: mean * Math.sqrt(spread) };

  // Each roll changes the forecast of the whole length, and those surprises are uncorrelated.
  const surprise = (edge: number, state: number): number =>
    (lengthOf(chain, unit, edge) + after(edge) - left[state]!) ** 2;
  return { mean, sd: Math.sqrt(mean * overGame(surprise)) };
}

/** The edges that neither start nor end on a trap. */
export function clearOfTraps(
  chain: Chain,
  traps: readonly PieceState[],
): (edge: number) => boolean {
  const trapped = new Set(traps.map(chain.stateOf));
  // Whatever leaves a trap ends on a trap, so the target tells.
  return (edge) => !trapped.has(chain.targets[edge]!);
}

export function finishChance(chain: Chain, traps: readonly PieceState[]): number {
  const finishes = averageOverEdges(chain, (edge) => Number(chain.targets[edge] === chain.size));
  const chances = new Elimination(chain, clearOfTraps(chain, traps)).totals(finishes);
  return Math.min(1, chances[chain.start]!);
}
