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

/** A fresh piece on each square from the start to the one before the last. */
export function everySquare({ start }: Rules, last: number): PieceState[] {
  return Array.from({ length: last - start }, (_, step) => pieceOn(start + step));
}

/** A piece as the odds see it: `waits` if its player's next turn will be missed. */
export type ChainPiece = PieceState & { readonly waits?: true };

export function waiting(piece: PieceState): ChainPiece {
  return { ...piece, waits: true };
}

const MORE_THAN_ANY_SQUARE = 2048;
const AFTER_ANY_RUN = 3;

/** A number for each state: fresh turns by square, then runs of one and two, then missed turns. */
export function keyOf({ square, run, runFrom, waits }: ChainPiece): number {
  const stage = waits ? AFTER_ANY_RUN : run;
  return (stage * MORE_THAN_ANY_SQUARE + square) * MORE_THAN_ANY_SQUARE + runFrom;
}

/** Each square once, in ascending order. */
export function squaresOf(pieces: readonly PieceState[]): number[] {
  return [...new Set(pieces.map(({ square }) => square))].sort((a, b) => a - b);
}
