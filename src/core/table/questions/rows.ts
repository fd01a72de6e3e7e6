import { cellAddress, cellText, type PlacedCell } from "../grid";

/** A cell that shows something. */
export interface ShownCell {
  readonly column: number;
  readonly address: string;
  /** On one line, and without the codes that steer a terminal. */
  readonly text: string;
  readonly odd?: "date" | "error";
}

export interface ShownRow {
  readonly row: number;
  /** From left to right, and never none. */
  readonly cells: readonly ShownCell[];
}

/** The lines that a Markdown table has under its header and around itself. */
const RULE = /^(:?-{3,}:?|```\w*)$/;

/** The rows that show something, out of cells that come row by row. */
export function shownRows(cells: readonly PlacedCell[]): ShownRow[] {
  const rows: { row: number; cells: ShownCell[] }[] = [];
  for (const { row, column, value } of cells) {
    const text = cellText(value)
      // How some programs keep a cell of a .csv file as text.
      .replace(/^="(.*)"$/, "$1")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
    if (!/[^\s\p{Cf}]/u.test(text)) continue;
    if (rows.at(-1)?.row !== row) rows.push({ row, cells: [] });
    const odd = typeof value === "object" ? value.odd : undefined;
    rows.at(-1)?.cells.push({ column, address: cellAddress(row, column), text, odd });
  }
  return rows.filter(({ cells }) => !cells.every(({ text }) => RULE.test(text)));
}

export function cellIn({ cells }: ShownRow, column: number | undefined): ShownCell | undefined {
  return cells.find((cell) => cell.column === column);
}
