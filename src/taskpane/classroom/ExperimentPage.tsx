import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEED } from "../../core/game/random";
import { plural } from "../../core/text/english";
import { decimalsFor, figure, NO_EFFECT } from "../../core/odds/words";
import { countInBins } from "../../core/classroom/bins";
import { experimentPlan } from "../../core/classroom/experiment";
import { Button, Field, Form } from "../controls/parts";
import { GAME_LIMITS, type ExperimentRun } from "./experiment";
import { FactList } from "./FactList";
import { Headline, PredictSwitch, type PageProps } from "./Headline";
import { Histogram } from "./Histogram";
import { typedWhole } from "./numbers";

/** Lengths are skewed, so the interval of fewer games than this misses more often than it should. */
const FEW_GAMES = 100;

export function ExperimentPage({ classroom }: PageProps): JSX.Element {
  const { figures, experiment, isHidden } = classroom;
  const run = experiment.run.value;
  const odds = figures.current.value;
  const needsHeadline = classroom.prediction.isOn.value || (odds && !odds.distribution);
  return (
    <>
      {needsHeadline && <Headline classroom={classroom} />}
      {!isHidden.value && <Order classroom={classroom} />}
      {!isHidden.value && run && <Outcome classroom={classroom} run={run} />}
      <PredictSwitch classroom={classroom} />
    </>
  );
}

function Order({ classroom: { parts, figures, experiment } }: PageProps): JSX.Element {
  const [gamesText, setGames] = useState(figure(experiment.run.peek()?.games ?? 1000, 0));
  const [seedText, setSeed] = useState("");
  const [error, setError] = useState<string | null>(null);
  const odds = figures.current.value;
  const isRunning = experiment.isRunning.value;

  const start = (): void => {
    const { min, max } = GAME_LIMITS;
    const games = typedWhole(gamesText, min, max);
    const seed = seedText.trim() ? typedWhole(seedText, 0, MAX_SEED) : parts.device.random();
    if (games === null)
      return setError(`Games: type a whole number from ${min} to ${figure(max, 0)}.`);
    if (seed === null) {
      return setError(`Seed: type a whole number from 0 to ${figure(MAX_SEED, 0)}, or nothing.`);
    }
    setError(null);
    if (!odds?.distribution || !odds.analysis.rolls) return;
    const { setup, distribution } = odds;
    const order = { setup, games, seed, distribution, exactMean: odds.analysis.rolls.mean };
    void parts.notice.attempt(() => experiment.start(order, !parts.device.prefersStillness()));
  };

  return (
    <Form onSubmit={isRunning ? () => experiment.cancel() : start}>
      <div class="row">
        <Field label="Games" kind="number" value={gamesText} onInput={setGames} />
        <Field label="Seed (optional)" kind="number" value={seedText} onInput={setSeed} />
      </div>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      <Button kind="primary" submits disabled={!isRunning && !odds?.distribution}>
        {isRunning ? "Cancel" : "Run the experiment"}
      </Button>
    </Form>
  );
}

function Outcome({ classroom, run }: PageProps & { readonly run: ExperimentRun }): JSX.Element {
  const { summary, exactMean, games } = run;
  const { meanRolls, margin } = summary;
  const isRunning = classroom.experiment.isRunning.value;
  const bins = countInBins(run.distribution, summary.histogram);
  const decimals = decimalsFor(margin);
  const interval = [meanRolls - margin, meanRolls + margin].map((end) => figure(end, decimals));
  const played = plural(summary.games, "game");

  return (
    <section class="card stack" aria-label="The experiment">
      <h2>{summary.games < games && !isRunning ? `Stopped after ${played}` : played}</h2>
      {isRunning && <progress aria-label="Games played" max={games} value={summary.games} />}
      <Histogram bins={bins} shares={bins.map((bin) => bin.games / summary.games)} />
      <FactList
        facts={[
          ["Mean rolls", `${figure(meanRolls, decimals)} ± ${figure(margin, decimals)}`],
          ["95% interval", interval.join(" to ")],
          ["Exact mean", figure(exactMean, decimals)],
          ["Shortest, longest", `${figure(summary.shortest, 0)} and ${figure(summary.longest, 0)}`],
          ["Seed", String(run.seed)],
        ]}
      />
      <p role="status">{!isRunning && verdict(run)}</p>
      {run.setup !== classroom.figures.setup.value && (
        <p class="warning">The board has changed since this experiment.</p>
      )}
      <Button
        disabled={isRunning}
        onPress={() => classroom.write((book) => book.show("experiment", experimentPlan(run)))}
      >
        Put it in the workbook
      </Button>
    </section>
  );
}

function verdict({ summary: { games, meanRolls, margin }, exactMean }: ExperimentRun): string {
  const often = games < FEW_GAMES ? ", and more often with so few games" : "";
  return Math.abs(meanRolls - exactMean) <= margin + NO_EFFECT
    ? "The exact mean lies inside the 95% confidence interval."
    : `The exact mean lies outside the 95% confidence interval, as happens in about 1 experiment in 20${often}.`;
}
