// The sheets that the pane writes through Excel, made here without it.
import { putWrites, styleOf } from "../../files/table-cells";
import { areaAt } from "../../files/xlsx/area";
import { newSheet } from "../../files/xlsx/blank";
import type { Sheet } from "../../files/xlsx/book";
import { applyStyle, putCell } from "../../files/xlsx/cells";
import { withSpan } from "../../files/xlsx/lines";
import type { Question } from "../../core/quiz/question";
import type { Setup } from "../../core/game/setup";
import { plainSheet } from "../../core/sheets/plain-sheet";
import { WORKING_SHEET, workingPlan } from "../../core/sheets/working";
import { findWorkingSource } from "../../core/sheets/working-source";
import { gridOf } from "../../core/table/grid";
import { QUESTIONS_SHEET } from "../../core/table/questions/reading";
import { planQuestionRows, TEXT_AREA } from "../../core/table/questions/write";
import { TABLE_SHEET } from "../../core/table/read";
import { writeTable } from "../../core/table/write";

export function tableSheet(setup: Setup): Sheet {
  const sheet = newSheet(TABLE_SHEET);
  putWrites(sheet, writeTable(setup));
  sheet.print = { fitToPages: { wide: 1, tall: 1 } };
  return sheet;
}

export function questionsSheet(questions: readonly Question[]): Sheet {
  const sheet = newSheet(QUESTIONS_SHEET);
  putWrites(sheet, planQuestionRows(gridOf([]), questions)?.writes ?? []);
  applyStyle(sheet, areaAt(0, 0, TEXT_AREA.rows, TEXT_AREA.columns), { numberFormat: "@" });
  sheet.frozen = { rows: 1, columns: 0 };
  return sheet;
}

export function workingSheet(setup: Setup): Sheet {
  const sheet = newSheet(WORKING_SHEET);
  const { source } = findWorkingSource(gridOf(writeTable(setup)), TABLE_SHEET);
  const { cells, widths } = plainSheet(workingPlan(setup, source));
  for (const { row, column, content, look, format } of cells) {
    putCell(sheet, row, column, {
      ...(typeof content === "object" ? content : { value: content }),
      style: { ...styleOf(look), fontSize: look.size, wrapText: look.wrap, numberFormat: format },
    });
    if (look.height)
      sheet.rows = withSpan(sheet.rows, { first: row, last: row, size: look.height });
  }
  for (const [column, size] of widths) {
    sheet.columns = withSpan(sheet.columns, { first: column, last: column, size });
  }
  return sheet;
}
