import type { JSX } from "preact";
import { say } from "../../core/text/say";
import { saveAsking, switchAskingOn, asksQuestions } from "../../session/edit-document";
import { QuestionProblems } from "../controls/Problems";
import type { Uses } from "../shell/parts";
import { Button } from "../controls/parts";

/** On set-up: what keeps a quiz from starting, or questions that no game would ask. */
export function QuestionsNews(
  parts: Uses<"doc" | "notice" | "navigation" | "preferences">,
): JSX.Element | null {
  const { doc, notice, navigation } = parts;
  const { questions = [], problems = [] } = doc.questionReading.value ?? {};
  if (!asksQuestions(doc)) {
    if (questions.length === 0 || problems.length > questions.length) return null;
    return (
      <div class="questions-offer">
        <p class="hint">{say("questionsKept", { count: questions.length })}</p>
        <Button onPress={() => notice.attempt(() => switchAskingOn(parts))}>
          {say("askThem")}
        </Button>
      </div>
    );
  }
  if (!doc.lacksQuestions.value) return null;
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
        <Button onPress={() => notice.attempt(() => saveAsking(doc, { ask: "never" }))}>
          {say("playWithoutQuestions")}
        </Button>
      </div>
    </div>
  );
}
