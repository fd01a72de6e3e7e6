import { parseArea, splitAddress } from "./area";
import type { Axis, Book, Caption, Chart, Reference, Series } from "./book";
import { fillIn, LEGEND_SIDES, PLOTS, pointsIn } from "./drawing-words";
import { ourWord } from "./styles";
import type { Element } from "./xml";
import { all, attributesOf, childrenOf, first, isSet, numberIn } from "./xml";

function numberAt(element: Element | undefined, path: string): number | undefined {
  return numberIn(attributesOf(element, path).val);
}

/** Reads columns and lines. Series of any other kind are left out. */
export function readChart(space: Element, book: Book): Partial<Chart> {
  const chart = first(space, "chart");
  const area = first(chart, "plotArea");
  const series = Object.entries(PLOTS)
    .flatMap(([chartType, name]) =>
      all(area, name).flatMap((plot) =>
        all(plot, "ser").map((element) => ({ chartType, plot, element })),
      ),
    )
    .sort(
      (one, other) =>
        (numberAt(one.element, "order") ?? 0) - (numberAt(other.element, "order") ?? 0),
    )
    .map(({ chartType, plot, element }) => ({
      ...seriesOf(element, book),
      chartType,
      gapWidth: numberAt(plot, "gapWidth"),
    }));
  return {
    chartType: series[0]?.chartType ?? "ColumnClustered",
    title: captionOf(chart),
    legend: {
      visible: first(chart, "legend") !== undefined,
      position: ourWord(LEGEND_SIDES, attributesOf(chart, "legend/legendPos").val) ?? "Bottom",
    },
    categoryAxis: axisOf(first(area, "catAx")),
    valueAxis: axisOf(first(area, "valAx")),
    series,
  };
}

function seriesOf(element: Element, book: Book): Omit<Series, "chartType"> {
  const cells = (name: string): Reference | undefined => {
    const { sheetName, address } = splitAddress(
      first(childrenOf(first(element, name))[0], "f")?.text ?? "",
    );
    const sheet = book.sheets.find((each) => each.name === sheetName);
    const area = parseArea(address);
    return sheet && area ? { sheetId: sheet.id, area } : undefined;
  };
  return {
    name: (first(element, "tx/v") ?? first(element, "tx/strRef/strCache/pt/v"))?.text ?? "",
    values: cells("val"),
    categories: cells("cat"),
    fill: fillIn(first(element, "spPr")),
    lineColor: fillIn(first(element, "spPr/ln")),
    lineWeight: pointsIn(attributesOf(element, "spPr/ln").w),
  };
}

function axisOf(axis?: Element): Axis {
  const { formatCode, sourceLinked } = attributesOf(axis, "numFmt");
  return {
    title: captionOf(axis),
    minimum: numberAt(axis, "scaling/min"),
    maximum: numberAt(axis, "scaling/max"),
    majorUnit: numberAt(axis, "majorUnit"),
    tickLabelSpacing: numberAt(axis, "tickLblSkip"),
    numberFormat: isSet(sourceLinked) ? undefined : formatCode,
    hasGridlines: first(axis, "majorGridlines") !== undefined,
  };
}

function captionOf(owner?: Element): Caption {
  const text = all(owner, "title/tx/rich/p/r/t")
    .map((run) => run.text)
    .join("");
  return { text, visible: text !== "" };
}
