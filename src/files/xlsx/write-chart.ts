import { absoluteAddress, fullAddress } from "./area";
import type { Axis, Book, Caption, Chart, Reference, Series } from "./book";
import {
  seriesColour,
  seriesGap,
  seriesWeight,
  DRAWING_ML,
  emus,
  fillXml,
  LEGEND_SIDES,
  PLOTS,
} from "./drawing-words";
import { theirWord } from "./styles";
import { escaped, nest, tag } from "./xml";

const [CATEGORY_AXIS, VALUE_AXIS] = [1, 2];
const FAINT_LINE = nest("c:spPr/a:ln", fillXml("#D9D9D9"));

/** Most of a chart is elements with one value, which are left out when there is none. */
function choice(name: string, val?: string | number | boolean): string {
  return val === undefined ? "" : tag(`c:${name}`, { val });
}

export function chartXml(chart: Chart, book: Book): string {
  const { title, legend, categoryAxis, valueAxis } = chart;
  const plots = Object.entries(PLOTS).map(([type, element]) => plotXml(chart, type, element, book));
  const axes = [
    nest(
      "c:catAx",
      axisXml(categoryAxis, CATEGORY_AXIS, "b", VALUE_AXIS),
      choice("tickLblSkip", categoryAxis.tickLabelSpacing),
    ),
    nest(
      "c:valAx",
      axisXml(valueAxis, VALUE_AXIS, "l", CATEGORY_AXIS),
      choice("crossBetween", "between"),
      choice("majorUnit", valueAxis.majorUnit),
    ),
  ];
  const side = choice("legendPos", theirWord(LEGEND_SIDES, legend.position));
  return tag(
    "c:chartSpace",
    { "xmlns:c": `${DRAWING_ML}/chart`, "xmlns:a": `${DRAWING_ML}/main` },
    choice("roundedCorners", false),
    nest(
      "c:chart",
      captionXml(title, 14),
      choice("autoTitleDeleted", !title.visible),
      nest("c:plotArea", plots, axes),
      legend.visible && nest("c:legend", side, choice("overlay", false)),
      choice("dispBlanksAs", "gap"),
    ),
    nest("c:spPr", fillXml("#FFFFFF")),
  );
}

function plotXml(chart: Chart, type: string, element: string, book: Book): string {
  const own = chart.series.filter(({ chartType }) => chartType === type);
  // Excel needs a plot for the axes even when there is no series.
  if (own.length === 0 && (chart.series.length > 0 || chart.chartType !== type)) return "";
  const isLine = type === "Line";
  return nest(
    `c:${element}`,
    !isLine && choice("barDir", "col"),
    choice("grouping", isLine ? "standard" : "clustered"),
    choice("varyColors", false),
    own.map((series) => seriesXml(series, chart.series.indexOf(series), book)),
    !isLine && choice("gapWidth", seriesGap(own[0])),
    choice("axId", CATEGORY_AXIS),
    choice("axId", VALUE_AXIS),
  );
}

function seriesXml(series: Series, index: number, book: Book): string {
  const isLine = series.chartType === "Line";
  const fill = fillXml(seriesColour(series, index));
  const cells = (name: string, reference?: Reference): string => {
    const sheet = book.sheets.find(({ id }) => id === reference?.sheetId);
    if (!sheet || !reference) return "";
    return nest(
      `c:${name}/c:numRef/c:f`,
      escaped(fullAddress(sheet.name, absoluteAddress(reference.area))),
    );
  };
  return nest(
    "c:ser",
    choice("idx", index),
    choice("order", index),
    nest("c:tx/c:v", escaped(series.name)),
    nest("c:spPr", isLine ? tag("a:ln", { w: emus(seriesWeight(series)) }, fill) : fill),
    isLine ? nest("c:marker", choice("symbol", "none")) : choice("invertIfNegative", false),
    cells("cat", series.categories),
    cells("val", series.values),
    isLine && choice("smooth", false),
  );
}

function axisXml(axis: Axis, id: number, side: string, crosses: number): string[] {
  const { numberFormat } = axis;
  return [
    choice("axId", id),
    nest(
      "c:scaling",
      choice("orientation", "minMax"),
      choice("max", axis.maximum),
      choice("min", axis.minimum),
    ),
    choice("delete", false),
    choice("axPos", side),
    axis.hasGridlines ? nest("c:majorGridlines", FAINT_LINE) : "",
    captionXml(axis.title, 10),
    tag("c:numFmt", { formatCode: numberFormat ?? "General", sourceLinked: !numberFormat }),
    choice("majorTickMark", "none"),
    choice("minorTickMark", "none"),
    choice("tickLblPos", "low"),
    FAINT_LINE,
    choice("crossAx", crosses),
  ];
}

function captionXml({ text, visible }: Caption, size: number): string {
  if (!visible) return "";
  const run = nest(
    "a:p/a:r",
    tag("a:rPr", { sz: size * 100, b: false }),
    nest("a:t", escaped(text)),
  );
  return nest("c:title", nest("c:tx/c:rich", tag("a:bodyPr"), run), choice("overlay", false));
}
