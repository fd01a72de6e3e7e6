import type * as Excel from "exceljs";
import { cellCount, mapArea, SHEET_COLUMNS, SHEET_ROWS, WHOLE_SHEET } from "./area";
import type { Book, BookCell, Sheet } from "./book";
import { cellAt, cellsIn, styleAt, usedArea } from "./cells";
import { Lines, USUAL_SIZE } from "./lines";
import { toPageSetup } from "./page-setup";
import { POINTS_PER_DIGIT, toColour, toStyle } from "./styles";
import { lowerFirst } from "./xml";

const MOST_STYLED_CELLS = 500_000;
/** Rows past this, and past the last value, are not given their heights. */
const SIZED_ROWS = 999;
/** exceljs leaves out a width of exactly 9, which it takes for Excel's usual one. */
const NUDGE = 1e-6;

/** A workbook of every sheet's cells, formats and sizes. Sheet n is xl/worksheets/sheet<n>.xml. */
export async function writeSheets(book: Book): Promise<ArrayBuffer> {
  const { default: exceljs } = await import("exceljs");
  const workbook = new exceljs.Workbook();
  workbook.creator = workbook.lastModifiedBy = "UpDown";
  workbook.calcProperties.fullCalcOnLoad = true;
  const activeTab = book.sheets.findIndex(({ id }) => id === book.activeSheetId);
  workbook.views = [
    { x: 0, y: 0, width: 24_000, height: 14_000, firstSheet: 0, activeTab, visibility: "visible" },
  ];
  for (const sheet of book.sheets) {
    // exceljs refuses names that other programs allow, such as History.
    const target = workbook.addWorksheet(`#${workbook.worksheets.length}#`, optionsOf(sheet));
    fill(Object.defineProperty(target, "name", { value: sheet.name }), sheet);
  }
  return workbook.xlsx.writeBuffer();
}

function optionsOf(sheet: Sheet): Partial<Excel.AddWorksheetOptions> {
  const { frozen, print } = sheet;
  const view = { showGridLines: sheet.showGridlines, showRowColHeaders: sheet.showHeadings };
  const isFrozen = frozen.rows + frozen.columns > 0;
  return {
    state: lowerFirst(sheet.visibility) as Excel.WorksheetState,
    views: [
      isFrozen ? { ...view, state: "frozen", xSplit: frozen.columns, ySplit: frozen.rows } : view,
    ],
    properties: {
      tabColor: toColour(sheet.tabColor),
      defaultColWidth: USUAL_SIZE.columns / POINTS_PER_DIGIT,
    },
    pageSetup: toPageSetup(print),
  };
}

function fill(target: Excel.Worksheet, sheet: Sheet): void {
  const widths = new Lines(sheet, "columns");
  const columnAt = (column: number): Excel.Column => {
    const line = target.getColumn(column + 1);
    line.width ??= (widths.size(column) || USUAL_SIZE.columns) / POINTS_PER_DIGIT + NUDGE;
    return line;
  };
  const put = (row: number, column: number): void => {
    const cell = target.getCell(row + 1, column + 1);
    cell.value = valueOf(cellAt(sheet, row, column));
    cell.style = toStyle(styleAt(sheet, row, column));
  };

  for (const { first, last, hidden = false } of sheet.columns) {
    for (let column = first; column <= last; column++) columnAt(column).hidden = hidden;
  }
  const lastRow = Math.max(SIZED_ROWS, usedArea(sheet, WHOLE_SHEET, true)?.bottom ?? 0);
  for (const { first, last, size: height, hidden } of sheet.rows) {
    for (let row = first; row <= Math.min(last, lastRow); row++) {
      Object.assign(target.getRow(row + 1), { height: height || USUAL_SIZE.rows, hidden });
    }
  }
  for (const { area } of sheet.layers) {
    if (area.bottom === SHEET_ROWS - 1) {
      for (let column = area.left; column <= area.right; column++) {
        columnAt(column).style = toStyle(styleAt(sheet, area.bottom, column));
      }
    } else if (area.right === SHEET_COLUMNS - 1) {
      for (let row = area.top; row <= Math.min(area.bottom, lastRow); row++) {
        Object.assign(target.getRow(row + 1), toStyle(styleAt(sheet, row, area.right)));
        put(row, area.left);
      }
    } else if (cellCount(area) <= MOST_STYLED_CELLS) mapArea(area, put);
  }
  for (const { row, column } of cellsIn(sheet)) put(row, column);
}

function valueOf({ value, isError, formula }: BookCell): Excel.CellValue {
  const result = isError ? ({ error: value } as Excel.CellErrorValue) : value;
  // A file names the functions that are newer than Excel 2007 with a prefix.
  const stored = formula?.slice(1).replace(/(?<![\w.])FORMULATEXT\(/g, "_xlfn.$&");
  return stored ? { formula: stored, result } : (result ?? null);
}
