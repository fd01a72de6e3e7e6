import type { Context } from "./queue";
import { rangeAt } from "./ranges";

/** What the selected cells show, with tabs and line breaks. Null if more than `most` are in use. */
export async function readSelection(context: Context, most: number): Promise<string | null> {
  // A whole column has a million cells.
  const used = context.workbook.getSelectedRange().untrack().getUsedRangeOrNullObject(true);
  used.untrack().load("rowIndex,columnIndex,rowCount,columnCount");
  await context.sync();
  if (used.isNullObject) return "";
  const { rowIndex, columnIndex, rowCount, columnCount } = used;
  if (rowCount * columnCount > most) return null;

  const sheet = context.workbook.worksheets.getActiveWorksheet();
  const cells = rangeAt(sheet, rowIndex, columnIndex, rowCount, columnCount).load("text");
  await context.sync();
  return cells.text
    .map((row) => row.map((text) => text.replace(/\s+/g, " ")).join("\t"))
    .join("\n");
}
