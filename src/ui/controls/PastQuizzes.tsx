import { Fragment, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askingsOf, type Asking } from "../../core/quiz/askings";
import { whoGave } from "../../core/quiz/results";
import { listHandIns } from "../../core/storage/hand-in";
import {
  isLocked,
  listSaves,
  openSave,
  QUIZ_RECORD_PREFIX,
  type Save,
} from "../../core/storage/save";
import { isolate, listWords, say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { describeSave, describeTime } from "./describe-save";
import { Button } from "./parts";
import { PasteCodes } from "./PasteCodes";
import { Results, type ResultsParts } from "./Results";
import "./saves.css";

/** A quiz that was played here or handed in, or several together. */
interface PastQuiz {
  readonly keys: readonly string[];
  readonly title: string;
  readonly time: string;
  /** Null until its password is given. */
  readonly askings: readonly Asking[] | null;
  readonly save?: Save;
}

/** The latest first. */
async function listQuizzes(entries: ReadonlyMap<string, string>): Promise<PastQuiz[]> {
  const played = listSaves(entries, QUIZ_RECORD_PREFIX).map(async (save): Promise<PastQuiz> => {
    const opened = isLocked(save) ? null : await openSave(save).catch(() => null);
    const time = typeof save.record === "string" ? "" : save.record.savedAt;
    return {
      keys: [save.key],
      title: describeSave(save),
      time,
      askings: opened && askingsOf(opened.game),
      save,
    };
  });
  const handedIn = listHandIns(entries).map(({ key, askings, addedAt: time }) => {
    const names = new Set(askings.flatMap(({ answers }) => answers.map(whoGave)));
    const title = say("handedInBy", {
      names: listWords([...names].map(isolate)),
      time: describeTime(time),
    });
    return { keys: [key], title, time, askings };
  });
  return [...(await Promise.all(played)), ...handedIn].sort((a, b) => b.time.localeCompare(a.time));
}

function together(quizzes: readonly PastQuiz[]): PastQuiz[] {
  const open = quizzes.filter(({ askings }) => askings).reverse();
  const [keys, askings] = [
    open.flatMap((quiz) => quiz.keys),
    open.flatMap((quiz) => quiz.askings ?? []),
  ];
  return open.length > 1
    ? [{ keys, askings, time: "", title: say("allQuizzes", { count: open.length }) }]
    : [];
}

/** The record of each quiz, what they add up to, and the way to add pupils' codes. */
export function PastQuizzes(parts: ResultsParts & Uses<"store" | "dialogs" | "doc">): JSX.Element {
  const { store, games, dialogs, notice } = parts;
  const [quizzes, setQuizzes] = useState<readonly PastQuiz[]>([]);
  const [opened, setOpened] = useState<PastQuiz | null>(null);
  const list = async (): Promise<void> => {
    const each = await listQuizzes(await store.read());
    setQuizzes([...together(each), ...each]);
  };
  useEffect(() => void notice.attempt(list), []);

  const isOpen = ({ keys }: PastQuiz): boolean => String(keys) === String(opened?.keys);
  const toggle = async (quiz: PastQuiz): Promise<void> => {
    if (isOpen(quiz) || quiz.askings || !quiz.save) return setOpened(isOpen(quiz) ? null : quiz);
    const unlocked = await games.unlock(quiz.save);
    setOpened(unlocked && { ...quiz, askings: askingsOf(unlocked.game) });
  };
  const removal = ({ keys }: PastQuiz): string =>
    say(keys.length > 1 ? "deleteAllQuizzes" : "deleteQuiz");
  const remove = async (quiz: PastQuiz): Promise<void> => {
    const question = {
      title: removal(quiz),
      text: say("deleteQuizText"),
      yes: say("delete"),
      no: say("keepIt"),
    };
    if (await dialogs.ask(question))
      await store.change(quiz.keys.map((key) => [key, null])).then(list);
  };

  return (
    <section class="stack">
      {quizzes.length > 0 && <h2>{say("pastQuizzes")}</h2>}
      {quizzes.map((quiz) => (
        <Fragment key={String(quiz.keys)}>
          <ul class="bare-list saves">
            <li>
              <Button
                icon="question"
                expanded={isOpen(quiz)}
                onPress={() => notice.attempt(() => toggle(quiz))}
              >
                <span>{quiz.title}</span>
              </Button>
              <Button
                kind="quiet"
                icon="bin"
                label={removal(quiz)}
                onPress={() => notice.attempt(() => remove(quiz))}
              />
            </li>
          </ul>
          {isOpen(quiz) && opened?.askings && (
            <Results
              {...parts}
              askings={opened.askings}
              playedAt={quiz.time ? new Date(quiz.time) : undefined}
            />
          )}
        </Fragment>
      ))}
      <PasteCodes key="codes" {...parts} onAdded={list} />
    </section>
  );
}
