import type { ComponentChildren, JSX } from "preact";
import "./plot.css";

/** The area inside the axes, in which children draw. */
export const PLOT = { width: 218, height: 112 } as const;

const MARGIN = { left: 36, top: 8, right: 20, bottom: 36 };

/** How far along its axis, from 0 to 1, and its text. */
export type Tick = readonly [at: number, text: string];

interface PlotProps {
  /** What the chart shows, for those who cannot see it. */
  readonly label: string;
  readonly xTitle: string;
  readonly yTitle?: string;
  readonly xTicks: readonly Tick[];
  readonly yTicks: readonly Tick[];
  readonly children: ComponentChildren;
}

export function Plot(props: PlotProps): JSX.Element {
  const { label, xTitle, yTitle, xTicks, yTicks, children } = props;
  const { width, height } = PLOT;
  const { left, right, bottom } = MARGIN;
  const top = MARGIN.top + (yTitle ? 14 : 0);
  const box = [-left, -top, left + width + right, top + height + bottom];
  return (
    <svg class="plot" viewBox={box.join(" ")} role="img" aria-label={label}>
      {yTitle && (
        <text x={-left + 2} y={-12}>
          {yTitle}
        </text>
      )}
      {yTicks.map(([at, text]) => (
        <g transform={`translate(0 ${height * (1 - at)})`}>
          <line class="plot-grid" x2={width} />
          <text x={-5} y={4} text-anchor="end">
            {text}
          </text>
        </g>
      ))}
      {children}
      {xTicks.map(([at, text]) => (
        <g transform={`translate(${width * at} ${height})`}>
          <line class="plot-tick" y2={4} />
          <text y={16} text-anchor="middle">
            {text}
          </text>
        </g>
      ))}
      <text x={width / 2} y={height + bottom - 4} text-anchor="middle">
        {xTitle}
      </text>
    </svg>
  );
}
