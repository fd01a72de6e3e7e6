import { cellText, type Cell, type PlacedCell } from "../table/grid";
import { groupBy } from "../table/tokens";
import { GUIDE_STARTS, RESULT_FIELDS, type ResultColumns, type ResultField } from "./results";

/** What a Results sheet holds, after whatever its users have done to it. Formulas are as typed. */
export class ResultsList {
  /** -1 if the sheet has lost all its headers. */
  readonly headerRow: number;
  readonly columns: ResultColumns;
  /** The rows under the header that have a cell in use, from the top. */
  readonly rows: readonly number[];
  private readonly byRow: ReadonlyMap<number, readonly PlacedCell[]>;

  constructor(private readonly cells: readonly PlacedCell[]) {
    const named = cells.filter(({ value }) => RESULT_FIELDS.some((field) => field === value));
    const lines = [...groupBy(named, ({ row }) => row).values()];
    const [headers = []] = lines.sort((a, b) => b.length - a.length);
    this.headerRow = headers[0]?.row ?? -1;
    this.columns = columnsOf(headers);
    this.byRow = groupBy(cells, ({ row }) => row);
    this.rows = [...this.byRow.keys()].filter((row) => row > this.headerRow).sort((a, b) => a - b);
  }

  get hasFormulas(): boolean {
    return this.cells.some(({ value }) => cellText(value).startsWith("="));
  }

  value(row: number, field: ResultField): Cell {
    return this.byRow.get(row)?.find(({ column }) => column === this.columns[field])?.value ?? "";
  }

  rowsOf(gameCode: Cell): number[] {
    return this.rows.filter((row) => this.value(row, "Game") === gameCode);
  }

  /** The rows that games have added, as against those that were typed. */
  played(): number[] {
    return this.rows.filter((row) => /^#\w{6}$/.test(cellText(this.value(row, "Game"))));
  }

  /** Whether a row holds a figure about the list, such as its AVERAGE, in place of a count. */
  isSummary(row: number): boolean {
    const rolls = this.value(row, "Rolls");
    if (isFunction(rolls)) return true;
    return !isCount(rolls) && RESULT_FIELDS.some((field) => isFunction(this.value(row, field)));
  }

  /** Where to insert a game, and how many cells from the left must move down to make room. */
  placeForRow(): { row: number; width: number } {
    const entries = this.rows.filter((row) => isCount(this.value(row, "Rolls")));
    const [first = Infinity] = entries;
    const end = this.rows.find((row) => row > first && this.isSummary(row)) ?? Infinity;
    const last = entries.findLast((row) => row < end) ?? this.headerRow;
    // Excel widens a range only for cells that are inserted within it.
    const mentions = (pattern: string): boolean =>
      this.cells.some(({ value }) => new RegExp(`^=.*${pattern}`).test(cellText(value)));
    let row = last + 1;
    if (last > first && mentions(`:${cellIn(last)}\\b`)) row = last;
    if (last === this.headerRow && mentions(`${cellIn(row)}:`) && !this.isSummary(row)) row++;

    // Notes beside the list move with their rows.
    const inUse = new Set(this.cells.filter(({ value }) => !isGuide(value)).map((at) => at.column));
    let width = Math.max(...Object.values(this.columns)) + 2;
    while (inUse.has(width - 1) && inUse.has(width)) width++;
    return { row, width };
  }
}

/** The pattern of a reference to any cell of a row. */
function cellIn(row: number): string {
  return `\\$?[A-Z]+\\$?${row + 1}`;
}

function isFunction(cell: Cell): boolean {
  return /^=.*\(/.test(cellText(cell));
}

/** Anything that may be meant as one, such as a link to another cell. */
function isCount(cell: Cell): boolean {
  return /^\s*[\d=]/.test(cellText(cell)) && !isFunction(cell);
}

function isGuide(cell: Cell): boolean {
  return GUIDE_STARTS.test(cellText(cell));
}

/** A header that was reworded is taken to be beside the one before it, if that column is free. */
function columnsOf(headers: readonly PlacedCell[]): ResultColumns {
  const found = RESULT_FIELDS.map((field) => headers.find(({ value }) => value === field)?.column);
  const columns: number[] = [];
  for (const known of found) {
    let column = known ?? (columns.at(-1) ?? -1) + 1;
    while (known === undefined && [...found, ...columns].includes(column)) column++;
    columns.push(column);
  }
  const [Rolls = 0, Players = 0, Winner = 0, Board = 0, Game = 0] = columns;
  return { Rolls, Players, Winner, Board, Game };
}
