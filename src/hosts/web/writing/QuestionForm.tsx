import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { times } from "../../../core/art/svg";
import { MAX_QUESTION_LENGTH, MAX_WRONG_ANSWERS, type Question } from "../../../core/quiz/question";
import { say } from "../../../core/text/say";
import { Maths } from "../../../ui/controls/Maths";
import { Button, Field, Form, Switch } from "../../../ui/controls/parts";

interface QuestionFormProps {
  readonly question: Question;
  readonly isNew?: boolean;
  readonly onDone: (question: Question) => void;
  readonly onCancel?: () => void;
}

const filled = (texts: readonly string[]): string[] => [
  ...new Set(texts.map((text) => text.trim()).filter(Boolean)),
];

export function QuestionForm({
  question,
  isNew,
  onDone,
  onCancel,
}: QuestionFormProps): JSX.Element {
  const [draft, setDraft] = useState(question);
  const [isPrompt, setPrompt] = useState(!isNew && !question.answer);
  const [wasRefused, setRefused] = useState(false);
  const change = (changes: Partial<Question>): void => setDraft({ ...draft, ...changes });

  const submit = (): void => {
    const [text, answer] = [draft.text.trim(), isPrompt ? "" : draft.answer.trim()];
    if (!text || !(answer || isPrompt)) return setRefused(true);
    const [wrong = [], also = []] = [draft.wrong, draft.also ?? []].map((texts) =>
      isPrompt ? [] : filled(texts).filter((each) => each !== answer),
    );
    const place = wrong.length === question.wrong.length ? question.place : undefined;
    const extras = { ...(also.length > 0 && { also }), ...(place !== undefined && { place }) };
    onDone({ text, answer, wrong, ...extras, square: draft.square, topic: draft.topic.trim() });
  };
  const field = (name: "text" | "answer" | "topic", label: string): JSX.Element => (
    <Field
      first={name === "text"}
      label={label}
      value={draft[name]}
      maxLength={MAX_QUESTION_LENGTH}
      error={wasRefused && name !== "topic" && !draft[name].trim() ? say("fillThisIn") : null}
      onInput={(typed) => change({ [name]: typed })}
    />
  );
  // There is always an empty one to go on in.
  const fields = (name: "wrong" | "also", labelOf: (number: number) => string): JSX.Element[] => {
    const texts = draft[name] ?? [];
    const count = Math.max(
      texts.length,
      Math.min(MAX_WRONG_ANSWERS, texts.findLastIndex(Boolean) + 2),
    );
    return times(count, (at) => (
      <Field
        key={`${name} ${at}`}
        label={labelOf(at + 1)}
        value={texts[at] ?? ""}
        maxLength={MAX_QUESTION_LENGTH}
        onInput={(typed) => change({ [name]: Object.assign([...texts], { [at]: typed }) })}
      />
    ));
  };

  return (
    <Form class="card stack question-form" onSubmit={submit}>
      {field("text", say("question"))}
      {/[/^\\]/.test(draft.text) && (
        <p dir="auto" aria-hidden="true">
          <Maths text={draft.text} />
        </p>
      )}
      {!isPrompt && field("answer", say("answer"))}
      <details open={!isNew}>
        <summary>{say("choicesAndTopic")}</summary>
        <div class="stack">
          {!isPrompt && fields("wrong", (number) => say("wrongAnswerNumber", { number }))}
          {!isPrompt && fields("also", (number) => say("alsoRightNumber", { number }))}
          {field("topic", say("topic"))}
          <Switch label={say("youJudge")} checked={isPrompt} onChange={setPrompt} />
        </div>
      </details>
      <div class="row">
        {onCancel && <Button onPress={onCancel}>{say("cancel")}</Button>}
        <Button kind="primary" submits>
          {say(isNew ? "addQuestion" : "keepChange")}
        </Button>
      </div>
    </Form>
  );
}
