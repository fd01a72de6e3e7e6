import { cellAddress } from "../grid";
import type { Page, Token } from "../page";
import type { Findings } from "../problem";
import { liesAcross, turned } from "./across";
import { sidesOf, type Block } from "./block";
import { entriesOf, type ListedJump, type Listing } from "./entries";
import { findBlocks } from "./find-blocks";
import { findJumpRows } from "./rows";

export interface Columns {
  readonly from: number;
  readonly to: number;
}

export interface Table {
  readonly entries: ListedJump[];
  /** Where the table is one pair of columns that hold no other numbers, those columns. */
  readonly columns: Columns | null;
}

/**
 * Finds the rows that are meant as jumps, among the cells that the settings have not `taken`.
 * Every number ends up in a jump, a headed or evident extra column, a problem or a note.
 */
export function findTable(whole: Page, taken: ReadonlySet<Token>, findings: Findings): Table {
  const upright = whole.without(taken);
  const isAcross = liesAcross(upright);
  const page = isAcross ? turned(upright) : upright;

  const blocks = findBlocks(page, findings);
  const squareColumns = new Set(blocks.flatMap(({ left, right }) => [left, right]));
  const listings = blocks
    .map((block): Listing => ({
      block,
      rows: findJumpRows(page, block, (column) => squareColumns.has(column), findings),
    }))
    .filter(({ rows }) => rows.length > 0);
  const addressAt = (row: number, column: number): string =>
    isAcross ? cellAddress(column, row) : cellAddress(row, column);
  const entries = entriesOf(page, listings, addressAt, findings);

  if (entries.length === 0 && findings.problems.length === 0) {
    const stray = page.figures[0] ?? (taken.size === 0 ? page.tokens[0] : undefined);
    if (stray && blocks.length === 0) {
      findings.error(
        [stray.address],
        "No table of jumps was found. Give each jump a row, with From and To in two cells side by side.",
      );
    } else findings.note([], "The table has no ladders or snakes.");
  }
  return { entries, columns: isAcross ? null : soleColumns(whole, blocks, entries) };
}

function soleColumns(
  page: Page,
  blocks: readonly Block[],
  entries: readonly ListedJump[],
): Columns | null {
  const [block] = blocks;
  const { first, second } = block ? sidesOf(block) : {};
  const [from = first, to = second] = [entries[0]?.from.column, entries[0]?.to.column];
  if (from === undefined || to === undefined) return null;
  const numbers = page.figures.filter(({ column }) => column === from || column === to);
  const areAllHere = entries.every((entry) => entry.from.column === from && entry.to.column === to);
  return areAllHere && numbers.length === 2 * entries.length ? { from, to } : null;
}
