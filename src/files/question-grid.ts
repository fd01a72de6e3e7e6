import type { Grid } from "../core/table/grid";
import { QUESTIONS_SHEET } from "../core/table/questions/reading";
import { parseQuestionText } from "./csv";
import { shownGridOf, lacksSheet } from "./sheet-grid";
import { readXlsxSheets } from "./xlsx/read-book";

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
  throw lacksSheet(QUESTIONS_SHEET, names, "questions");
}
