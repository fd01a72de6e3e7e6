import type { JSX } from "preact";
import { plural } from "../../core/text/english";
import { percent } from "../../core/odds/words";
import type { Bin } from "../../core/sheets/bins";
import { Projectable } from "../controls/charts/Projectable";
import { Plot, PLOT } from "../controls/charts/Plot";

interface HistogramProps {
  readonly bins: readonly Bin[];
  /** The share of the games played in each bin. Without it, the bars are the exact chances. */
  readonly shares?: readonly number[];
  readonly hidesCurve?: boolean;
}

const LABELS = 5;

/** The lengths of games: as bars, or as a curve over the bars of an experiment. */
export function Histogram({ bins, shares, hidesCurve }: HistogramProps): JSX.Element {
  const chances = bins.map(({ chance }) => chance);
  const bars = shares ?? chances;
  // In steps that the exact curve sets, so that the axis holds still while the bars settle.
  const highest = Math.max(...(hidesCurve ? bars : chances));
  const hasCurve = shares && !hidesCurve;
  const step = 0.02 * Math.ceil(highest / 0.08);
  const top = Math.min(1, step * Math.ceil(Math.max(1.1 * highest, ...bars) / step));
  const pitch = PLOT.width / bins.length;
  const y = (share: number): number => PLOT.height * (1 - share / top);
  const every = [1, 2, 4, 5, 10].find((each) => each * LABELS >= bins.length) ?? 10;
  const peak = bins[bars.indexOf(Math.max(...bars))];

  return (
    <Projectable title={shares ? "How long the games were" : "How long a game is likely to be"}>
      <Plot
        label={`Histogram of the rolls in a game. The tallest bar is ${peak?.label} rolls, with ${percent(Math.max(...bars))} of games.`}
        xTitle="Rolls in a game"
        xTicks={bins.flatMap(({ low }, index) =>
          index % every === 0
            ? [[index / bins.length, (low - 1).toLocaleString("en")] as const]
            : [],
        )}
        yTicks={[0, 0.5, 1].map((at) => [at, percent(at * top, 0)])}
      >
        {bars.map((share, index) => (
          <rect
            class="plot-bar"
            x={(index + 0.08) * pitch}
            y={y(share)}
            width={0.84 * pitch}
            height={PLOT.height - y(share)}
          >
            <title>{`${bins[index]?.label} rolls: ${percent(share)}`}</title>
          </rect>
        ))}
        {hasCurve && (
          <polyline
            class="plot-curve"
            points={chances
              .map((chance, index) => `${(index + 0.5) * pitch},${y(chance)}`)
              .join(" ")}
          />
        )}
      </Plot>
      {hasCurve && (
        <p class="plot-key hint">
          <span>Games played</span>
          <span class="exact">Exact curve</span>
        </p>
      )}
      <p class="hint">
        Each bar is {plural(bins[0]?.high ?? 1, "roll")} wide, but the last holds every game of{" "}
        {bins.at(-1)?.low.toLocaleString("en")} or more.
      </p>
    </Projectable>
  );
}
