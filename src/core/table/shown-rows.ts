import { cellAddress, cellText, type PlacedCell } from "./grid";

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

/** What each column of a list holds, and where its entries begin. A column with no role is not used. */
export interface ColumnChoice<Role extends string> {
  readonly firstRow: number;
  readonly roles: Readonly<Partial<Record<number, Role>>>;
}

/** A list, with how its columns are taken. */
export interface ShownList<Role extends string> {
  readonly rows: readonly ShownRow[];
  readonly choice: ColumnChoice<Role>;
}

/** A list has far fewer, and each costs a pass over the rows. */
export const MOST_COLUMNS = 40;
/** The lines that a Markdown table has under its header and around itself. */
const RULE = /^(:?-{3,}:?|```\w*)$/;
/** Markdown's bold, but not the power in 2**3**2. */
const BOLD = /(^|[\s("“])\*\*(\S(?:.{0,500}?\S)??)\*\*(?![\p{L}\d])/gu;

/** The rows that show something, out of cells that come row by row. */
export function shownRows(cells: readonly PlacedCell[]): ShownRow[] {
  const rows: { row: number; cells: ShownCell[] }[] = [];
  for (const { row, column, value } of cells) {
    const text = cellText(value)
      // How some programs keep a cell of a .csv file as text.
      .replace(/^="(.*)"$/, "$1")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .replace(BOLD, "$1$2")
      .trim();
    if (!/[^\s\p{Cf}]/u.test(text)) continue;
    if (rows.at(-1)?.row !== row) rows.push({ row, cells: [] });
    const odd = typeof value === "object" ? value.odd : undefined;
    rows.at(-1)?.cells.push({ column, address: cellAddress(row, column), text, odd });
  }
  return rows.filter(({ cells }) => !cells.every(({ text }) => RULE.test(text)));
}

export function cellIn(
  row: ShownRow | undefined,
  column: number | undefined,
): ShownCell | undefined {
  return row?.cells.find((cell) => cell.column === column);
}

export function cellsUnder(rows: readonly ShownRow[], column: number): ShownCell[] {
  return rows.flatMap((row) => cellIn(row, column) ?? []);
}

/** The first cell of each column, from left to right. */
export function topCells(rows: readonly ShownRow[]): ShownCell[] {
  const tops = new Map<number, ShownCell>();
  for (const { cells } of rows) {
    for (const cell of cells) if (!tops.has(cell.column)) tops.set(cell.column, cell);
  }
  return [...tops.values()].sort((one, other) => one.column - other.column).slice(0, MOST_COLUMNS);
}

/** From left to right. */
export function columnsOf<Role extends string>(
  { roles }: ColumnChoice<Role>,
  ...wanted: Role[]
): number[] {
  return Object.entries(roles).flatMap(([column, role]) =>
    role && wanted.includes(role) ? Number(column) : [],
  );
}

export function isMostly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}
