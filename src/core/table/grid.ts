/** What a cell holds. A date or an error value is odd: it may look like a number, but is none. */
export type Cell = string | number | boolean | { odd: "date" | "error"; shown: string };

/** Part of a sheet. Rows may be ragged and have holes, so a value far away costs nothing. */
export interface Grid {
  readonly top: number;
  readonly left: number;
  readonly rows: Cell[][];
}

/** Where a cell is, counting from 0. */
export interface CellPosition {
  readonly row: number;
  readonly column: number;
}

export type PlacedCell = CellPosition & { readonly value: Cell };

const LETTERS = 26;
const A = "A".charCodeAt(0);

/** "A" for column 0, "AA" for column 26. */
export function columnName(column: number): string {
  const before = column < LETTERS ? "" : columnName(Math.floor(column / LETTERS) - 1);
  return before + String.fromCharCode(A + (column % LETTERS));
}

export function cellAddress(row: number, column: number): string {
  return `${columnName(column)}${row + 1}`;
}

export function parseAddress(address: string): CellPosition {
  const [, letters, digits] = /^\$?([A-Z]+)\$?([1-9]\d*)$/.exec(address.toUpperCase()) ?? [];
  if (!letters) throw new RangeError(`${address} is not the address of a cell.`);
  const column = [...letters].reduce((sum, each) => sum * LETTERS + each.charCodeAt(0) - A + 1, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

export function cellAt({ top, left, rows }: Grid, { row, column }: CellPosition): Cell {
  return rows[row - top]?.[column - left] ?? "";
}

export function cellText(cell: Cell): string {
  return typeof cell === "object" ? cell.shown : String(cell);
}

/** The cells that hold something, row by row. It stops at the row that passes `limit`. */
export function filledCells({ top, left, rows }: Grid, limit: number = Infinity): PlacedCell[] {
  const cells: PlacedCell[] = [];
  // By their keys, since an array's own methods visit every hole.
  for (const row of Object.keys(rows).map(Number)) {
    rows[row]?.forEach((value, column) => {
      if (value !== "") cells.push({ row: top + row, column: left + column, value });
    });
    if (cells.length > limit) break;
  }
  return cells;
}

/** The grid that holds just these cells. */
export function gridOf(cells: readonly PlacedCell[]): Grid {
  const rows: Cell[][] = [];
  for (const { row, column, value } of cells) (rows[row] ??= [])[column] = value;
  return { top: 0, left: 0, rows };
}

/** The grid once these cells have been written. */
export function withCells(grid: Grid, cells: readonly PlacedCell[]): Grid {
  return gridOf([...filledCells(grid), ...cells]);
}

/** The same text for grids with the same values in the same cells. */
export function spellCells(grid: Grid): string {
  return JSON.stringify(filledCells(grid));
}
