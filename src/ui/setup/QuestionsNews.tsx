import type { JSX } from "preact";
import type { Question } from "../../core/quiz/question";
import { say, sentences } from "../../core/text/say";
import { replaceQuestions } from "../../hosts/excel/questions/question-sheet";
import type { LiveTable } from "../../hosts/excel/table/live-table";
import type { Uses } from "../shell/parts";
import { Problems } from "../controls/Problems";
import { Button } from "../controls/parts";
import { saveAsking, switchAskingOn } from "../questions/ask-on";
import { QuestionsOffer } from "../questions/QuestionList";
import "../controls/questions.css";

/** On set-up: what keeps a quiz from starting, or questions that no game would ask. */
export function QuestionsNews(parts: Uses<"table" | "notice" | "navigation">): JSX.Element | null {
  const { table, notice, navigation } = parts;
  const { questions = [], problems = [] } = table.questionReading.value ?? {};
  if (table.pastedOver.value) return <PastedOver {...parts} />;
  if (!table.asks.value) {
    if (questions.length === 0 || problems.length > questions.length) return null;
    return (
      <QuestionsOffer
        count={questions.length}
        onAsk={() => notice.attempt(() => switchAskingOn(table))}
      />
    );
  }
  if (!table.lacksQuestions.value) return null;
  if (problems.length > 0) {
    return (
      <>
        <QuestionProblems {...parts} />
        <Button onPress={() => navigation.go("questions")}>{say("fixUnderQuestions")}</Button>
      </>
    );
  }
  return (
    <div class="warning stack" role="status">
      <p>{say("noQuestions")}</p>
      <div class="row">
        <Button onPress={() => navigation.go("questions")}>{say("addQuestions")}</Button>
        <Button onPress={() => notice.attempt(() => saveAsking(table, { ask: "never" }))}>
          {say("playWithoutQuestions")}
        </Button>
      </div>
    </div>
  );
}

/** Offers to keep only the list that has just been pasted over another. */
export function PastedOver({ table, notice }: Uses<"table" | "notice">): JSX.Element | null {
  const pasted = table.pastedOver.value;
  if (!pasted) return null;
  return (
    <div class="warning stack">
      <p role="alert">{sentences(say("pastedOver"), say("replaceHint", { keptIn: "workbook" }))}</p>
      <div class="row">
        <Button onPress={() => (table.pastedOver.value = null)}>{say("keepIt")}</Button>
        <Button kind="primary" onPress={() => notice.attempt(() => replaceOnSheet(table, pasted))}>
          {say("replaceMine")}
        </Button>
      </div>
    </div>
  );
}

export async function replaceOnSheet(
  table: LiveTable,
  questions: readonly Question[],
): Promise<void> {
  await replaceQuestions(table.sheet, questions);
  await table.readQuestions();
  // The same wrong answers in the same rows are now no mistake.
  table.pastedOver.value = null;
}

export function QuestionProblems({
  table,
  notice,
  mild,
}: Uses<"table" | "notice"> & { readonly mild?: boolean }): JSX.Element {
  const { problems = [], notes = [] } = table.questionReading.value ?? {};
  return (
    <Problems
      problems={mild ? notes : problems}
      mild={mild}
      sheet="the Questions sheet"
      onSelect={(address) => void notice.attempt(() => table.sheet.select(address, "questions"))}
    />
  );
}
