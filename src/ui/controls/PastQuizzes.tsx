import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { questionOutcomes } from "../../core/sheets/missed";
import type { Game } from "../../core/game/game";
import { listSaves, QUIZ_RECORD_PREFIX, type Save } from "../../core/storage/save";
import { isolate, say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Button } from "./parts";
import { describeSave } from "./describe-save";
import { writeMissed } from "./reports";
import "./saves.css";
import "./questions.css";

/** The record of each quiz that has been played here, the latest first. */
export function PastQuizzes(
  parts: Uses<"store" | "games" | "dialogs" | "notice" | "reports">,
): JSX.Element | null {
  const { store, games, dialogs, notice } = parts;
  const [records, setRecords] = useState<readonly Save[]>([]);
  const [opened, setOpened] = useState<{ key: string; game: Game } | null>(null);
  const list = async (): Promise<void> =>
    setRecords(listSaves(await store.read(), QUIZ_RECORD_PREFIX));
  useEffect(() => void notice.attempt(list), []);
  if (records.length === 0) return null;

  const toggle = async (save: Save): Promise<void> => {
    const game = opened?.key !== save.key && (await games.unlock(save))?.game;
    setOpened(game ? { key: save.key, game } : null);
  };
  const remove = async ({ key }: Save): Promise<void> => {
    const [title, text] = [say("deleteQuiz"), say("deleteQuizText")];
    const question = { title, text, yes: say("delete"), no: say("keepIt") };
    if (await dialogs.ask(question)) await store.change([[key, null]]).then(list);
  };

  return (
    <section class="stack">
      <h2>{say("pastQuizzes")}</h2>
      {records.map((save) => {
        const { key, record } = save;
        const game = opened?.key === key && opened.game;
        return (
          <>
            <ul class="bare-list saves">
              <li>
                <Button
                  icon="question"
                  expanded={!!game}
                  onPress={() => notice.attempt(() => toggle(save))}
                >
                  <span>{describeSave(save)}</span>
                </Button>
                <Button
                  kind="quiet"
                  icon="bin"
                  label={say("deleteQuiz")}
                  onPress={() => notice.attempt(() => remove(save))}
                />
              </li>
            </ul>
            {game && <Outcomes game={game} />}
            {game && typeof record !== "string" && (
              <Button onPress={() => writeMissed(parts, game, new Date(record.savedAt))}>
                {say("howQuestionsWent")}
              </Button>
            )}
          </>
        );
      })}
    </section>
  );
}

function Outcomes({ game }: { readonly game: Game }): JSX.Element {
  const outcomes = questionOutcomes(game);
  const count = (side: "right" | "wrong"): number => outcomes.flatMap((each) => each[side]).length;
  return (
    <div class="card">
      <b>{say("quizScore", { right: count("right"), wrong: count("wrong") })}</b>
      <dl class="question-samples">
        {outcomes.map(({ question, wrong, right }) => (
          <div>
            <dt dir="auto">{question.text}</dt>
            <dd dir="auto" class="is-right">
              {question.answer}
            </dd>
            {right.length > 0 && <dd class="hint">✓ {right.map(isolate).join("; ")}</dd>}
            {wrong.length > 0 && (
              <dd class="hint">{say("missedBy", { names: wrong.map(isolate).join("; ") })}</dd>
            )}
          </div>
        ))}
      </dl>
    </div>
  );
}
