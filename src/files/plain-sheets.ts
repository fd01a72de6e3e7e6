// The sheets that the pane writes through Excel, made here without it.
import { COLUMN_GAP_PERCENT, type ChartPlan, type SheetPlan } from "../core/sheets/plan";
import type { PlanArea } from "../core/sheets/plan";
import type { PrintLook } from "../core/sheets/print/plan";
import { areaAt, type Area } from "./xlsx/area";
import { newSheet, newChart } from "./xlsx/blank";
import type { Sheet, Caption, Chart, Reference, Style } from "./xlsx/book";
import { applyStyle, putCell, cellAt } from "./xlsx/cells";
import { withSpan, areaBox } from "./xlsx/lines";
import type { Question } from "../core/quiz/question";
import type { Setup } from "../core/game/setup";
import { plainSheet } from "../core/sheets/plain-sheet";
import { WORKING_SHEET, workingPlan } from "../core/sheets/working";
import { findWorkingSource } from "../core/sheets/working-source";
import { gridOf } from "../core/table/grid";
import { QUESTIONS_SHEET } from "../core/table/questions/reading";
import { planQuestionRows, TEXT_AREA } from "../core/table/questions/write";
import { TABLE_SHEET } from "../core/table/read";
import { writeTable, LOOKS, type CellWrite } from "../core/table/write";
import { defined } from "./xlsx/styles";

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
  const { source } = findWorkingSource(gridOf(writeTable(setup)), TABLE_SHEET);
  return planSheet(WORKING_SHEET, workingPlan(setup, source));
}

export function planSheet(name: string, plan: SheetPlan): Sheet {
  const sheet = newSheet(name);
  const { cells, widths } = plainSheet(plan);
  for (const { row, column, content, look, format } of cells) {
    putCell(sheet, row, column, {
      ...(typeof content === "object" ? content : { value: content }),
      style: { ...styleOf(look), numberFormat: format },
    });
  }
  const heights = plan.blocks.flatMap(({ home, head, rows, rowHeights = [] }) =>
    rows.map(
      (_, at) => [home.row + at, rowHeights[at] ?? (at === 0 ? head.height : undefined)] as const,
    ),
  );
  for (const [row, size] of heights) {
    if (size) sheet.rows = withSpan(sheet.rows, { first: row, last: row, size });
  }
  for (const [column, size] of widths) {
    sheet.columns = withSpan(sheet.columns, { first: column, last: column, size });
  }
  for (const { area, look, width } of plan.areas ?? []) {
    const { top, left, bottom, right } = areaOf(area);
    applyStyle(sheet, areaOf(area), defined(styleOf(look)));
    if (look.height)
      sheet.rows = withSpan(sheet.rows, { first: top, last: bottom, size: look.height });
    if (width) sheet.columns = withSpan(sheet.columns, { first: left, last: right, size: width });
  }
  sheet.highlights = plan.highlights?.map((each) => ({ ...each, area: areaOf(each.area) }));
  sheet.frozen = { rows: plan.frozenRows ?? 0, columns: 0 };
  sheet.showGridlines = !plan.hidesGridlines;
  if (plan.chart) sheet.charts = [chartOn(sheet, plan.chart)];
  return sheet;
}

function chartOn(sheet: Sheet, { block, area, ...plan }: ChartPlan): Chart {
  const { home, rows } = block;
  const figures = (column: number): Reference => ({
    sheetId: sheet.id,
    area: areaAt(home.row + 1, home.column + column, rows.length - 1),
  });
  const caption = (text: string): Caption => ({ text, visible: true });
  return newChart({
    ...areaBox(sheet, areaOf(area)),
    title: caption(plan.title),
    categoryAxis: { title: caption(plan.xTitle), hasGridlines: false },
    valueAxis: { title: caption(plan.yTitle), hasGridlines: true, numberFormat: plan.yFormat },
    series: plan.series.map(({ column, kind, colour }) => ({
      name: String(rows[0]?.[column]),
      chartType: kind,
      values: figures(column),
      categories: figures(0),
      fill: colour,
      lineColor: colour,
      gapWidth: COLUMN_GAP_PERCENT,
    })),
  });
}

/** Makes the pane's writes to the UpDown sheet, on a workbook that is plain data. */
export function putWrites(sheet: Sheet, writes: readonly CellWrite[]): void {
  for (const { row, column, value, style: look, validation, width, height } of writes) {
    const style = look ? styleOf(LOOKS[look]) : cellAt(sheet, row, column).style;
    if (value !== "") putCell(sheet, row, column, { value, style });
    if (width)
      sheet.columns = withSpan(sheet.columns, { first: column, last: column, size: width });
    if (height) sheet.rows = withSpan(sheet.rows, { first: row, last: row, size: height });
    if (validation) {
      sheet.validations = [...sheet.validations, { ...validation, area: areaAt(row, column) }];
    }
  }
}

export function styleOf(look: PrintLook): Style {
  return {
    bold: look.bold,
    fontColor: look.colour,
    fontSize: look.size,
    fill: look.fill,
    readingOrder: look.readingOrder,
    horizontalAlignment: look.align,
    wrapText: look.wrap,
    ...(look.isMiddled && { verticalAlignment: "Center" }),
  };
}

export function areaOf({ row, column, rows, columns }: PlanArea): Area {
  return areaAt(row, column, rows, columns);
}
