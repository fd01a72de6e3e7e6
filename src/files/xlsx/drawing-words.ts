import type { Element } from "./xml";
import { attributesOf, nest, numberIn, OPEN_XML, tag } from "./xml";
import type { Series } from "./book";

// What writing and reading share of DrawingML, the language of shapes and charts.

export const DRAWING_ML = `${OPEN_XML}/drawingml/2006`;
const EMUS_PER_POINT = 12_700;
export const UNITS_PER_DEGREE = 60_000;
export const OPAQUE = 100_000;

export const GEOMETRIES = { Rectangle: "rect", RoundRectangle: "roundRect", Ellipse: "ellipse" };
export const ACROSS = { Left: "l", Center: "ctr", Right: "r" };
export const DOWN = { Top: "t", Middle: "ctr", Bottom: "b" };
export const LEGEND_SIDES = { Top: "t", Bottom: "b", Left: "l", Right: "r" };
export const PLOTS = { ColumnClustered: "barChart", Line: "lineChart" };

export const emus = (points: number): number => Math.round(points * EMUS_PER_POINT);

export function pointsIn(text?: string): number | undefined {
  const length = numberIn(text);
  return length && length / EMUS_PER_POINT;
}

export function fillXml(colour: string, transparency: number = 0): string {
  if (!colour) return tag("a:noFill");
  const alpha = tag("a:alpha", { val: Math.round((1 - transparency) * OPAQUE) });
  return nest("a:solidFill", tag("a:srgbClr", { val: colour.slice(1) }, alpha));
}

export function fillIn(element?: Element): string | undefined {
  const { val } = attributesOf(element, "solidFill/srgbClr");
  return val && `#${val.toUpperCase()}`;
}

const OFFICE_COLOURS = ["#4472C4", "#ED7D31", "#A5A5A5", "#FFC000", "#5B9BD5", "#70AD47"];

export function seriesColour({ chartType, fill, lineColor }: Series, index: number): string {
  const own = chartType === "ColumnClustered" ? fill : lineColor;
  return own ?? OFFICE_COLOURS[index % OFFICE_COLOURS.length] ?? "";
}

/** The space between columns, as a percentage of one's width. */
export const seriesGap = (series?: Series): number => series?.gapWidth ?? 150;

export const seriesWeight = (series: Series): number => series.lineWeight ?? 2.25;
