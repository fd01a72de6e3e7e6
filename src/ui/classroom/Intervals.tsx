import type { ComponentChildren, JSX } from "preact";
import {
  FEW_GAMES,
  holds,
  intervalOf,
  intervalWords,
  type Estimate,
} from "../../core/sheets/estimates";
import { figure, percent } from "../../core/odds/words";
import { Projectable } from "../controls/charts/Projectable";
import { Button } from "../controls/parts";
import { roundAxis } from "../controls/charts/axis";
import { FigureTable } from "../controls/charts/FigureTable";
import { Plot, PLOT } from "../controls/charts/Plot";

interface StackProps {
  readonly runs: readonly Estimate[];
  readonly exactMean: number;
}

interface IntervalsProps extends StackProps {
  /** Null if there are no earlier runs. */
  readonly onClear: (() => void) | null;
  readonly children: ComponentChildren;
}

const ROWS = { min: 6, max: 25 };

/** Each run's confidence interval, against the exact mean that about 19 in 20 should hold. */
export function Intervals(props: IntervalsProps): JSX.Element {
  const { exactMean } = props;
  const runs = props.runs.filter(intervalOf);
  const shown = runs.slice(-ROWS.max);
  const held = runs.filter((run) => holds(run, exactMean)).length;
  const tally = `${figure(held, 0)} of ${figure(runs.length, 0)} (${percent(held / runs.length, 0)})`;
  return (
    <section class="card stack">
      <h2>Run after run</h2>
      {props.children}
      {runs.length === 0 ? (
        <p>A run’s interval appears here once it has two games of different lengths.</p>
      ) : (
        <Projectable title="Each run’s 95% confidence interval">
          <Stack runs={shown} exactMean={exactMean} />
          <p class="plot-key hint">
            <span class="mean">Holds it</span>
            <span class="miss">Misses</span>
            <span class="exact dashed">Exact mean</span>
          </p>
          <p class="hint">
            Intervals that hold the exact mean: <b>{tally}</b>. Expect about 19 in 20
            {runs.some(({ games }) => games < FEW_GAMES) && ", and fewer of very short runs"}.
            {shown.length < runs.length && ` The last ${shown.length} are drawn.`}
          </p>
        </Projectable>
      )}
      {runs.length > 0 && (
        <FigureTable
          title="The intervals as a table"
          head={["Games", "95% interval", "Holds?"]}
          rows={shown.map((run) => [
            figure(run.games, 0),
            intervalWords(run, exactMean),
            holds(run, exactMean) ? "yes" : "no",
          ])}
        />
      )}
      {props.onClear && <Button onPress={props.onClear}>Clear the earlier runs</Button>}
    </section>
  );
}

function Stack({ runs, exactMean }: StackProps): JSX.Element {
  const misses = runs.filter((run) => !holds(run, exactMean)).length;
  // The interval of two or three games can be so wide that it would squash the rest.
  const reach = Math.max(
    ...runs.map(
      ({ meanRolls, margin }) => Math.abs(meanRolls - exactMean) + Math.min(margin, exactMean),
    ),
  );
  const across = roundAxis(Math.max(0, exactMean - reach), exactMean + reach);
  const x = (rolls: number): number => PLOT.width * across.along(rolls);
  const pitch = PLOT.height / Math.max(ROWS.min, runs.length);
  return (
    <Plot
      label={`Chart of each run’s interval. Of the ${runs.length} drawn, ${misses} ${misses === 1 ? "misses" : "miss"} the exact mean, ${figure(exactMean)}.`}
      xTitle="Mean rolls"
      yTitle="Runs, the latest lowest"
      xTicks={across.ticks}
      yTicks={[[0, ""]]}
    >
      {runs.map((run, row) => {
        const { meanRolls, margin } = run;
        const isMiss = !holds(run, exactMean);
        return (
          <g
            class={isMiss ? "plot-interval plot-miss" : "plot-interval"}
            transform={`translate(0 ${(row + 0.5) * pitch})`}
          >
            <line x1={x(meanRolls - margin)} x2={x(meanRolls + margin)} />
            <circle cx={x(meanRolls)} r={Math.min(3, 0.42 * pitch)} />
            {isMiss && <path d="M-14-3l6 6m0-6l-6 6" />}
          </g>
        );
      })}
      <line class="plot-exact" x1={x(exactMean)} x2={x(exactMean)} y1={-4} y2={PLOT.height} />
    </Plot>
  );
}
