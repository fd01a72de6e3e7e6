import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { countInBins } from "../../core/sheets/bins";
import { boardLabel } from "../../core/sheets/board-label";
import { decimalsOf, intervalWords, verdictWords } from "../../core/sheets/estimates";
import { experimentPlan, type Trial } from "../../core/sheets/experiment";
import { assumptionWords, figure } from "../../core/odds/words";
import { Button } from "../controls/parts";
import { report } from "../controls/reports";
import type { PageProps } from "./classroom";
import { DiceCharts } from "./DiceCharts";
import { REPEATS, type Theory } from "./experiment";
import "./experiment.css";
import { Controls, order, WholeRun, type ExperimentProps } from "./ExperimentControls";
import { FactList } from "./cards";
import { Headline, PredictSwitch } from "./Headline";
import { Histogram } from "./Histogram";
import { Intervals } from "./Intervals";
import type { Odds } from "./live-figures";
import { ReplayBoard } from "./ReplayBoard";
import { RunningMean } from "./RunningMean";

export function ExperimentPage({ classroom }: PageProps): JSX.Element {
  const { figures, isHidden } = classroom;
  const odds = figures.current.value;
  const isHeldUp = figures.progress.value || figures.isStopped.value;
  const needsHeadline =
    classroom.parts.prediction.isOn.value || (odds ? !odds.distribution : isHeldUp);
  return (
    <>
      {needsHeadline && <Headline classroom={classroom} />}
      {!isHidden.value && <Bench classroom={classroom} theory={odds && theoryOf(odds)} />}
      <PredictSwitch classroom={classroom} />
    </>
  );
}

function theoryOf({ setup, distribution, analysis: { rolls } }: Odds): Theory | null {
  return distribution && rolls ? { setup, distribution, exactMean: rolls.mean } : null;
}

function Bench(props: ExperimentProps): JSX.Element {
  const { classroom, theory } = props;
  const { experiment, figures } = classroom;
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => () => experiment.replay.skip(), []);
  const [run, setup] = [experiment.run.value, figures.setup.value];
  const isStale = !!run && !!setup && boardLabel(run.setup) !== boardLabel(setup);
  const isRunning = experiment.isRunning.value;
  const measured = run ?? theory;
  const runs = measured ? experiment.runsOn(measured) : [];

  return (
    <div class="stack bench" ref={top}>
      <Controls {...props} />
      {isStale && (
        <p class="warning">The board has changed since this run. The next game starts a new one.</p>
      )}
      {runs.length === 0 && !isRunning && (
        <p class="hint">
          How many rolls does a game take? Press +1 to watch one piece play a game. Then add more
          games.
        </p>
      )}
      {run && assumptionWords(run.setup.rules) && (
        <p class="hint">{assumptionWords(run.setup.rules)}</p>
      )}
      <ReplayBoard replay={experiment.replay} />
      {run && <Average run={run} />}
      {run && <GameLengths run={run} />}
      {run && <DiceCharts dice={run.dice} rules={run.setup.rules} games={run.summary.games} />}
      <details
        class="deeper"
        open={experiment.showsDeeper.value}
        onToggle={({ currentTarget }) => (experiment.showsDeeper.value = currentTarget.open)}
      >
        <summary>How sure can we be?</summary>
        <div class="stack">
          {measured && <MeanSoFar run={run} exactMean={measured.exactMean} isRunning={isRunning} />}
          {measured && runs.length > 0 && (
            <Intervals
              runs={runs}
              exactMean={measured.exactMean}
              onClear={runs.length > (run ? 1 : 0) ? () => experiment.forgetEarlierRuns() : null}
            >
              <Button
                disabled={isRunning || isStale || !theory || (run?.summary.games ?? 0) < 2}
                onPress={() => order(props, (each, on) => each.repeat(on))}
              >
                {REPEATS} more runs like this
              </Button>
            </Intervals>
          )}
          <WholeRun {...props} onStart={() => top.current?.scrollIntoView({ block: "start" })} />
        </div>
      </details>
      {run && (
        <Button
          disabled={isRunning}
          onPress={() =>
            report(classroom.parts, (to) => to.write("experiment", experimentPlan(run)))
          }
        >
          {classroom.parts.reports.words.write}
        </Button>
      )}
    </div>
  );
}

function Average({ run: { summary, settling, exactMean } }: { run: Trial }): JSX.Element {
  return (
    <section class="card stack">
      <h2>The average so far: {figure(summary.meanRolls, 1)} rolls</h2>
      <RunningMean settling={settling} exactMean={exactMean} isPlain />
      <p>The more games you add, the nearer it tends to get to {figure(exactMean, 1)}.</p>
    </section>
  );
}

function MeanSoFar(props: {
  run: Trial | null;
  exactMean: number;
  isRunning: boolean;
}): JSX.Element {
  const { run, exactMean, isRunning } = props;
  const rolls = (mean: number): string =>
    figure(mean, run ? decimalsOf(run.summary, exactMean) : 1);
  return (
    <section class="card stack">
      <h2>The mean so far{run && `: ${rolls(run.summary.meanRolls)} rolls`}</h2>
      <RunningMean settling={run?.settling ?? []} exactMean={exactMean} />
      {run && (
        <FactList
          facts={[
            ["95% interval", intervalWords(run.summary, exactMean)],
            ["Exact mean", rolls(exactMean)],
            ["Seed", String(run.seed)],
          ]}
        />
      )}
      <p class={run ? "experiment-verdict" : undefined} role="status">
        {run && !isRunning && verdictWords(run.summary, exactMean)}
      </p>
    </section>
  );
}

function GameLengths({ run: { distribution, summary } }: { run: Trial }): JSX.Element {
  const bins = countInBins(distribution, summary.histogram);
  const extremes = `${figure(summary.shortest, 0)} and ${figure(summary.longest, 0)}`;
  return (
    <section class="card stack">
      <h2>How long the games were</h2>
      <Histogram bins={bins} shares={bins.map((bin) => bin.games / summary.games)} />
      <FactList facts={[["Shortest, longest", extremes]]} />
    </section>
  );
}
