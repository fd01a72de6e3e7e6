import type { JSX } from "preact";
import type { Question } from "../../core/game/question";
import { say } from "../../core/text/say";
import "./questions.css";

const SAMPLES = 3;

/** How many questions there are, and the first few: a list that was misread shows at once. */
export function QuestionList({
  questions,
}: {
  readonly questions: readonly Question[];
}): JSX.Element {
  const choices = questions.filter(({ wrong }) => wrong.length > 0).length;
  const placed = questions.filter(({ square }) => square !== null).length;
  const kinds = [
    choices && say("multipleChoice", { count: choices }),
    placed && say("withASquare", { count: placed }),
  ];
  return (
    <div class="card">
      <h2 aria-live="polite">{say("questionCount", { count: questions.length })}</h2>
      <p class="hint">{kinds.filter(Boolean).join(`${say("comma")} `)}</p>
      <dl class="question-samples">
        {questions.slice(0, SAMPLES).map(({ text, answer }) => (
          <div>
            <dt dir="auto">{text}</dt>
            <dd dir="auto">{answer}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
