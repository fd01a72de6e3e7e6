import { looksLike, placesIn, SAMPLE_ROWS } from "../../../core/sheets/plain-sheet";
import {
  formatAt,
  widthOf,
  type PlanArea,
  type PlanBlock,
  type PlanCell,
  type SheetPlan,
} from "../../../core/sheets/plan";
import type { CellPosition } from "../../../core/table/grid";
import { applyLook } from "../cell-writer";
import type { Context } from "../job";
import { literal, rangeAt } from "../ranges";

/** In characters of cells. A slow connection sends this in a second or two. */
const BATCH_SIZE = 100_000;

export function rangeOf(sheet: Excel.Worksheet, block: PlanBlock): Excel.Range {
  return rangeAt(sheet, block.home.row, block.home.column, block.rows.length, widthOf(block));
}

/** Writes a plan's cells on an empty sheet, in small batches. Gives a cell out of each write. */
export async function writeBlocks(
  context: Context,
  sheet: Excel.Worksheet,
  plan: SheetPlan,
): Promise<CellPosition[]> {
  const places = placesIn(plan);
  const toExcel = (entry: PlanCell): string | number => {
    if (typeof entry === "function") return entry(places);
    return typeof entry === "string" ? literal(entry) : entry;
  };
  const samples: CellPosition[] = [];
  let unsent = 0;

  for (const block of plan.blocks) {
    const { home } = block;
    const rows = block.rows.map((cells) => cells.map(toExcel));
    const formats = rows.map((cells, row) => cells.map((_, at) => formatAt(block, row, at)));
    const rowSize = JSON.stringify([rows, formats]).length / rows.length;
    const rowsPerBatch = Math.ceil(BATCH_SIZE / rowSize);
    style(sheet, block);
    for (let first = 0; first < rows.length; first += rowsPerBatch) {
      const part = rows.slice(first, first + rowsPerBatch);
      if (unsent > 0 && unsent + part.length * rowSize > BATCH_SIZE) {
        await context.sync();
        unsent = 0;
      }
      const range = rangeAt(sheet, home.row + first, home.column, part.length, widthOf(block));
      range.numberFormat = formats.slice(first, first + rowsPerBatch);
      range.formulas = part;
      samples.push({ ...home, row: home.row + first });
      unsent += part.length * rowSize;
    }
  }
  dress(sheet, plan);
  return samples;
}

export function rangeOfArea(
  sheet: Excel.Worksheet,
  { row, column, rows, columns }: PlanArea,
): Excel.Range {
  return rangeAt(sheet, row, column, rows, columns);
}

function dress(sheet: Excel.Worksheet, plan: SheetPlan): void {
  for (const { area, look, width } of plan.areas ?? []) {
    const { format } = rangeOfArea(sheet, area);
    applyLook(format, look);
    if (look.height) format.rowHeight = look.height;
    if (width) format.columnWidth = width;
  }
  // Excel gives each new one the top priority.
  for (const { area, text, fill, colour } of plan.highlights ?? []) {
    const { textComparison } = rangeOfArea(sheet, area).conditionalFormats.add("ContainsText");
    textComparison.rule = { operator: "Contains", text };
    textComparison.format.fill.color = fill;
    if (colour) textComparison.format.font.color = colour;
  }
  if (plan.frozenRows) sheet.freezePanes.freezeRows(plan.frozenRows);
  if (plan.hidesGridlines) sheet.showGridlines = false;
}

/** Whether the top of a sheet still holds a plan. One round trip. */
export async function stillShows(
  context: Context,
  sheet: Excel.Worksheet,
  plan: SheetPlan,
): Promise<boolean> {
  const width = Math.max(...plan.blocks.map((block) => block.home.column + widthOf(block)));
  const top = rangeAt(sheet, 0, 0, SAMPLE_ROWS, width).load("formulas");
  await context.sync();
  return looksLike(plan, top.formulas);
}

function style(sheet: Excel.Worksheet, block: PlanBlock): void {
  const { home, head, rows, columns = [] } = block;
  const { format } = rangeAt(sheet, home.row, home.column, 1, widthOf(block));
  applyLook(format, head);
  if (head.height) format.rowHeight = head.height;
  block.rowHeights?.forEach((height, at) => {
    if (height) rangeAt(sheet, home.row + at, home.column).format.rowHeight = height;
  });
  const used = columns.slice(0, widthOf(block));
  used.forEach(({ width, align, wraps, isHidden }, at) => {
    const cells = (count: number): Excel.RangeFormat =>
      rangeAt(sheet, home.row, home.column + at, rows.length, count).format;
    if (width) cells(1).columnWidth = width;
    if (wraps) cells(1).wrapText = true;
    if (isHidden) rangeAt(sheet, home.row, home.column + at).columnHidden = true;
    // Neighbours go together: a matrix has a hundred columns.
    if (!align || align === used[at - 1]?.align) return;
    const end = used.findIndex((other, later) => later > at && other.align !== align);
    cells((end < 0 ? used.length : end) - at).horizontalAlignment = align;
  });
}
