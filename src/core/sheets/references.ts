import { columnName } from "../table/grid";
import type { Places } from "./plan";

/** Writes references to the cells of one block. Rows and columns count from its corner. */
export class References {
  constructor(
    private readonly places: Places,
    private readonly blockId: string,
  ) {}

  /** B7 */
  cell(row: number, column: number): string {
    return `${this.letters(column)}${this.number(row)}`;
  }

  /** $B$7 */
  fixed(row: number, column: number): string {
    return `$${this.letters(column)}$${this.number(row)}`;
  }

  /** $B7, the same for every cell of a row. */
  beside(row: number, column: number): string {
    return `$${this.cell(row, column)}`;
  }

  /** B$7, the same for every cell of a column. */
  above(row: number, column: number): string {
    return `${this.letters(column)}$${this.number(row)}`;
  }

  /** $B7:$G7 */
  across(row: number, column: number, count: number): string {
    return `${this.beside(row, column)}:${this.beside(row, column + count - 1)}`;
  }

  /** B$7:B$12 */
  down(row: number, column: number, count: number): string {
    return `${this.above(row, column)}:${this.above(row + count - 1, column)}`;
  }

  /** $B$7:$G$12 */
  area(row: number, column: number, rows: number, columns: number): string {
    return `${this.fixed(row, column)}:${this.fixed(row + rows - 1, column + columns - 1)}`;
  }

  private letters(column: number): string {
    return columnName(this.places(this.blockId).column + column);
  }

  private number(row: number): number {
    return this.places(this.blockId).row + row + 1;
  }
}

/** UpDown!$A:$A, which no inserted, deleted or sorted row can spoil. */
export function wholeColumn(sheetName: string, column: number): string {
  const letters = columnName(column);
  return onSheet(sheetName, `$${letters}:$${letters}`);
}

export function onSheet(sheetName: string, address: string): string {
  const isPlain = /^[a-z]{4,}$/i.test(sheetName);
  return `${isPlain ? sheetName : `'${sheetName.replaceAll("'", "''")}'`}!${address}`;
}

/** The text of some cells, without the spaces that pasting brings. */
export function trimmed(cells: string): string {
  return `TRIM(SUBSTITUTE(${cells},"\u00a0"," "))`;
}

/** A cell's number, even if it is stored as text. An error if it holds none. */
export function numberIn(cell: string): string {
  return `VALUE(${trimmed(cell)})`;
}
