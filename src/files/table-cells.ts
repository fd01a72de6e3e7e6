import { LOOKS, type CellWrite, type Look } from "../core/table/write";
import { areaAt } from "./xlsx/area";
import type { Sheet, Style } from "./xlsx/book";
import { cellAt, putCell } from "./xlsx/cells";
import { withSpan } from "./xlsx/lines";

/** Makes the pane's writes to the UpDown sheet, on a workbook that is plain data. */
export function putWrites(sheet: Sheet, writes: readonly CellWrite[]): void {
  for (const { row, column, value, style: look, validation, width } of writes) {
    const style = look ? styleOf(LOOKS[look]) : cellAt(sheet, row, column).style;
    if (value !== "") putCell(sheet, row, column, { value, style });
    if (width)
      sheet.columns = withSpan(sheet.columns, { first: column, last: column, size: width });
    if (validation) {
      sheet.validations = [...sheet.validations, { ...validation, area: areaAt(row, column) }];
    }
  }
}

export function styleOf({ bold, colour, fill, align }: Look): Style {
  return { bold, fill, fontColor: colour, horizontalAlignment: align };
}
