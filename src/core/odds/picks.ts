import type { Move } from "../game/move";
import { startingPiece, type ChainPiece } from "../game/piece-state";
import { fewestRolls, chainPieceAfter, tabulateMoves, type MoveTable } from "../game/reach";
import type { BoardAndRules } from "../game/setup";
import { averageOverEdges, chainOf, clearOfTraps, countOf, countsIn, type Chain } from "./chain";
import { Elimination } from "./elimination";
import { report } from "./progress";

/** Picks whose expected turns differ by no more than this are equal. */
export const EQUAL_TURNS = 1e-9;
/** A smaller gain than this share may be only rounding. */
const GAIN = 1e-12;
/** It settles in about ten. Only a game too long for a number to hold could go on. */
const MOST_ROUNDS = 200;
const MOVES_BETWEEN_REPORTS = 100_000;

/** The chain under best play, over every state that any picks can reach from `starts`. */
export function buildChain(
  setup: BoardAndRules,
  starts: readonly ChainPiece[] = [startingPiece(setup.rules)],
): Chain {
  let moves = 0;
  const table = tabulateMoves(setup, starts, (move: Move) => {
    if (++moves % MOVES_BETWEEN_REPORTS === 0) report("Listing every move");
    return chainPieceAfter(move);
  });
  return table.choices ? bestChain(table) : chainOf(table, null);
}

/** From each state, the chance of being trapped. It is exactly 0 where that cannot happen. */
export function trapRisks(chain: Chain): Float64Array {
  const isClear = clearOfTraps(chain);
  const falls = averageOverEdges(chain, (edge) => Number(!isClear(edge)));
  return new Elimination(chain, isClear).totals(falls);
}

/** From each state, the mean turns left, this one included. Infinity where there is a risk. */
export function turnsLeftIn(chain: Chain, risks: Float64Array | null): Float64Array {
  const follows = risks ? (edge: number) => risks[chain.targets[edge]!] === 0 : undefined;
  const turns = new Elimination(chain, follows).totals(countsIn(chain, "turns"));
  return risks ? turns.map((left, state) => (risks[state] === 0 ? left : Infinity)) : turns;
}

/**
 * Howard's policy iteration: first for the safest picks, then for the quickest of those. It begins
 * with picks that can finish and changes one only for a gain, so it never falls into a loop of
 * extra rolls, which would cost no turns.
 */
function bestChain(table: MoveTable): Chain {
  const { size, targets, marks, throws } = table;
  const picks = new Uint8Array(size * throws.length);
  const fewest = fewestRolls(table);
  const nearest = (first: number): number =>
    Math.min(fewest[targets[first]!]!, fewest[targets[first + table.answers.length - 1]!]!);
  repick(table, picks, nearest, (high, low) => high <= low);

  const chain = chainOf(table, picks);
  const settle = (evaluate: () => (edge: number) => number): ((first: number) => number) => {
    for (let round = 1; ; round++) {
      report("Finding the best picks");
      const costOf = overAnswers(table, evaluate());
      if (round === MOST_ROUNDS || !repick(table, picks, costOf, gains)) return costOf;
      chainOf(table, picks, chain.chances);
    }
  };

  let risks: Float64Array | null = null;
  if (fewest.includes(Infinity)) {
    settle(() => {
      const now = (risks = trapRisks(chain));
      return (edge) => now[targets[edge]!]!;
    });
  }
  const turnsOf = settle(() => {
    const left = turnsLeftIn(chain, risks);
    return (edge) => countOf(marks[edge]!, "turns") + left[targets[edge]!]!;
  });

  const settled = picks.slice();
  repick(table, picks, turnsOf, (high, low, isHigh) =>
    high === Infinity ? isHigh : high <= low + EQUAL_TURNS,
  );
  // Where the higher of equal faces would circle for ever, it is not equal after all.
  fewestRolls(table, chainOf(table, picks, chain.chances).chances).forEach((rolls, state) => {
    const row = state * throws.length;
    if (rolls === Infinity) picks.set(settled.subarray(row, row + throws.length), row);
  });
  return chainOf(table, picks, chain.chances);
}

type TakesHigh = (high: number, low: number, isHigh: boolean) => boolean;

const gains: TakesHigh = (high, low, isHigh) =>
  isHigh ? !(low < high * (1 - GAIN)) : high < low * (1 - GAIN);

/** The cost of an option, given its first edge. */
function overAnswers(
  { answers: [right = 1, wrong] }: MoveTable,
  costOf: (edge: number) => number,
): (first: number) => number {
  return wrong ? (first) => right * costOf(first) + wrong * costOf(first + 1) : costOf;
}

/** Decides every pick anew, and says whether any changed. */
function repick(
  { size, width, options, answers, choices }: MoveTable,
  picks: Uint8Array,
  costOf: (first: number) => number,
  takesHigh: TakesHigh,
): boolean {
  const highs = Uint8Array.from(choices ?? [], ([high]) => high);
  const lows = Uint8Array.from(choices ?? [], ([, low]) => low);
  const costs = new Float64Array(options.length);
  let changed = false;
  for (let state = 0, at = 0; state < size; state++) {
    for (let n = 0; n < costs.length; n++) costs[n] = costOf(state * width + n * answers.length);
    for (let n = 0; n < highs.length; n++, at++) {
      const high = highs[n]!;
      const low = lows[n]!;
      const pick = takesHigh(costs[high]!, costs[low]!, picks[at] === high) ? high : low;
      changed ||= pick !== picks[at];
      picks[at] = pick;
    }
  }
  return changed;
}
