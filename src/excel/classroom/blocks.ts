import { runsOf, type PlacedBlock } from "../../core/classroom/arrange";
import {
  formatAt,
  type PlanArea,
  type PlanCell,
  type PlanLook,
  type Places,
} from "../../core/classroom/plan";
import type { Grid } from "../../core/table/grid";
import { applyLook } from "../cell-writer";
import type { Context } from "../queue";
import { literal, rangeAt } from "../ranges";

/** Keeps each batch far below the 5 MB that Excel on the web takes. */
const CELLS_PER_BATCH = 12_000;

export function rangeOf(sheet: Excel.Worksheet, area: PlanArea): Excel.Range {
  return rangeAt(sheet, area.row, area.column, area.rows, area.columns);
}

/** What the cells in use within an area hold, formulas as written. */
export async function readArea(
  context: Context,
  sheet: Excel.Worksheet,
  area: PlanArea,
): Promise<Grid> {
  const used = rangeOf(sheet, area).getUsedRangeOrNullObject(true).untrack();
  used.load("rowIndex,columnIndex,formulas");
  await context.sync();
  if (used.isNullObject) return { top: 0, left: 0, rows: [] };
  return { top: used.rowIndex, left: used.columnIndex, rows: used.formulas as Grid["rows"] };
}

export function setSizes(sheet: Excel.Worksheet, { block, area, rows }: PlacedBlock): void {
  const { height } = block.head;
  if (height) rangeAt(sheet, rows[0] ?? area.row, 0).format.rowHeight = height;
  block.columns?.forEach(({ width }, column) => {
    if (width) rangeAt(sheet, 0, area.column + column).format.columnWidth = width;
  });
}

/** Writes a block's cells. Each row arrives whole or not at all, after its formats. */
export async function writeBlock(
  context: Context,
  sheet: Excel.Worksheet,
  { block, area, rows }: PlacedBlock,
  places: Places,
): Promise<void> {
  const rowsPerBatch = Math.ceil(CELLS_PER_BATCH / area.columns);
  const toExcel = (entry: PlanCell): string | number => {
    if (typeof entry === "function") return entry(places);
    return typeof entry === "string" ? literal(entry) : entry;
  };

  for (let first = 0; first < rows.length; first += rowsPerBatch) {
    let next = first;
    for (const run of runsOf(rows.slice(first, first + rowsPerBatch))) {
      const entries = block.rows.slice(next, next + run.rows);
      const range = rangeOf(sheet, { ...area, ...run });
      if (next === 0) styleHead(rangeOf(sheet, { ...area, row: run.row, rows: 1 }), block.head);
      block.columns?.slice(0, area.columns).forEach(({ align }, column) => {
        if (align)
          rangeAt(sheet, run.row, area.column + column, run.rows).format.horizontalAlignment =
            align;
      });
      range.numberFormat = entries.map((cells, row) =>
        cells.map((_, column) => formatAt(block, next + row, column)),
      );
      range.formulas = entries.map((cells) => cells.map(toExcel));
      next += run.rows;
    }
    if (rows.length * area.columns > CELLS_PER_BATCH / 4) await context.sync();
  }
}

function styleHead({ format }: Excel.Range, look: PlanLook): void {
  applyLook(format, look);
  if (look.size) format.font.size = look.size;
  if (look.wrap) format.wrapText = true;
}
