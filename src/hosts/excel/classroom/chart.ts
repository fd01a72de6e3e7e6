import type { ChartPlan, SeriesPlan } from "../../../core/sheets/plan";
import { COLUMN_GAP_PERCENT } from "../../../core/sheets/plan";
import { rangeAt } from "../ranges";

/** A table with a header, and the x axis in its first column. */
export interface ChartData {
  readonly sheet: Excel.Worksheet;
  readonly row: number;
  readonly column: number;
  readonly rows: number;
}

export const CHART_NAME = "UpDown chart";

export function addChart(
  sheet: Excel.Worksheet,
  plan: ChartPlan,
  dataSheet: Excel.Worksheet = sheet,
): void {
  const { home, rows: table } = plan.block;
  const [first] = plan.series;
  const { row, column, rows, columns } = plan.area;
  const source = rangeAt(dataSheet, home.row, home.column + first.column, table.length);

  const chart = sheet.charts.add(first.kind, source, "Columns");
  chart.name = CHART_NAME;
  chart.setPosition(
    rangeAt(sheet, row, column),
    rangeAt(sheet, row + rows - 1, column + columns - 1),
  );
  chart.title.text = plan.title;
  chart.axes.categoryAxis.title.text = plan.xTitle;
  chart.axes.valueAxis.title.text = plan.yTitle;
  chart.legend.position = "Bottom";
  if (plan.yFormat) chart.axes.valueAxis.numberFormat = plan.yFormat;
  for (const wanted of plan.series) {
    const name = String(table[0]?.[wanted.column]);
    const series = wanted === first ? chart.series.getItemAt(0) : chart.series.add(name);
    series.name = name;
    plot(series, wanted, { sheet: dataSheet, ...home, rows: table.length });
  }
}

export function plot(series: Excel.ChartSeries, plan: SeriesPlan, data: ChartData): void {
  const figures = (column: number): Excel.Range =>
    rangeAt(data.sheet, data.row + 1, data.column + column, data.rows - 1);
  series.setValues(figures(plan.column));
  series.setXAxisValues(figures(0));
  series.chartType = plan.kind;
  if (plan.kind === "Line") {
    series.format.line.color = plan.colour;
  } else {
    series.format.fill.setSolidColor(plan.colour);
    series.gapWidth = COLUMN_GAP_PERCENT;
  }
}
