import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { assumptionWords, figure } from "../../core/odds/words";
import { warningWords } from "../../core/sheets/words";
import { TableProblems } from "../controls/Problems";
import { Button, Field, Form, Switch } from "../controls/parts";
import type { PageProps } from "./classroom";
import type { Odds } from "./live-figures";
import { decimalsBetween, typedNumber } from "../controls/numbers";
import { Working } from "../controls/charts/Working";

/** The board's mean length and how the last edit changed it, or the question in its place. */
export function Headline({ classroom }: PageProps): JSX.Element | null {
  const { figures } = classroom;
  const { setup, latest, current, progress, isStopped } = figures;
  if (!setup.value) return null;
  const odds = latest.value;
  const warning = !classroom.isHidden.value && odds && warningWords(odds.analysis);
  const assumed = assumptionWords(setup.value.rules);
  const guess = classroom.parts.prediction.guess.value;
  return (
    <>
      <div class="card headline" role="status" aria-busy={!current.value && !isStopped.value}>
        {classroom.isHidden.value ? (
          <p>How many rolls does one piece need, on average?</p>
        ) : (
          <Mean odds={odds} isStopped={isStopped.value} />
        )}
        {guess && !classroom.isHidden.value && (
          <p>We guessed {guess.rolls.toLocaleString("en")}.</p>
        )}
        {warning && <p class="warning">{warning}</p>}
      </div>
      {assumed && <p class="hint">{assumed}</p>}
      <Working progress={progress.value} onStop={() => figures.stop()} />
      {isStopped.value && <Button onPress={() => figures.start()}>Work it out</Button>}
      {classroom.isHidden.value && <GuessForm classroom={classroom} />}
    </>
  );
}

function Mean(props: { readonly odds: Odds | null; readonly isStopped: boolean }): JSX.Element {
  const { odds, isStopped } = props;
  if (!odds) return <p>{isStopped ? "Stopped." : "Working it out…"}</p>;
  const { meanBefore, analysis } = odds;
  if (!analysis.rolls) return <p class="headline-figure">No average</p>;
  const { mean } = analysis.rolls;
  const decimals = meanBefore === null ? undefined : decimalsBetween(meanBefore, mean);
  return (
    <>
      <p class="headline-figure">
        {meanBefore !== null && decimals && (
          <span class="before">{figure(meanBefore, decimals)} → </span>
        )}
        <span class="now">{figure(mean, decimals)} rolls</span>
      </p>
      <p class="hint">on average, for one piece to finish</p>
    </>
  );
}

function GuessForm({ classroom }: PageProps): JSX.Element {
  const [text, setText] = useState("");
  const [error, setError] = useState<string | null>(null);
  const reveal = (): void => {
    const rolls = typedNumber(text, 1, Infinity);
    const setup = classroom.figures.setup.value;
    if (rolls === null) return setError("Type a number of rolls, such as 25.");
    if (setup) classroom.parts.prediction.guess.value = { setup, rolls };
  };
  return (
    <Form onSubmit={reveal}>
      <Field label="Our guess" kind="number" value={text} error={error} onInput={setText} />
      <Button kind="primary" submits>
        Show the answer
      </Button>
    </Form>
  );
}

export function PredictSwitch({ classroom }: PageProps): JSX.Element {
  return (
    <Switch
      label="Predict first"
      hint="Hides the answer until you guess."
      checked={classroom.parts.prediction.isOn.value}
      onChange={(predictFirst) => classroom.parts.preferences.set({ predictFirst })}
    />
  );
}

/** What is wrong on the sheet, and which board the figures are then for. */
export function SheetProblems({ classroom: { parts } }: PageProps): JSX.Element {
  const { reading, lastGood } = parts.doc;
  const isBroken = reading.value?.setup === null && lastGood.value !== null;
  return (
    <>
      <TableProblems {...parts} />
      {isBroken && <p class="hint">Until then, the classroom uses the last good board.</p>}
    </>
  );
}
