import type { Area } from "../../../../files/xlsx/area";
import { columnCount, mapArea, rowCount } from "../../../../files/xlsx/area";
import type { Reference, Series } from "../../../../files/xlsx/book";
import { cellAt } from "../../../../files/xlsx/cells";
import { between, checked, COLOUR, DISTANCE, INDEX, invalid, oneOf, upTo } from "../refusal";
import type { Maker, Member, OnSheet, OnChart, OnRange } from "./classes";
import { apiClass, fieldsOf, lookups, selfOf } from "./classes";

interface OnSeries extends OnChart {
  readonly series: Series;
}

export const CHART_TYPE = oneOf("ColumnClustered", "Line");

export function guardCharts({ workbook, sheet }: OnSheet): void {
  workbook.edit(sheet, "charts");
}

function transposed({ top, left, bottom, right }: Area): Area {
  return { top: left, left: top, bottom: right, right: bottom };
}

/**
 * Guesses as Excel does: text on top names the series, and the first column labels the points only
 * if it is text or has no heading. A first column of numbers is plotted like any other.
 */
export function seriesFrom({ sheet, area }: OnRange, chartType: string, by: unknown): Series[] {
  const way = checked(oneOf("Auto", "Columns", "Rows"), by ?? "Auto");
  const byRows = way === "Rows" || (way === "Auto" && columnCount(area) > rowCount(area));
  const turn = byRows ? transposed : (same: Area): Area => same;
  const valueAt = (row: number, column: number): unknown =>
    (byRows ? cellAt(sheet, column, row) : cellAt(sheet, row, column)).value;

  const { top, left, bottom, right } = turn(area);
  const hasHeadings = typeof valueAt(top, right) === "string";
  const hasLabels =
    right > left &&
    (typeof valueAt(bottom, left) === "string" ||
      (hasHeadings && valueAt(top, left) === undefined));
  const column = (at: number): Reference => ({
    sheetId: sheet.id,
    area: turn({ top: Math.min(bottom, top + Number(hasHeadings)), bottom, left: at, right: at }),
  });
  const first = left + Number(hasLabels);
  return mapArea({ top, bottom: top, left: first, right }, (_, at) => ({
    name: hasHeadings ? String(valueAt(top, at) ?? "") : `Series${at - first + 1}`,
    chartType,
    values: column(at),
    categories: hasLabels ? column(left) : undefined,
  })).flat();
}

const field = fieldsOf(({ series }: OnSeries) => series, guardCharts);

function pointedAt(key: "values" | "categories"): Member<OnSeries> {
  return {
    call(self, range) {
      guardCharts(self);
      const { sheet, area } = selfOf<OnRange>(range, "Range");
      if (rowCount(area) > 1 && columnCount(area) > 1) invalid("A series takes one row or column.");
      self.series[key] = { sheetId: sheet.id, area };
    },
  };
}

const seriesObject = apiClass<OnSeries>(
  "ChartSeries",
  {
    "1.1": { name: field("name", upTo(255)), format: { object: (self) => formatObject(self) } },
    "1.7": {
      chartType: field("chartType", CHART_TYPE),
      gapWidth: field("gapWidth", between(0, 500)),
      setValues: pointedAt("values"),
      setXAxisValues: pointedAt("categories"),
      delete: {
        call(self) {
          guardCharts(self);
          self.chart.series = self.chart.series.filter((other) => other !== self.series);
        },
      },
    },
  },
  { exists: ({ chart, series }) => chart.series.includes(series) },
);

const formatObject = apiClass<OnSeries>("ChartSeriesFormat", {
  "1.1": {
    fill: { object: (self) => fillObject(self) },
    line: { object: (self) => lineObject(self) },
  },
});

const fillObject = apiClass<OnSeries>("ChartFill", {
  "1.1": { setSolidColor: { call: field("fill", COLOUR).set } },
});

const lineObject = apiClass<OnSeries>("ChartLineFormat", {
  "1.1": { color: field("lineColor", COLOUR) },
  "1.7": { weight: field("lineWeight", DISTANCE) },
});

const { items, getItemAt, getCount } = lookups(
  ({ chart }: OnChart) => chart.series,
  () => [],
  (self, series) => seriesObject({ ...self, series }),
);

export const seriesListObject: Maker<OnChart> = apiClass<OnChart>(
  "ChartSeriesCollection",
  {
    "1.1": { getItemAt, count: { get: ({ chart }) => chart.series.length } },
    "1.4": { getCount },
    "1.7": {
      add: {
        call(self, name, index) {
          guardCharts(self);
          const { chartType, series: list } = self.chart;
          const series = {
            name: checked(upTo(255), name ?? `Series${list.length + 1}`),
            chartType,
          };
          list.splice(checked(INDEX, index ?? list.length), 0, series);
          return seriesObject({ ...self, series });
        },
      },
    },
  },
  { items },
);
