import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_SEED } from "../../core/game/random";
import { figure } from "../../core/odds/words";
import { plural } from "../../core/text/english";
import { Button, Field, Form } from "../controls/parts";
import type { PageProps } from "./classroom";
import { MOST_GAMES, type Experiment, type Theory } from "./experiment";
import { typedWhole } from "../controls/numbers";

export interface ExperimentProps extends PageProps {
  /** Null while the board on the sheet has no exact curve. */
  readonly theory: Theory | null;
}

const STEPS = [1, 10, 1000];
/** Cancel turns into Start again by itself, and a press that was just too late must not end the run. */
const LATE_PRESS_MS = 600;

export function order(
  { classroom, theory }: ExperimentProps,
  work: (experiment: Experiment, theory: Theory) => Promise<void>,
): void {
  if (theory) void classroom.parts.notice.attempt(() => work(classroom.experiment, theory));
}

/** They stay in view, so that any chart can be watched as games are added. */
export function Controls(props: ExperimentProps): JSX.Element {
  const { experiment } = props.classroom;
  const [run, goal] = [experiment.run.value, experiment.goal.value];
  const isRunning = experiment.isRunning.value;
  const isWatching = !!experiment.replay.view.value?.step;
  const games = run?.summary.games ?? 0;
  const played = run ? plural(games, "game") : "No games yet";
  const [isSettled, setSettled] = useState(!isRunning);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(!isRunning), isRunning ? 0 : LATE_PRESS_MS);
    return () => clearTimeout(timer);
  }, [isRunning]);
  return (
    <div class="experiment-controls">
      <div class="row">
        {STEPS.map((step) => (
          <Button
            key={step}
            kind="primary"
            repeats
            label={`+${plural(step, "game")}`}
            disabled={!props.theory}
            onPress={() => order(props, (each, on) => each.add(on, step))}
          >
            +{figure(step, 0)}
          </Button>
        ))}
      </div>
      <div class="experiment-count">
        <h2>{run && experiment.wasStopped.value ? `Stopped after ${played}` : played}</h2>
        <Button
          disabled={!isRunning && !(run && isSettled)}
          onPress={() => (isRunning ? experiment.cancel() : experiment.newRun())}
        >
          {isWatching ? "Skip" : isRunning ? "Cancel" : "Start again"}
        </Button>
      </div>
      {experiment.isPreparing && <progress aria-label="Getting the board ready" />}
      {goal !== null && <progress aria-label="Games played" max={goal} value={games} />}
    </div>
  );
}

export function WholeRun(props: ExperimentProps & { onStart(): void }): JSX.Element {
  const [gamesText, setGames] = useState("1,000");
  const [seedText, setSeed] = useState("");
  const [error, setError] = useState<string | null>(null);
  const isReady = !!props.theory && !props.classroom.experiment.isRunning.value;

  const start = (): void => {
    const games = typedWhole(gamesText, 1, MOST_GAMES);
    const seed = typedWhole(seedText, 0, MAX_SEED);
    if (games === null) {
      return setError(`Games: type a whole number from 1 to ${figure(MOST_GAMES, 0)}.`);
    }
    if (seed === null && seedText.trim()) {
      return setError(`Seed: type a whole number from 0 to ${figure(MAX_SEED, 0)}, or nothing.`);
    }
    setError(null);
    if (!isReady) return;
    order(props, (experiment, theory) => experiment.start(theory, games, seed));
    props.onStart();
  };

  return (
    <Form class="card stack" onSubmit={start}>
      <h2>A new run of any size</h2>
      <div class="row">
        <Field label="Games" kind="number" value={gamesText} onInput={setGames} />
        <Field label="Seed (optional)" kind="number" value={seedText} onInput={setSeed} />
      </div>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      <Button submits disabled={!isReady}>
        Run the experiment
      </Button>
    </Form>
  );
}
