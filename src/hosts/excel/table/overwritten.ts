import * as v from "valibot";
import { makeStored, parseStored, readJson } from "../../../core/storage/versioned";
import { cellAt, cellText, type CellPosition, type Grid } from "../../../core/table/grid";
import type { CellWrite } from "../../../core/table/write";
import type { Context } from "../job";
import { OVERWRITTEN_SHEET } from "../own-sheets";
import { rangeAt } from "../ranges";

// Excel's answer to a batch may never come, or come to a pane that has closed. So the batch that
// writes some cells also keeps, in the workbook, what they held at that instant.

const KEY = "UpDown.overwritten";
const NOTE = {
  schema: v.object({
    cells: v.array(
      v.object({ row: v.number(), column: v.number(), over: v.string(), value: v.string() }),
    ),
  }),
  migrations: [],
};

/** A write that is only meant for a cell in which `over` is still typed. */
export interface Edit {
  readonly write: CellWrite;
  readonly over: string;
}

/** Gives the write that restores a cell, or null if Excel never got to it. */
export function queueCellRead(
  sheet: Excel.Worksheet,
  { row, column }: CellPosition,
): () => CellWrite | null {
  const range = rangeAt(sheet, row, column).load("values,formulas");
  return () => {
    const { values, formulas } = range.toJSON();
    if (!values || !formulas) return null;
    const [value = "", typed = ""] = [values, formulas].flat(2) as CellWrite["value"][];
    return { row, column, value: typed, isFormula: typed !== value };
  };
}

/** The writes that put back what the last batch wrote over by mistake. `typed` has formulas as they were typed. */
export async function findLosses(context: Context, typed: Grid): Promise<Edit[]> {
  const copies = context.workbook.worksheets.getItemOrNullObject(OVERWRITTEN_SHEET).load("id");
  const setting = context.workbook.settings.getItemOrNullObject(KEY).load("value");
  await context.sync();
  if (copies.isNullObject || setting.isNullObject) return [];
  const note = parseStored(NOTE, readJson(String(setting.value)));
  const cells = typeof note === "string" ? [] : note.cells;
  const written = cells.filter((cell) => cellText(cellAt(typed, cell)) === cell.value);
  const reads = written.map((cell) => queueCellRead(copies, cell));
  await context.sync();
  return written.flatMap(({ over, value }, at) => {
    const write = reads[at]?.();
    return write && ![over, value].includes(String(write.value)) ? { write, over: value } : [];
  });
}

/** The hidden sheet for the copies. Null in a protected workbook that has none yet. */
export async function openCopies({ workbook, sync }: Context): Promise<Excel.Worksheet | null> {
  const found = workbook.worksheets.getItemOrNullObject(OVERWRITTEN_SHEET).load("visibility");
  workbook.protection.load("protected");
  await sync();
  if (workbook.protection.protected) return found.isNullObject ? null : found;
  const copies = found.isNullObject ? workbook.worksheets.add(OVERWRITTEN_SHEET) : found;
  if (found.isNullObject || found.visibility === "Visible") copies.visibility = "VeryHidden";
  return copies;
}

/** Goes before the edits' writes, in their batch. */
export function queueCopies(
  { workbook }: Context,
  sheet: Excel.Worksheet,
  copies: Excel.Worksheet,
  edits: readonly Edit[],
): void {
  workbook.settings.getItemOrNullObject(KEY).delete();
  const cells = edits.map(({ write: { row, column, value }, over }) => {
    rangeAt(copies, row, column).copyFrom(rangeAt(sheet, row, column));
    return { row, column, over, value: String(value) };
  });
  workbook.settings.add(KEY, makeStored(NOTE, { cells }));
}
