import type { Size } from "./board";

/** A cell of a sheet, counted from 1. */
export interface RowCol {
  readonly row: number;
  readonly column: number;
}

/** A place on the board, in squares from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The cell that holds a square. `offset` leaves room for the picture's border. */
export function getrowcol(square: number, size: Size, offset: number = 1): RowCol {
  const band = Math.floor((square - 1) / size.columns);
  const step = (square - 1) % size.columns;
  return {
    row: size.rows - band + offset,
    column: (band % 2 === 0 ? step + 1 : size.columns - step) + offset,
  };
}

export function squareCentre(square: number, size: Size): Point {
  const { row, column } = getrowcol(square, size, 0);
  return { x: column - 0.5, y: row - 0.5 };
}

/** Null off the board. */
export function squareAt({ x, y }: Point, { columns, rows }: Size): number | null {
  if (x < 0 || x >= columns || y < 0 || y >= rows) return null;
  const [band, column] = [rows - 1 - Math.floor(y), Math.floor(x)];
  return band * columns + (band % 2 === 0 ? column + 1 : columns - column);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

export function between(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}
