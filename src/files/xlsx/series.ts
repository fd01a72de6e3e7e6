import type { Series } from "./book";

const OFFICE_COLOURS = ["#4472C4", "#ED7D31", "#A5A5A5", "#FFC000", "#5B9BD5", "#70AD47"];

export function seriesColour({ chartType, fill, lineColor }: Series, index: number): string {
  const own = chartType === "ColumnClustered" ? fill : lineColor;
  return own ?? OFFICE_COLOURS[index % OFFICE_COLOURS.length] ?? "";
}

/** The space between columns, as a percentage of one's width. */
export const seriesGap = (series?: Series): number => series?.gapWidth ?? 150;

export const seriesWeight = (series: Series): number => series.lineWeight ?? 2.25;
