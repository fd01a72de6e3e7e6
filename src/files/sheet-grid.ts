import { cellText, filledCells, gridOf, type Cell, type Grid } from "../core/table/grid";
import { isDateFormat } from "../core/table/numbers";
import { BadFile } from "./bad-file";
import { SHEET_COLUMNS, SHEET_ROWS } from "./xlsx/area";
import { newSheet, bookOf } from "./xlsx/blank";
import type { Book, BookCell, Sheet } from "./xlsx/book";
import { cellsIn, hasContent, putCell } from "./xlsx/cells";
import { readXlsxSheets } from "./xlsx/read-book";
import { shownText } from "./xlsx/shown";

/** More blank rows than this mean no more to the table's reader. */
const LONGEST_GAP = 8;

/** The values on one sheet, whose name may be in any case. Throws a BadFile. */
export function readXlsxGrid(bytes: Uint8Array, sheetName: string): Grid {
  const { sheets, names } = readXlsxSheets(bytes, [sheetName]);
  if (sheets[0]) return gridOfSheet(sheets[0]);
  throw lacksSheet(sheetName, names, "table");
}

export function lacksSheet(wanted: string, names: readonly string[], contents: string): BadFile {
  const others = names.map((name) => `"${name}"`).join(", ");
  return new BadFile(
    `The workbook has no sheet called "${wanted}", only ${others}. Give that name to the sheet with the ${contents}.`,
  );
}

export function gridOfSheet(sheet: Sheet, read: (cell: BookCell) => Cell = tableCell): Grid {
  const filled = cellsIn(sheet).filter(({ cell }) => hasContent(cell));
  return gridOf(filled.map(({ row, column, cell }) => ({ row, column, value: read(cell) })));
}

/** A sheet's cells as they are shown, so that 50% is not 0.5. */
export function shownGridOf(sheet: Sheet): Grid {
  return gridOfSheet(sheet, (cell) => {
    const value = tableCell(cell);
    return typeof value === "object" ? value : shownText(cell, cell.style?.numberFormat);
  });
}

function tableCell(cell: BookCell): Cell {
  const { value, isError, style: { numberFormat = "General" } = {} } = cell;
  if (value === undefined || isError)
    return { odd: "error", shown: String(value ?? cell.formula ?? "") };
  const isDate = typeof value === "number" && isDateFormat(numberFormat);
  return isDate ? { odd: "date", shown: shownText(cell, numberFormat) } : value;
}

/** A workbook of one sheet with these values. If they would not fit, long gaps are closed up. */
export function bookOfGrid(grid: Grid, sheetName: string): Book {
  const sheet = newSheet(sheetName);
  const cells = filledCells(grid);
  const longestGap = (cells.at(-1)?.row ?? 0) < SHEET_ROWS ? Infinity : LONGEST_GAP;
  let [lastRow, place] = [0, 0];
  for (const { row, column, value } of cells) {
    if (column >= SHEET_COLUMNS) {
      throw new BadFile(`Row ${row + 1} has more cells than a sheet has columns. Shorten it.`);
    }
    place += Math.min(row - lastRow, longestGap);
    lastRow = row;
    putCell(sheet, place, column, { value: typeof value === "object" ? cellText(value) : value });
  }
  return bookOf(sheet);
}
