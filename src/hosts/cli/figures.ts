import { percent } from "../../core/odds/words";

/** Indented lines: the first column to the left, the others to the right. */
export function tabulate(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (text: string, column: number): string =>
    column === 0 ? text.padEnd(widthOf(0)) : text.padStart(widthOf(column));
  return rows.map((row) => `  ${row.map(pad).join("   ")}`.trimEnd());
}

export function seatTable(shares: readonly number[]): string[] {
  return tabulate(shares.map((share, seat) => [`Player ${seat + 1}`, percent(share, 2)]));
}
