import { lastSquare } from "../game/board";
import { outcomes, type Outcome } from "../game/dice";
import { HIT_SQUARE, movePiece, type Move } from "../game/move";
import type { Course } from "../game/setup";

/**
 * One piece's game as an absorbing Markov chain: `movePiece`, tabulated.
 * States are the squares where the piece can rest, in ascending order. State `size` is the finish.
 * Edge `state × width + n` is what the nth outcome of the dice does in that state.
 */
export interface Chain {
  readonly size: number;
  readonly width: number;
  readonly throws: readonly Outcome[];
  /** The chance of each outcome. */
  readonly chances: Float64Array;
  readonly squares: readonly number[];
  /** Square → state, or −1 where no piece rests. */
  readonly stateOf: Int32Array;
  readonly start: number;
  /** Edge → the state that it leads to. */
  readonly targets: Int32Array;
  /** Edge → 1 if the same player rolls again. */
  readonly again: Uint8Array;
  /** Edge → 1 if it sends other pieces back. */
  readonly hits: Uint8Array;
}

/** What the length of a game is counted in. */
export type Unit = "rolls" | "turns";

/** The chain over every square that can be reached in a new game, or from `alsoFrom`. */
export function buildChain(course: Course, alsoFrom: Iterable<number> = []): Chain {
  const { board, rules } = course;
  const last = lastSquare(board);
  const throws = outcomes(rules);
  const width = throws.length;

  const reached = new Set([rules.start, ...(rules.hit ? [HIT_SQUARE] : []), ...alsoFrom]);
  const bySquare = new Array<Pick<Move, "to" | "again" | "hits">[]>(last);
  for (const square of reached) {
    if (square === last) continue;
    bySquare[square] = throws.map(({ faces }) => {
      const { to, again, hits } = movePiece(course, square, faces);
      reached.add(to);
      return { to, again, hits };
    });
  }

  const squares = [...reached.add(last)].sort((a, b) => a - b);
  const size = squares.length - 1;
  const stateOf = new Int32Array(last + 1).fill(-1);
  squares.forEach((square, state) => (stateOf[square] = state));

  const targets = new Int32Array(size * width);
  const again = new Uint8Array(size * width);
  const hits = new Uint8Array(size * width);
  for (let state = 0, edge = 0; state < size; state++) {
    for (const move of bySquare[squares[state]!]!) {
      targets[edge] = stateOf[move.to]!;
      again[edge] = Number(move.again);
      hits[edge++] = Number(move.hits && move.to !== HIT_SQUARE);
    }
  }
  const chances = Float64Array.from(throws, ({ chance }) => chance);
  const start = stateOf[rules.start]!;
  return { size, width, throws, chances, squares, stateOf, start, targets, again, hits };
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
  for (let state = 0; state < size; state++) {
    for (let n = 0; n < width; n++) {
      averages[state]! += chances[n]! * value(state * width + n, state);
    }
  }
  return averages;
}
