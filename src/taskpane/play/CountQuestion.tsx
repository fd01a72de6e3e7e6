import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../core/text/say";
import type { Uses } from "../app/pane";
import type { Question } from "../../session/counting";
import { Button, Field, Form } from "../controls/parts";

export function CountQuestion({
  animator: { counting },
  question,
}: Uses<"animator"> & { readonly question: Question }): JSX.Element {
  const [typed, setTyped] = useState("");
  const answer = (): void => {
    if (/^\s*\d+\s*$/.test(typed)) counting.answer(Number(typed));
    setTyped("");
  };
  return (
    <Form class="card stack counting" onSubmit={answer}>
      <Field
        first
        kind="number"
        label={say("countQuestion", { square: question.from, steps: question.steps })}
        value={typed}
        maxLength={4}
        onInput={setTyped}
      />
      <p role="status">{question.hint}</p>
      <div class="row">
        <Button onPress={() => counting.answer(null)}>{say("showMe")}</Button>
        <Button kind="primary" submits>
          {say("check")}
        </Button>
      </div>
    </Form>
  );
}

/** The hops, as they are counted out. */
export function CountedOut({ animator }: Uses<"animator">): JSX.Element | null {
  const { remark, counted } = animator.counting;
  if (!remark.value) return null;
  return (
    <div class="counted">
      <p role="alert">{remark.value}</p>
      <ol class="bare-list">
        {counted.value.map((square, hop) => (
          <li key={hop}>
            <span class="hint">{say("hop", { number: hop + 1 })}</span> {square}
          </li>
        ))}
      </ol>
    </div>
  );
}
