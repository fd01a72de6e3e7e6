import { gridOf, type Cell, type Grid } from "../core/table/grid";
import { isDateFormat } from "../core/table/numbers";
import { QUESTIONS_SHEET } from "../core/table/questions/reading";
import { BadFile } from "./bad-file";
import { parseQuestionText } from "./csv";
import type { Sheet } from "./xlsx/book";
import { cellsIn, hasContent } from "./xlsx/cells";
import { readXlsxSheets } from "./xlsx/read-book";
import { shownText } from "./xlsx/shown";

/** A workbook's Questions sheet, or null if it has none. Throws a BadFile. */
export function readOwnQuestionGrid(bytes: Uint8Array): Grid | null {
  const [sheet] = readXlsxSheets(bytes, [QUESTIONS_SHEET]).sheets;
  return sheet ? shownGridOf(sheet) : null;
}

/** A file that is given for its questions. A workbook's only sheet may have any name. */
export async function readQuestionGrid(bytes: Uint8Array, isWorkbook: boolean): Promise<Grid> {
  if (!isWorkbook) return parseQuestionText(new TextDecoder().decode(bytes));
  const { sheets, names } = readXlsxSheets(bytes, [QUESTIONS_SHEET]);
  const [sheet] = sheets[0] || names.length > 1 ? sheets : readXlsxSheets(bytes, names).sheets;
  if (sheet) return shownGridOf(sheet);
  const others = names.map((name) => `"${name}"`).join(", ");
  throw new BadFile(
    `The workbook has no sheet called "${QUESTIONS_SHEET}", only ${others}. Give that name to the sheet with the questions.`,
  );
}

/** A sheet's cells as they are shown, so that 50% is not 0.5. */
export function shownGridOf(sheet: Sheet): Grid {
  const filled = cellsIn(sheet).filter(({ cell }) => hasContent(cell));
  return gridOf(
    filled.map(({ row, column, cell }) => {
      const { value, isError, style: { numberFormat = "General" } = {} } = cell;
      const shown = shownText(cell, numberFormat);
      const isDate = typeof value === "number" && isDateFormat(numberFormat);
      const odd = value === undefined || isError ? "error" : isDate && "date";
      return { row, column, value: (odd ? { odd, shown } : shown) satisfies Cell };
    }),
  );
}
