import * as v from "valibot";
import { around } from "../../../../files/xlsx/area";
import { newChart } from "../../../../files/xlsx/blank";
import type { Axis, Caption } from "../../../../files/xlsx/book";
import { areaBox } from "../../../../files/xlsx/lines";
import {
  checked,
  COUNT,
  DISTANCE,
  FLAG,
  LENGTH,
  NUMBER,
  oneOf,
  refuse,
  TEXT,
  upTo,
} from "../refusal";
import { areaOn, rangeIn } from "./arguments";
import { CHART_TYPE, guardCharts, seriesFrom, seriesListObject } from "./chart-series";
import type { ApiObject, Maker, Members, OnSheet, OnChart } from "./classes";
import { apiClass, fieldsOf, lookups, sheetExists } from "./classes";

interface OnAxis extends OnSheet {
  readonly axis: Axis;
}

interface OnCaption extends OnSheet {
  readonly caption: Caption;
}

const field = fieldsOf(({ chart }: OnChart) => chart, guardCharts);
const legendField = fieldsOf(({ chart }: OnChart) => chart.legend, guardCharts);
const axisField = fieldsOf(({ axis }: OnAxis) => axis, guardCharts);
const captionField = fieldsOf(({ caption }: OnCaption) => caption, guardCharts);

function setPosition(self: OnChart, start: unknown, end: unknown): void {
  guardCharts(self);
  const area = (end ? [start, end] : [start])
    .map((cell) => (typeof cell === "string" ? areaOn(self, cell) : rangeIn(cell).area))
    .reduce(around);
  const box = areaBox(self.sheet, area, self.workbook.conditions.scaling);
  Object.assign(self.chart, end ? box : { left: box.left, top: box.top });
}

const chartObject: Maker<OnChart> = apiClass<OnChart>(
  "Chart",
  {
    "1.1": {
      name: field("name", v.pipe(upTo(255), v.nonEmpty())),
      left: field("left", DISTANCE),
      top: field("top", DISTANCE),
      width: field("width", LENGTH),
      height: field("height", LENGTH),
      title: { object: (self) => titleObject({ ...self, caption: self.chart.title }) },
      legend: { object: (self) => legendObject(self) },
      axes: { object: (self) => axesObject(self) },
      series: {
        object: (self) =>
          self.chart.chartType === "Histogram"
            ? refuse("UnsupportedOperation", "This operation is not implemented.")
            : seriesListObject(self),
      },
      setPosition: { call: setPosition },
      setData: {
        call(self, source, seriesBy) {
          guardCharts(self);
          self.chart.series = seriesFrom(rangeIn(source), self.chart.chartType, seriesBy);
        },
      },
      delete: {
        call(self) {
          guardCharts(self);
          self.sheet.charts = self.sheet.charts.filter((other) => other !== self.chart);
        },
      },
    },
    "1.7": {
      id: { get: ({ chart }) => chart.id },
      chartType: {
        get: ({ chart }) => chart.chartType,
        set(self, value) {
          guardCharts(self);
          const chartType = checked(CHART_TYPE, value);
          for (const each of [self.chart, ...self.chart.series]) each.chartType = chartType;
        },
      },
    },
  },
  {
    ids: ({ chart }) => ({ Id: chart.id }),
    exists: (self) => sheetExists(self) && self.sheet.charts.includes(self.chart),
  },
);

const CAPTION: Members<OnCaption> = {
  visible: captionField("visible", FLAG),
  text: {
    get: ({ caption }) => caption.text,
    set(self, text) {
      guardCharts(self);
      Object.assign(self.caption, { text: checked(upTo(255), text), visible: true });
    },
  },
};
const titleObject = apiClass("ChartTitle", { "1.1": CAPTION });
const axisTitleObject = apiClass("ChartAxisTitle", { "1.1": CAPTION });

const legendObject = apiClass<OnChart>("ChartLegend", {
  "1.1": {
    visible: legendField("visible", FLAG),
    position: legendField("position", oneOf("Top", "Bottom", "Left", "Right")),
  },
});

const axesObject = apiClass<OnChart>("ChartAxes", {
  "1.1": {
    categoryAxis: { object: (self) => axisObject({ ...self, axis: self.chart.categoryAxis }) },
    valueAxis: { object: (self) => axisObject({ ...self, axis: self.chart.valueAxis }) },
  },
});

/** An empty string asks for Excel's own choice. */
const SCALE = v.union([
  NUMBER,
  v.pipe(
    v.literal(""),
    v.transform(() => undefined),
  ),
]);

const axisObject = apiClass<OnAxis>("ChartAxis", {
  "1.1": {
    title: { object: (self) => axisTitleObject({ ...self, caption: self.axis.title }) },
    majorGridlines: { object: (self) => gridlinesObject(self) },
    minimum: axisField("minimum", SCALE),
    maximum: axisField("maximum", SCALE),
    majorUnit: axisField("majorUnit", SCALE),
  },
  "1.7": { tickLabelSpacing: axisField("tickLabelSpacing", COUNT) },
  "1.8": { numberFormat: axisField("numberFormat", TEXT) },
});

const gridlinesObject = apiClass<OnAxis>("ChartGridlines", {
  "1.1": { visible: axisField("hasGridlines", FLAG) },
});

function add(self: OnSheet, type: unknown, source: unknown, seriesBy: unknown): ApiObject {
  guardCharts(self);
  const chartType = checked(CHART_TYPE, type);
  const series = seriesFrom(rangeIn(source), chartType, seriesBy);
  const chart = newChart({ name: `Chart ${self.sheet.charts.length + 1}`, chartType, series });
  self.sheet.charts.push(chart);
  return chartObject({ ...self, chart });
}

const { items, getItem, getItemAt, ...ways } = lookups(
  ({ sheet }: OnSheet) => sheet.charts,
  ({ id, name }) => [id, name],
  (self, chart) => chartObject({ ...self, chart }),
);

export const chartsObject: Maker<OnSheet> = apiClass<OnSheet>(
  "ChartCollection",
  {
    "1.1": {
      add: { call: add },
      count: { get: ({ sheet }) => sheet.charts.length },
      getItem,
      _GetItem: getItem,
      getItemAt,
    },
    "1.4": ways,
  },
  { items },
);
