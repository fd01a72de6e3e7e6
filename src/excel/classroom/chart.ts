import type { CellPosition } from "../../core/table/grid";
import type { ChartPlan, SeriesPlan } from "../../core/classroom/plan";
import type { Context } from "../queue";
import { Unmarked } from "../unmarked";
import { freeSheetName } from "../own-sheets";
import { rangeAt } from "../ranges";
import type { Ledger } from "./ledger";

type ChartRecord = Ledger["chart"];

/** A chart to draw, and where its figures now lie. */
export interface ChartOrder {
  readonly plan: ChartPlan;
  readonly dataSheet: Excel.Worksheet;
  readonly corner: CellPosition;
}

const CHART_NAME = "UpDown chart";
const COLUMN_GAP_PERCENT = 15;

/** Draws our one chart on a sheet, and leaves the user's alone. */
export class Charts {
  private readonly unmarked = new Unmarked();

  /**
   * A chart that is already there only gets its new figures, so that it keeps the place, size and
   * look that the user has given it. With no order, it is removed.
   */
  async draw(
    context: Context,
    sheet: Excel.Worksheet,
    order: ChartOrder | null,
    record: ChartRecord,
    keep: (record: ChartRecord) => Promise<void>,
  ): Promise<void> {
    const charts = sheet.charts.load("items/id,items/name,items/series/items/name");
    await context.sync();
    const ours = findOurs(charts.items, record);
    const halfMade = charts.items.filter(
      ({ id, name }) => record?.id === null && (this.unmarked.has(id) || name === record.name),
    );
    const names = charts.items.filter((each) => !halfMade.includes(each)).map(({ name }) => name);
    for (const chart of halfMade) chart.delete();

    if (!order) {
      ours?.delete();
      if (record) await keep(null);
      return;
    }
    const series = order.plan.series.map((each) => seriesName(order.plan, each));
    if (record && ours) {
      const spares = ours.series.items.slice(series.length, record.series.length);
      for (const spare of spares.reverse()) spare.delete();
      plot(ours, ours.series.items, order);
      return keep({ name: ours.name, id: ours.id, series });
    }

    const name = freeSheetName(CHART_NAME, names);
    await keep({ name, id: null, series });
    const chart = addChart(sheet, name, order);
    await this.unmarked.syncAdding(context, [chart]);
    await keep({ name, id: chart.id, series });
  }
}

/** Excel does not promise that an id outlasts closing the workbook, so name and series do too. */
function findOurs(charts: readonly Excel.Chart[], record: ChartRecord): Excel.Chart | undefined {
  if (!record?.id) return undefined;
  const looksLikeOurs = ({ name, series }: Excel.Chart): boolean =>
    name === record.name && record.series.every((each, at) => series.items[at]?.name === each);
  return charts.find(({ id }) => id === record.id) ?? charts.find(looksLikeOurs);
}

function seriesName({ block }: ChartPlan, { column }: SeriesPlan): string {
  return String(block.rows[0]?.[column]);
}

function addChart(sheet: Excel.Worksheet, name: string, order: ChartOrder): Excel.Chart {
  const { plan, dataSheet, corner } = order;
  const [first] = plan.series;
  const { row, column, rows, columns } = plan.area;
  const source = rangeAt(
    dataSheet,
    corner.row,
    corner.column + first.column,
    plan.block.rows.length,
  );

  const chart = sheet.charts.add(first.kind, source, "Columns");
  chart.load("id");
  chart.name = name;
  chart.setPosition(
    rangeAt(sheet, row, column),
    rangeAt(sheet, row + rows - 1, column + columns - 1),
  );
  chart.title.text = plan.title;
  chart.axes.categoryAxis.title.text = plan.xTitle;
  chart.axes.valueAxis.title.text = plan.yTitle;
  chart.legend.position = "Bottom";
  plot(chart, [style(chart.series.getItemAt(0), first)], order);
  return chart;
}

/** Points each series at its figures, and adds those that the chart lacks. */
function plot(
  chart: Excel.Chart,
  existing: readonly Excel.ChartSeries[],
  { plan, dataSheet, corner }: ChartOrder,
): void {
  const figures = (column: number): Excel.Range =>
    rangeAt(dataSheet, corner.row + 1, corner.column + column, plan.block.rows.length - 1);

  plan.series.forEach((wanted, index) => {
    const name = seriesName(plan, wanted);
    const series = existing[index] ?? chart.series.add(name);
    series.name = name;
    series.setValues(figures(wanted.column));
    series.setXAxisValues(figures(0));
    if (index >= existing.length) style(series, wanted);
  });
}

function style(series: Excel.ChartSeries, { kind, colour }: SeriesPlan): Excel.ChartSeries {
  series.chartType = kind;
  if (kind === "Line") {
    series.format.line.color = colour;
  } else {
    series.format.fill.setSolidColor(colour);
    series.gapWidth = COLUMN_GAP_PERCENT;
  }
  return series;
}
