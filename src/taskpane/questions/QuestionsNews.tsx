import type { JSX } from "preact";
import { say } from "../../core/text/say";
import type { Uses } from "../app/pane";
import { Problems } from "../board/Problems";
import { Button } from "../controls/parts";
import { saveAsking, switchAskingOn } from "./ask-on";
import "./questions.css";

/** On set-up: what keeps a quiz from starting, or questions that no game would ask. */
export function QuestionsNews(parts: Uses<"table" | "notice" | "navigation">): JSX.Element | null {
  const { table, notice, navigation } = parts;
  const { questions = [], problems = [] } = table.questionReading.value ?? {};
  if (!table.asks.value) {
    if (questions.length === 0 || problems.length > questions.length) return null;
    return (
      <div class="questions-offer">
        <p class="hint">{say("questionsKept", { count: questions.length })}</p>
        <Button onPress={() => notice.attempt(() => switchAskingOn(table))}>
          {say("askThem")}
        </Button>
      </div>
    );
  }
  if (!table.lacksQuestions.value) return null;
  if (problems.length > 0) return <QuestionProblems {...parts} />;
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
