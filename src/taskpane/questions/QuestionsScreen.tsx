import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../core/game/question";
import { isReadyToAsk } from "../../core/table/questions/reading";
import { say } from "../../core/text/say";
import { addQuestions } from "../../excel/questions/question-sheet";
import type { Uses } from "../app/pane";
import { TableProblems } from "../board/Problems";
import { useRenameChecks } from "../board/renames";
import { Button, Screen } from "../controls/parts";
import { saveAsking, switchAskingOn } from "./ask-on";
import { QuestionList } from "./QuestionList";
import { QuestionProblems } from "./QuestionsNews";
import { ReadyMade } from "./ReadyMade";
import { WhenToAsk, type AskChange } from "./WhenToAsk";

type QuestionsParts = Uses<"table" | "notice" | "navigation">;

export function QuestionsScreen(parts: QuestionsParts): JSX.Element {
  const { table, notice, navigation } = parts;
  const questions = table.questions.value;
  const hasSheet = table.sheet.questionsId.value !== null;
  const [opensReadyMade] = useState(questions.length === 0);
  useRenameChecks(table);

  const add = async (more: readonly Question[]): Promise<number> => {
    const count = await addQuestions(table.sheet, more);
    await table.sheet.select(hasSheet || count > 0 ? undefined : "A2", "questions");
    await table.readQuestions();
    return count;
  };
  const addReadyMade = (more: readonly Question[]): Promise<void> =>
    notice.attempt(async () => {
      notice.show(say("questionsAdded", { count: await add(more) }));
    });
  const play = (): Promise<void> =>
    notice.attempt(async () => {
      if (!table.asks.peek()) await switchAskingOn(table);
      if (navigation.screen.peek() === "questions") navigation.go("setup");
    });

  return (
    <>
      <Screen title={say("questions")} onBack={() => navigation.back()}>
        <TableProblems {...parts} folded />
        <QuestionProblems {...parts} />
        {questions.length > 0 ? (
          <QuestionList questions={questions} />
        ) : (
          <p class={table.lacksQuestions.value ? "warning" : undefined}>
            {say("questionsSheetHint")}
          </p>
        )}
        <Button icon="question" onPress={() => notice.attempt(() => add([]))}>
          {say(hasSheet ? "goToSheet" : "makeSheet")}
        </Button>
        <QuestionProblems {...parts} mild />
        {(questions.length > 0 || table.asks.value) && <Asking key="asking" {...parts} />}
        <details key="ready-made" open={opensReadyMade}>
          <summary>{say("readyMade")}</summary>
          <ReadyMade questions={questions} onAdd={addReadyMade} />
        </details>
      </Screen>
      {questions.length > 0 && (
        <div class="foot stack">
          <Button
            kind="primary"
            disabled={!isReadyToAsk(table.questionReading.value)}
            onPress={play}
          >
            {say("playWithQuestions")}
          </Button>
        </div>
      )}
    </>
  );
}

function Asking({ table, notice }: QuestionsParts): JSX.Element | null {
  // What has been chosen here and is still on its way to the sheet.
  const [sent, setSent] = useState<readonly AskChange[]>([]);
  const reading = table.reading.value;
  if (!reading) return null;
  const change = (changed: AskChange): void => {
    setSent((all) => [...all, changed]);
    void notice
      .attempt(() => saveAsking(table, changed))
      .then(() => setSent((all) => all.filter((each) => each !== changed)));
  };
  return (
    <WhenToAsk
      settings={sent.reduce(
        (all: typeof reading.settings, each) => ({ ...all, ...each }),
        reading.settings,
      )}
      jumps={reading.jumps}
      questions={table.questions.value}
      onChange={change}
    />
  );
}
