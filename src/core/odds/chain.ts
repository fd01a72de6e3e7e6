import { AGAIN, ASKED, fewestRolls, MISSED, type MoveTable } from "../game/reach";

/** One piece's game as an absorbing Markov chain: its moves, and the chance of each. */
export interface Chain extends MoveTable {
  /** Edge → its chance from its state. It is 0 for a pick that is never made. */
  readonly chances: Float64Array;
  /** `state × throws + throw` → the option that is played. Null where there is no choice. */
  readonly picks: Uint8Array | null;
}

/** What is counted along a game. */
export type Unit = "rolls" | "turns" | "questions";

/** The chain in which these picks are made. It may take over the `chances` of an earlier one. */
export function chainOf(
  table: MoveTable,
  picks: Uint8Array | null,
  chances: Float64Array = new Float64Array(table.targets.length),
): Chain {
  const { size, width, throws, answers } = table;
  chances.fill(0);
  for (let state = 0, at = 0; state < size; state++) {
    for (let n = 0; n < throws.length; n++, at++) {
      const first = state * width + (picks ? picks[at]! : n) * answers.length;
      for (let answer = 0; answer < answers.length; answer++) {
        chances[first + answer]! += throws[n]!.chance * answers[answer]!;
      }
    }
  }
  return { ...table, chances, picks };
}

/** What an edge with these marks adds to the count: 0 or 1. */
export function countOf(marks: number, unit: Unit): number {
  if (unit === "questions") return marks & ASKED ? 1 : 0;
  return marks & (unit === "turns" ? AGAIN : MISSED) ? 0 : 1;
}

/** Likewise, but in rounds a turn also stands for the wrong answers before it, on average. */
export function lengthAlong({ marks, rightInRound }: Chain, edge: number, unit: Unit): number {
  if (rightInRound === null || unit === "rolls") return countOf(marks[edge]!, unit);
  return marks[edge] === MISSED ? 1 : countOf(marks[edge]!, "turns") / rightInRound;
}

/** For each state, what its next step adds to the count, on average. */
export function countsIn(chain: Chain, unit: Unit): Float64Array {
  const isAlwaysOne = unit !== "questions" && countOf(chain.anyMarks, unit) === 1;
  if (isAlwaysOne) return new Float64Array(chain.size + 1).fill(1, 0, -1);
  return averageOverEdges(chain, (edge) => countOf(chain.marks[edge]!, unit));
}

/** Whether a turn can be anything but one roll. */
export function hasUnevenTurns({ anyMarks, rightInRound }: MoveTable): boolean {
  return rightInRound !== null || (anyMarks & (AGAIN | MISSED)) !== 0;
}

/** A vector over the states that is 1 in this one and 0 in the rest. */
export function certainlyAt(chain: Chain, state: number): Float64Array {
  const vector = new Float64Array(chain.size + 1);
  vector[state] = 1;
  return vector;
}

/** For each state, the average of `value` over its edges. */
export function averageOverEdges(
  { size, width, chances }: Chain,
  value: (edge: number, state: number) => number,
): Float64Array {
  const averages = new Float64Array(size + 1);
  for (let state = 0, edge = 0; state < size; state++) {
    let average = 0;
    for (const end = edge + width; edge < end; edge++) {
      if (chances[edge] !== 0) average += chances[edge]! * value(edge, state);
    }
    averages[state] = average;
  }
  return averages;
}

/** The edges after which the piece can still finish. Whatever leaves a trap ends on one. */
export function clearOfTraps(chain: Chain): (edge: number) => boolean {
  const fewest = fewestRolls(chain, chain.chances);
  return (edge) => fewest[chain.targets[edge]!] !== Infinity;
}
