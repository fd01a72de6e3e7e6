import type { JSX } from "preact";
import { listJumps } from "../../core/game/board";
import type { Question } from "../../core/game/question";
import type { SharedBoard } from "../../core/storage/link";
import { settingsOf } from "../../core/table/settings";
import { say } from "../../core/text/say";
import { Button, Screen } from "../../taskpane/controls/parts";
import { QuestionList } from "../../taskpane/questions/QuestionList";
import { ReadyMade } from "../../taskpane/questions/ReadyMade";
import { WhenToAsk, type AskChange } from "../../taskpane/questions/WhenToAsk";
import { changeBoard } from "./change-board";
import { FileButton } from "./FileButton";
import { withAsking } from "./page-setups";
import type { PageParts } from "./parts";

/** The board's questions. */
export function PageQuestions(parts: PageParts): JSX.Element {
  const { navigation, notice } = parts;
  const { setup, questions } = parts.setups.board.value;
  const change = (changes: Partial<SharedBoard>): Promise<void> =>
    notice.attempt(() => changeBoard(parts, changes));
  const ask = (changes: AskChange): Promise<void> =>
    change({ setup: { ...setup, rules: { ...setup.rules, ...changes } } });
  const add = (more: readonly Question[]): Promise<void> =>
    change({ setup: withAsking(setup), questions: [...questions, ...more] });
  return (
    <>
      <Screen title={say("questions")} onBack={() => navigation.back()}>
        {questions.length > 0 && (
          <>
            <QuestionList questions={questions} />
            <WhenToAsk
              settings={settingsOf(setup)}
              jumps={listJumps(setup.board)}
              questions={questions}
              onChange={ask}
            />
          </>
        )}
        <FileButton {...parts} />
        <h2>{say("readyMade")}</h2>
        <ReadyMade questions={questions} onAdd={add} />
      </Screen>
      <div class="foot stack">
        <Button kind="primary" onPress={() => navigation.go("setup")}>
          {say("newGame")}
        </Button>
      </div>
    </>
  );
}
