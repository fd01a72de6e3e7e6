import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidy } from "../../core/text/tidy";
import { say } from "../../core/text/say";
import type { SquareToCount } from "../../session/counting";
import { focusScreen } from "../controls/focus";
import { Button, Field, Form } from "../controls/parts";

export function CountQuestion({
  question,
  onAnswer,
}: {
  readonly question: SquareToCount;
  /** Null asks to be shown. */
  readonly onAnswer: (square: number | null) => void;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  const answer = (): void => {
    const isNumber = /^\d+$/.test(tidy(typed));
    setRefused(!isNumber);
    focusScreen();
    // Selected, so that what is typed next takes its place.
    if (!isNumber) return document.querySelector<HTMLInputElement>(".counting input")?.select();
    onAnswer(Number(tidy(typed)));
    setTyped("");
  };
  const label = say("countQuestion", { square: question.from, steps: question.steps });
  // The focus in a field would bring up a keyboard, over the board that is to be tapped.
  const isTouched = matchMedia("(pointer: coarse)").matches;
  return (
    <Form class="card counting" onSubmit={answer}>
      {isTouched && (
        <p class="unseen" tabIndex={-1} data-first>
          {label}
        </p>
      )}
      <Field
        first={!isTouched}
        kind="number"
        label={label}
        value={typed}
        maxLength={20}
        onInput={setTyped}
      />
      <p role="status">{isRefused ? say("countInDigits") : question.hint}</p>
      <Button kind="primary" submits>
        {say("check")}
      </Button>
      <Button onPress={() => onAnswer(null)}>{say("showMe")}</Button>
    </Form>
  );
}

/** The hops, as they are tapped or counted out. */
export function CountedOut({
  remark,
  squares,
}: {
  readonly remark: string;
  readonly squares: readonly number[];
}): JSX.Element | null {
  if (!remark && squares.length === 0) return null;
  return (
    <div class="counted">
      <p role="alert">{remark}</p>
      <ol class="bare-list">
        {squares.map((square, hop) => (
          <li key={hop}>
            <span class="hint">{say("hop", { number: hop + 1 })}</span> {square}
          </li>
        ))}
      </ol>
    </div>
  );
}
