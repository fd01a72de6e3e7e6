import type { Rules } from "./rules";

/** All that decides what can become of one piece. Play, traps and the odds all run on these. */
export interface PieceState {
  readonly square: number;
}

/** A piece on this square, with nothing left over from earlier throws. */
export function pieceOn(square: number): PieceState {
  return { square };
}

export function startingPiece(rules: Rules): PieceState {
  return pieceOn(rules.start);
}

/** A number for each state, in the order of their squares. */
export function keyOf({ square }: PieceState): number {
  // A new field fails to compile here. It must become part of the key.
  return ({ square } satisfies Required<PieceState>).square;
}

/** Each square once, in ascending order. */
export function squaresOf(pieces: readonly PieceState[]): number[] {
  return [...new Set(pieces.map(({ square }) => square))].sort((a, b) => a - b);
}
