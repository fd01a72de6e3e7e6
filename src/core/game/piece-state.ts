import type { Rules } from "./rules";

/** All that decides what can become of one piece. Play, traps and the odds all run on these. */
export interface PieceState {
  readonly square: number;
  /** Under Three in a row, how many of the three it has just thrown. Otherwise 0. */
  readonly run: number;
  /** Where a third would send it back to, under `back`. Otherwise 0. */
  readonly runFrom: number;
}

/** A piece on this square, with nothing left over from earlier throws. */
export function pieceOn(square: number): PieceState {
  return { square, run: 0, runFrom: 0 };
}

export function startingPiece(rules: Rules): PieceState {
  return pieceOn(rules.start);
}

const MORE_THAN_ANY_SQUARE = 2048;

/** A number for each state, in the order of their squares. */
export function keyOf({ square, run, runFrom }: PieceState): number {
  return (square * 3 + run) * MORE_THAN_ANY_SQUARE + runFrom;
}

/** Each square once, in ascending order. */
export function squaresOf(pieces: readonly PieceState[]): number[] {
  return [...new Set(pieces.map(({ square }) => square))].sort((a, b) => a - b);
}
