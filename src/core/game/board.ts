export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Board extends Size {
  /** From square → To square. Up is a ladder, down a snake. */
  readonly jumps: ReadonlyMap<number, number>;
  /** What its maker calls it. It changes no game. */
  readonly name?: string;
}

export type Jump = readonly [from: number, to: number];

export const OFF_BOARD = 0;
export const LONGEST_BOARD_NAME = 40;
export const SIDE_LIMITS = { min: 2, max: 40 } as const;

export function lastSquare(size: Size): number {
  return size.columns * size.rows;
}

export function isLadder([from, to]: Jump): boolean {
  return to > from;
}

/** The jumps in ascending order of their From square. */
export function listJumps(board: Board): Jump[] {
  return [...board.jumps].sort(([a], [b]) => a - b);
}

export function isSameBoard(one: Board, other?: Board): boolean {
  return !!other && spellBoard(one) === spellBoard(other);
}

/** The same text for the same squares and jumps. */
export function spellBoard(board: Board): string {
  return JSON.stringify([board.columns, board.rows, listJumps(board)]);
}
