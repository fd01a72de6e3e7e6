import { lastSquare } from "../game/board";
import { outcomes, type Outcome } from "../game/dice";
import { SENT_BACK } from "../game/move";
import { keyOf, pieceOn, startingPiece, type PieceState } from "../game/piece-state";
import { reachable } from "../game/reach";
import type { Course } from "../game/setup";

/**
 * One piece's game as an absorbing Markov chain: `movePiece` and `SENT_BACK`, tabulated.
 * The states that the piece can rest in are numbered by ascending square. State `size` is the finish.
 * Edge `state × width + n` is what the nth outcome of the dice does in that state.
 */
export interface Chain {
  readonly size: number;
  readonly width: number;
  readonly throws: readonly Outcome[];
  /** The chance of each outcome. */
  readonly chances: Float64Array;
  /** State → the piece that it stands for, and that piece's square. */
  readonly pieces: readonly PieceState[];
  readonly squares: Int32Array;
  /** −1 if no piece gets into that state. */
  readonly stateOf: (piece: PieceState) => number;
  readonly start: number;
  /** Edge → the state that it leads to. */
  readonly targets: Int32Array;
  /** Edge → 1 if the same player rolls again. */
  readonly again: Uint8Array;
  /** Edge → 1 if it hits other pieces on its target's square. */
  readonly hits: Uint8Array;
  /** State → the state of that piece once it has been hit. */
  readonly whenHit: Int32Array;
}

/** What the length of a game is counted in. */
export type Unit = "rolls" | "turns";

/** The chain over every state that can be reached in a new game, or from `alsoFrom`. */
export function buildChain(course: Course, alsoFrom: readonly PieceState[] = []): Chain {
  const last = lastSquare(course.board);
  const throws = outcomes(course.rules);
  const width = throws.length;
  const first = startingPiece(course.rules);

  const rows = [...reachable(course, [first, ...alsoFrom])].sort(([a], [b]) => keyOf(a) - keyOf(b));
  const size = rows.length;
  const pieces = [...rows.map(([piece]) => piece), pieceOn(last)];
  const states = new Map(pieces.map((piece, state) => [keyOf(piece), state]));
  const stateOf = (piece: PieceState): number =>
    piece.square === last ? size : (states.get(keyOf(piece)) ?? -1);

  const targets = new Int32Array(size * width);
  const again = new Uint8Array(size * width);
  const hits = new Uint8Array(size * width);
  let edge = 0;
  for (const [, moves] of rows) {
    for (const move of moves) {
      targets[edge] = stateOf(move.after);
      again[edge] = Number(move.again);
      hits[edge++] = Number(move.hits);
    }
  }
  return {
    size,
    width,
    throws,
    chances: new Float64Array(throws.map(({ chance }) => chance)),
    pieces,
    squares: new Int32Array(pieces.map(({ square }) => square)),
    stateOf,
    start: stateOf(first),
    targets,
    again,
    hits,
    whenHit: new Int32Array(rows.map(() => stateOf(SENT_BACK))),
  };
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
