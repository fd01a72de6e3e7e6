import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Question } from "../../../core/quiz/question";
import type { SharedBoard } from "../../../core/storage/link";
import { say } from "../../../core/text/say";
import { withQuizDefaults } from "../../../session/edit-document";
import { Button, Screen } from "../../../ui/controls/parts";
import { QuestionSample } from "../../../ui/questions/QuestionList";
import { withAsking } from "../document";
import type { PageParts } from "../parts";
import { QuestionForm } from "./QuestionForm";
import "./writing.css";

const SHOWN_AT_FIRST = 200;

/** The page's questions, to add to, mend, put in order and delete. Each step is stored at once. */
export function WriteQuestions({
  onClose,
  ...parts
}: PageParts & { readonly onClose: () => void }): JSX.Element {
  const { doc, notice } = parts;
  const questions = doc.questions.value;
  const [editing, edit] = useState<Question | null>(null);
  const [undos, setUndos] = useState<readonly SharedBoard[]>([]);
  const [added, setAdded] = useState({ count: 0, topic: "" });
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  useLayoutEffect(() => {
    const form = editing ? "li > .question-form" : ".question-form";
    if (editing || added.count > 0) document.querySelector<HTMLElement>(`${form} input`)?.focus();
  }, [editing, added]);

  const store = (changed: readonly Question[], then?: () => void): Promise<void> =>
    notice.attempt(() =>
      withQuizDefaults(parts, async () => {
        const before = doc.board.peek();
        const { setup } = before;
        const unasked = {
          setup: { ...setup, rules: { ...setup.rules, ask: "never" as const } },
          questions: [],
        };
        doc.change(changed.length > 0 ? withAsking({ setup, questions: changed }) : unasked, false);
        setUndos([...undos, before]);
        then?.();
      }),
    );
  const undo = (): void => {
    doc.change(undos.at(-1) ?? {}, false);
    setUndos(undos.slice(0, -1));
  };
  const add = (question: Question): Promise<void> =>
    store([...questions, question], () =>
      setAdded({ count: added.count + 1, topic: question.topic }),
    );
  const without = (question: Question): Question[] => questions.filter((each) => each !== question);
  const move = (question: Question, to: number): void => {
    const others = without(question);
    void store([...others.slice(0, to), question, ...others.slice(to)]);
  };

  const row = (question: Question, at: number): JSX.Element => {
    const number = at + 1;
    if (question === editing) {
      const keep = (mended: Question): Promise<void> =>
        store(
          questions.map((each) => (each === question ? mended : each)),
          () => edit(null),
        );
      return <QuestionForm question={question} onDone={keep} onCancel={() => edit(null)} />;
    }
    const label = (step: string): string => say("questionStep", { step, number });
    return (
      <>
        <dl class="question-samples">
          <QuestionSample question={question} roll={at} />
        </dl>
        <div class="question-steps">
          <Button kind="quiet" icon="pencil" label={label("edit")} onPress={() => edit(question)} />
          <Button
            kind="quiet"
            icon="more"
            repeats
            label={label("up")}
            disabled={at === 0}
            onPress={() => move(question, at - 1)}
          />
          <Button
            kind="quiet"
            icon="down"
            repeats
            label={label("down")}
            disabled={number === questions.length}
            onPress={() => move(question, at + 1)}
          />
          <Button
            kind="quiet"
            icon="bin"
            label={label("delete")}
            onPress={() => void store(without(question))}
          />
        </div>
      </>
    );
  };

  const blank = { text: "", answer: "", wrong: [], square: null, topic: added.topic };
  return (
    <>
      <Screen title={say("writeQuestions")} onClose={onClose}>
        <QuestionForm key={added.count} isNew question={blank} onDone={add} />
        <h2 aria-live="polite">{say("questionCount", { count: questions.length })}</h2>
        <ol class="bare-list written">
          {questions.slice(0, most).map((question, at) => (
            <li key={question}>{row(question, at)}</li>
          ))}
        </ol>
        {questions.length > most && (
          <Button onPress={() => setMost(Infinity)}>{say("showAllQuestions")}</Button>
        )}
      </Screen>
      <div class="foot row">
        <Button icon="undo" disabled={undos.length === 0} onPress={undo}>
          {say("undo")}
        </Button>
        <Button onPress={onClose}>{say("done")}</Button>
      </div>
    </>
  );
}
