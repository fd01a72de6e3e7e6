import type { JSX } from "preact";
import { decimalsOf, intervalOf, intervalWords, type Estimate } from "../../core/sheets/estimates";
import { figure } from "../../core/odds/words";
import { plural } from "../../core/text/english";
import { Projectable } from "../controls/charts/Projectable";
import { powersAxis, roundAxis } from "../controls/charts/axis";
import { Plot, PLOT } from "../controls/charts/Plot";

interface RunningMeanProps {
  readonly settling: readonly Estimate[];
  readonly exactMean: number;
  /** For a child: no interval, and games evenly spaced. */
  readonly isPlain?: boolean;
}

/** The mean after each number of games, within the confidence interval that it then had. */
export function RunningMean({ settling, exactMean, isPlain }: RunningMeanProps): JSX.Element {
  const latest = settling.at(-1);
  const games = latest?.games ?? 1;
  const across = isPlain ? roundAxis(0, Math.max(5, games)) : powersAxis(games);
  const [mean, Mean] = isPlain ? ["average", "Average"] : ["mean", "Mean"];
  const up = roundAxis(0, Math.max(2 * exactMean, ...settling.map((each) => each.meanRolls)), 5);
  const x = (games: number): number => PLOT.width * across.along(games);
  const y = (rolls: number): number => PLOT.height * (1 - up.along(rolls));
  const point = (games: number, rolls: number): string =>
    `${x(games).toFixed(1)},${y(rolls).toFixed(1)}`;
  const edge = (end: 0 | 1): string[] =>
    settling.flatMap((each) => {
      const interval = !isPlain && intervalOf(each);
      return interval ? [point(each.games, interval[end])] : [];
    });
  const landmarks = settling.filter((each) => each === latest || /^10*$/.test(String(each.games)));

  return (
    <Projectable title={`The ${mean} settles as games are added`}>
      <Plot
        label={`Chart of the ${mean} so far, against the exact ${figure(exactMean)}. ${landmarks.map((each) => tellEstimate(each, exactMean, isPlain)).join(" ")}`}
        xTitle={isPlain ? "Games played" : "Games played (log scale)"}
        yTitle={`${Mean} rolls`}
        xTicks={across.ticks}
        yTicks={up.ticks}
      >
        <polygon class="plot-band" points={[...edge(0), ...edge(1).reverse()].join(" ")} />
        <line class="plot-exact" x2={PLOT.width} y1={y(exactMean)} y2={y(exactMean)} />
        <polyline
          class="plot-mean"
          points={settling.map(({ games, meanRolls }) => point(games, meanRolls)).join(" ")}
        />
        {latest && (
          <circle class="plot-dot" cx={x(latest.games)} cy={y(latest.meanRolls)} r={2.5} />
        )}
      </Plot>
      <p class="plot-key hint">
        <span class="mean">{Mean} so far</span>
        {!isPlain && <span class="band">95% interval</span>}
        <span class="exact dashed">Exact {mean}</span>
      </p>
      {!isPlain && (
        <p class="hint">
          The band is the 95% confidence interval after each number of games: the
          mean&nbsp;±&nbsp;t&nbsp;×&nbsp;sd&nbsp;÷&nbsp;√games.
        </p>
      )}
    </Projectable>
  );
}

function tellEstimate(estimate: Estimate, exactMean: number, isPlain?: boolean): string {
  const mean = figure(estimate.meanRolls, decimalsOf(estimate, exactMean));
  const interval =
    !isPlain && intervalOf(estimate)
      ? `, with an interval of ${intervalWords(estimate, exactMean)}`
      : "";
  return `After ${plural(estimate.games, "game")}: ${mean}${interval}.`;
}
