import { BARS_NAME, CURVES } from "../../../core/sheets/tally";
import type { Context } from "../job";
import { setHiddenName, MARKED } from "../own-sheets";
import { CHART_NAME, plot } from "./chart";
import { hasName, listClassSheets, type ClassSheet, type ClassSheetKind } from "./class-sheets";

/** On a sheet that Predict first has hidden, as against one that the user has. */
export const AWAITS_GUESS = "UpDown_awaits_guess";

const THEORY: readonly ClassSheetKind[] = ["report", "experiment", "working", "hundred", "tally"];
/** Loading the series of these fails: office-js issue 6143. */
const WITHOUT_SERIES = /Histogram|Pareto|Boxwhisker|Waterfall|Funnel|Treemap|Sunburst|RegionMap/;

/** Hides our sheets of exact figures, and takes the exact curves off each Results chart. */
export async function hideTheory(context: Context): Promise<void> {
  const all = await listClassSheets(context);
  for (const own of all.filter(({ kind }) => THEORY.includes(kind))) {
    const isVisible = own.sheet.visibility === "Visible";
    const isNews = !hasName(own, AWAITS_GUESS) && (isVisible || own.kind === "tally");
    if (isNews) setHiddenName(own.sheet.names, AWAITS_GUESS, MARKED);
    if (isVisible) own.sheet.visibility = "Hidden";
    const chart = await chartOf(context, own, all);
    const curves = chart?.series.items.filter(({ name }) => isCurve(name)) ?? [];
    for (const series of curves.reverse()) series.delete();
  }
}

export async function showTheory(context: Context): Promise<void> {
  const all = await listClassSheets(context);
  for (const own of all.filter((each) => hasName(each, AWAITS_GUESS))) {
    const chart = await chartOf(context, own, all);
    if (chart) await addCurves(context, chart, own.sheet);
    own.sheet.visibility = "Visible";
    own.sheet.names.getItemOrNullObject(AWAITS_GUESS).delete();
  }
}

function isCurve(seriesName: string): boolean {
  return CURVES.some(({ name }) => name === seriesName);
}

/** Our chart on the list that a tally counts, with its series loaded. */
async function chartOf(
  context: Context,
  tally: ClassSheet,
  all: readonly ClassSheet[],
): Promise<Excel.Chart | null> {
  const list = all.find(({ kind, id }) => kind === "results" && id === tally.subject);
  if (tally.kind !== "tally" || !list) return null;
  const chart = list.sheet.charts.getItemOrNullObject(CHART_NAME).load("chartType");
  await context.sync();
  if (chart.isNullObject || WITHOUT_SERIES.test(chart.chartType)) return null;
  chart.series.load("items/name");
  await context.sync();
  return chart;
}

async function addCurves(
  context: Context,
  chart: Excel.Chart,
  sheet: Excel.Worksheet,
): Promise<void> {
  const bars = sheet.names.getItemOrNullObject(BARS_NAME).getRangeOrNullObject().untrack();
  bars.load("rowIndex,columnIndex,rowCount");
  await context.sync();
  if (bars.isNullObject) return;
  const data = { sheet, row: bars.rowIndex, column: bars.columnIndex, rows: bars.rowCount };
  for (const curve of CURVES) {
    const series = chart.series.items.find(({ name }) => name === curve.name);
    plot(series ?? chart.series.add(curve.name), curve, data);
  }
  await context.sync();
}
