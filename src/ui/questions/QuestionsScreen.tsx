import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lastSquare } from "../../core/game/board";
import type { Question } from "../../core/quiz/question";
import { isReadyToAsk, QUESTIONS_SHEET } from "../../core/table/questions/reading";
import { say } from "../../core/text/say";
import { addQuestions, readQuestionSheet } from "../../hosts/excel/questions/question-sheet";
import type { Uses } from "../shell/parts";
import { TableProblems } from "../controls/Problems";
import { useRenameChecks } from "../../hosts/excel/screens/renames";
import type { ClassroomParts } from "../classroom/classroom";
import { Button, Screen } from "../controls/parts";
import { saveAsking, switchAskingOn } from "./ask-on";
import { ImportQuestions, type QuestionSource } from "./ImportQuestions";
import { writeMissed } from "../play/MissedButton";
import { PastQuizzes } from "../controls/PastQuizzes";
import { QuestionList } from "./QuestionList";
import { PastedOver, QuestionProblems, replaceOnSheet } from "../setup/QuestionsNews";
import { ReadyMade } from "./ReadyMade";
import { WhenToAsk, type AskChange } from "./WhenToAsk";

type QuestionsParts = ClassroomParts & Uses<"host">;

export function QuestionsScreen(parts: QuestionsParts): JSX.Element {
  const { table, notice, navigation } = parts;
  const questions = table.questions.value;
  const hasSheet = table.sheet.questionsId.value !== null;
  const [opensReadyMade] = useState(questions.length === 0);
  const [importing, setImporting] = useState<{ source?: QuestionSource } | null>(null);
  useRenameChecks(table);

  const add = async (more: readonly Question[]): Promise<number> => {
    const count = await addQuestions(table.sheet, more);
    await table.sheet.select(hasSheet || count > 0 ? undefined : "A2", "questions");
    await table.readQuestions();
    return count;
  };
  const addAndTell = async (more: readonly Question[]): Promise<void> =>
    notice.show(say("questionsAdded", { count: await add(more), keptIn: "workbook" }));
  const chooseColumns = (): Promise<void> =>
    notice.attempt(async () => {
      const grid = await readQuestionSheet(table.sheet);
      if (grid) setImporting({ source: { name: QUESTIONS_SHEET, grid } });
    });
  const play = (): Promise<void> =>
    notice.attempt(async () => {
      if (!table.asks.peek()) await switchAskingOn(table);
      if (navigation.screen.peek() === "questions") navigation.go("setup");
    });

  if (importing) {
    const replaces = questions.length > 0 || !!table.questionReading.value?.problems.length;
    const close = (): void => setImporting(null);
    return (
      <ImportQuestions
        {...parts}
        {...importing}
        lastSquare={table.reading.value ? lastSquare(table.reading.value.settings.size) : Infinity}
        replaces={replaces}
        onUse={(all) => (replaces ? replaceOnSheet(table, all) : add(all)).then(close)}
        onAdd={
          questions.length > 0 && !importing.source
            ? (more) => addAndTell(more).then(close)
            : undefined
        }
        onClose={close}
      />
    );
  }

  return (
    <>
      <Screen title={say("questions")} onBack={() => navigation.back()}>
        <TableProblems {...parts} folded />
        <PastedOver {...parts} />
        <QuestionProblems {...parts} />
        {!!table.questionReading.value?.problems.length && (
          <Button onPress={chooseColumns}>{say("sayColumns")}</Button>
        )}
        {questions.length > 0 ? (
          <QuestionList questions={questions} />
        ) : (
          <p class={table.lacksQuestions.value ? "warning" : undefined}>
            {say("questionsSheetHint")}
          </p>
        )}
        <div class="row">
          <Button onPress={() => setImporting({})}>{say("pasteQuestions")}</Button>
          <Button onPress={() => notice.attempt(() => add([]))}>
            {say(hasSheet ? "goToSheet" : "makeSheet")}
          </Button>
        </div>
        <QuestionProblems {...parts} mild />
        {(questions.length > 0 || table.asks.value) && <Asking key="asking" {...parts} />}
        <details key="ready-made" open={opensReadyMade}>
          <summary>{say("readyMade")}</summary>
          <ReadyMade
            questions={questions}
            onAdd={(more) => notice.attempt(() => addAndTell(more))}
          />
        </details>
        <PastQuizzes {...parts} onWrite={(game, playedAt) => writeMissed(parts, game, playedAt)} />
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
