import { TranslatedError, say } from "../../core/text/say";
import { ExcelError } from "./excel-error";
import type { Context } from "./job";
import { ExcelQueue } from "./queue";
import { rangeAt } from "./ranges";

const MOST_CELLS = 10_000;

/** The text of the selected cells. Throws, in words for the user, if there is none to use. */
export async function selectedText(queue: ExcelQueue): Promise<string> {
  const text = await queue.run(readSelection).catch((error: unknown) => {
    // As it does for several blocks of cells, or a picture.
    if (error instanceof ExcelError && error.kind === "failed") return "";
    throw error;
  });
  if (text === null) throw new TranslatedError(say("tooManyCells"));
  if (text.trim() === "") {
    throw new TranslatedError(say("selectNames"));
  }
  return text;
}

/** What the selected cells show, with tabs and line breaks. Null if too many are in use. */
async function readSelection(context: Context): Promise<string | null> {
  // A whole column has a million cells.
  const used = context.workbook.getSelectedRange().untrack().getUsedRangeOrNullObject(true);
  used.untrack().load("rowIndex,columnIndex,rowCount,columnCount");
  await context.sync();
  if (used.isNullObject) return "";
  const { rowIndex, columnIndex, rowCount, columnCount } = used;
  if (rowCount * columnCount > MOST_CELLS) return null;

  const sheet = context.workbook.worksheets.getActiveWorksheet();
  const cells = rangeAt(sheet, rowIndex, columnIndex, rowCount, columnCount).load("text");
  await context.sync();
  return cells.text
    .map((row) => row.map((text) => text.replace(/\s+/g, " ")).join("\t"))
    .join("\n");
}
