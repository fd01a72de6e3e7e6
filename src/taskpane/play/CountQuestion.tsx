import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OFF_BOARD } from "../../core/game/board";
import type { Pane } from "../app/pane";
import type { Question } from "../../session/counting";
import { Button, Field, Form } from "../controls/parts";

export function CountQuestion({
  pane,
  question,
}: {
  readonly pane: Pane;
  readonly question: Question;
}): JSX.Element {
  const { counting } = pane.performer;
  const [typed, setTyped] = useState("");
  const answer = (): void => {
    if (/^\s*\d+\s*$/.test(typed)) counting.answer(Number(typed));
    setTyped("");
  };
  const where = question.from === OFF_BOARD ? "at the start" : `on ${question.from}`;
  return (
    <Form class="card stack counting" onSubmit={answer}>
      <Field
        first
        kind="number"
        label={`You are ${where}. Count on ${question.steps}. Where will you land?`}
        value={typed}
        maxLength={4}
        onInput={setTyped}
      />
      <p role="status">{question.hint}</p>
      <div class="row">
        <Button onPress={() => counting.answer(null)}>Show me</Button>
        <Button kind="primary" submits>
          Check
        </Button>
      </div>
    </Form>
  );
}

/** The hops, as they are counted out. */
export function CountedOut({ pane }: { readonly pane: Pane }): JSX.Element | null {
  const { remark, counted } = pane.performer.counting;
  if (!remark.value) return null;
  return (
    <div class="counted">
      <p role="alert">{remark.value}</p>
      <ol class="bare-list">
        {counted.value.map((square, hop) => (
          <li key={hop}>
            <span class="hint">hop {hop + 1}</span> {square}
          </li>
        ))}
      </ol>
    </div>
  );
}
