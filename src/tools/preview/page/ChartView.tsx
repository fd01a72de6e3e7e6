import type { JSX } from "preact";
import type { Axis, Book, Caption, Chart, Series } from "../../../files/xlsx/book";
import { styleAt } from "../../../files/xlsx/cells";
import { seriesColour, seriesGap, seriesWeight } from "../../../files/xlsx/drawing-words";
import { shownText } from "../../../files/xlsx/shown";
import { pixels } from "./page-state";
import { boxCss } from "./Editor";
import { isNumber, scaleFor, valuesAt } from "./plot";

interface Frame {
  readonly x: (index: number) => number;
  readonly y: (value: number) => number;
  /** The width that each category has. */
  readonly band: number;
}

const CHARACTER = 7;
const LINE = 20;

const captionOf = ({ text, visible }: Caption): string => (visible ? text : "");

function tickText(book: Book, value: unknown, axis: Axis, source: Series["values"]): string {
  if (!isNumber(value)) return String(value ?? "");
  const sheet = book.sheets.find(({ id }) => id === source?.sheetId);
  const linked = sheet && source && styleAt(sheet, source.area.top, source.area.left).numberFormat;
  return shownText({ value }, axis.numberFormat ?? linked);
}

export function ChartView({ chart, book }: { chart: Chart; book: Book }): JSX.Element {
  const { series, categoryAxis, valueAxis } = chart;
  const data = series.map(({ values }) => valuesAt(book, values));
  const labels = valuesAt(book, series[0]?.categories);
  const count = Math.max(1, ...data.map(({ length }) => length));
  const scale = scaleFor(data.flat().filter(isNumber), valueAxis);
  const [title = "", across = "", upright = ""] = [
    chart.title,
    categoryAxis.title,
    valueAxis.title,
  ].map(captionOf);

  const width = pixels(chart.width);
  const height = pixels(chart.height) - (chart.legend.visible ? LINE + 6 : 0);
  const left = 52 + (upright ? LINE : 0);
  const top = title ? 2 * LINE : LINE;
  const bottom = height - LINE - 6 - (across ? LINE : 0);
  const band = (width - LINE - left) / count;
  const x = (index: number): number => left + (index + 0.5) * band;
  const y = (value: number): number =>
    bottom - ((Math.max(scale.low, value) - scale.low) / (scale.high - scale.low)) * (bottom - top);
  const labelAt = (index: number): string =>
    tickText(book, labels[index] ?? index + 1, categoryAxis, series[0]?.categories);
  const longest = labels.reduce<number>(
    (most, _, index) => Math.max(most, labelAt(index).length),
    3,
  );
  const every = categoryAxis.tickLabelSpacing ?? Math.ceil(((longest + 2) * CHARACTER) / band);
  const labelled = Array.from({ length: Math.ceil(count / every) }, (_, index) => index * every);

  return (
    <figure class="chart" data-chart={chart.name} style={boxCss(chart)}>
      <svg width={width} height={height} role="img" aria-label={title || chart.name}>
        <text class="title" x={width / 2} y={26}>
          {title}
        </text>
        <text x={(left + width) / 2} y={height - 8}>
          {across}
        </text>
        <text transform={`translate(18 ${(top + bottom) / 2}) rotate(-90)`}>{upright}</text>
        {scale.ticks.map((tick) => (
          <g key={tick}>
            {valueAxis.hasGridlines && (
              <line x1={left} x2={width - LINE} y1={y(tick)} y2={y(tick)} />
            )}
            <text class="value" x={left - 6} y={y(tick) + 4}>
              {tickText(book, tick, valueAxis, series[0]?.values)}
            </text>
          </g>
        ))}
        {labelled.map((index) => (
          <text key={index} x={x(index)} y={bottom + 16}>
            {labelAt(index)}
          </text>
        ))}
        {series.map((_, index) => drawSeries(series, index, data[index] ?? [], { x, y, band }))}
      </svg>
      {chart.legend.visible && (
        <figcaption>
          {series.map((each, index) => (
            <span key={index} style={{ "--series": seriesColour(each, index) }}>
              {each.name}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}

function drawSeries(
  all: readonly Series[],
  index: number,
  values: readonly unknown[],
  { x, y, band }: Frame,
): JSX.Element | null {
  const series = all[index];
  if (!series) return null;
  const colour = seriesColour(series, index);
  const points = values.flatMap((value, at) =>
    isNumber(value) ? [[x(at), y(value)] as const] : [],
  );
  const columns = all.filter(({ chartType }) => chartType === "ColumnClustered");
  if (!columns.includes(series)) {
    const thickness = pixels(seriesWeight(series));
    return (
      <polyline
        key={index}
        points={points.join(" ")}
        fill="none"
        stroke={colour}
        stroke-width={thickness}
      />
    );
  }
  const width = band / (columns.length + seriesGap(columns[0]) / 100);
  const offset = (columns.indexOf(series) - columns.length / 2) * width;
  const bars = points.map(
    ([centre, end]) => `M${centre + offset} ${y(0)}V${end}h${width}V${y(0)}z`,
  );
  return <path key={index} d={bars.join("")} fill={colour} />;
}
