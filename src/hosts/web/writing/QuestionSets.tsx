import { isEqual } from "es-toolkit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../core/game/players";
import {
  listQuestionSets,
  makeQuestionSet,
  QUESTION_SET_PREFIX,
  type QuestionSet,
} from "../../../core/storage/question-set";
import { isolate, say } from "../../../core/text/say";
import { withQuizDefaults } from "../../../session/edit-document";
import { freshId } from "../../../session/fresh-random";
import { Button, Field, Form } from "../../../ui/controls/parts";
import type { PageParts } from "../parts";
import "../../../ui/controls/saves.css";

/** Lists of questions that are kept by name, for any board in this browser. */
export function QuestionSets(parts: PageParts): JSX.Element | null {
  const { doc, store, notice, dialogs } = parts;
  const questions = doc.questions.value;
  const [sets, setSets] = useState<ReturnType<typeof listQuestionSets>>([]);
  const [typed, setTyped] = useState("");
  const list = async (): Promise<void> => setSets(listQuestionSets(await store.read()));
  useEffect(() => void notice.attempt(list), []);
  if (sets.length === 0 && questions.length === 0) return null;

  const agrees = (name: string, text: string, yes: string): Promise<boolean> =>
    dialogs.ask({ title: name, text, yes, no: say("keepIt") });
  const keep = async (): Promise<void> => {
    const name = typed.trim();
    const old = sets.find((set) => set.name === name);
    if (!name || (old && !(await agrees(name, say("replaceSet"), say("replaceMine"))))) return;
    await store.change([
      [old?.key ?? QUESTION_SET_PREFIX + freshId(), makeQuestionSet({ name, questions })],
    ]);
    setTyped("");
    await list();
  };
  const remove = async ({ key, name }: (typeof sets)[number]): Promise<void> => {
    if (await agrees(name, say("deleteSetText"), say("delete")))
      await store.change([[key, null]]).then(list);
  };
  const use = (set: QuestionSet): Promise<void> =>
    notice.attempt(() => withQuizDefaults(parts, () => doc.replaceQuestions(set.questions)));

  return (
    <details open={sets.length > 0}>
      <summary>{say("yourSets")}</summary>
      <ul class="bare-list saves">
        {sets.map((set) => (
          <li key={set.key}>
            <Button pressed={isEqual(set.questions, questions)} onPress={() => use(set)}>
              <span>
                <bdi>{set.name}</bdi>{" "}
                {isEqual(set.questions, questions) && <span aria-hidden="true">✓</span>}
                <span class="hint">{say("questionCount", { count: set.questions.length })}</span>
              </span>
            </Button>
            <Button
              kind="quiet"
              icon="bin"
              label={say("deleteSet", { name: isolate(set.name) })}
              onPress={() => notice.attempt(() => remove(set))}
            />
          </li>
        ))}
      </ul>
      {questions.length > 0 && (
        <Form onSubmit={() => void notice.attempt(keep)}>
          <Field
            label={say("setName")}
            value={typed}
            maxLength={MAX_NAME_LENGTH}
            onInput={setTyped}
          />
          <Button submits disabled={!typed.trim()}>
            {say("keepSet")}
          </Button>
        </Form>
      )}
    </details>
  );
}
