import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { choicesOf } from "../../core/quiz/choices";
import type { Question } from "../../core/quiz/question";
import { isolate, say } from "../../core/text/say";
import { Maths } from "../controls/Maths";
import { Button } from "../controls/parts";
import "../controls/questions.css";

interface QuestionListProps {
  readonly questions: readonly Question[];
  /** How many are shown before Show them all is pressed. */
  readonly atFirst?: number;
}

/** The questions as they will be asked, with the right answers marked: a list that was misread shows at once. */
export function QuestionList({ questions, atFirst = 3 }: QuestionListProps): JSX.Element {
  const [most, setMost] = useState(atFirst);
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
        {questions.slice(0, most).map((question, at) => (
          <QuestionSample question={question} roll={at} />
        ))}
      </dl>
      {questions.length > most && (
        <Button kind="quiet" class="link" onPress={() => setMost(Infinity)}>
          {say("showAllQuestions")}
        </Button>
      )}
    </div>
  );
}

export function QuestionSample({
  question,
  roll,
}: {
  readonly question: Question;
  readonly roll: number;
}): JSX.Element {
  const { text, answer, also, square, topic } = question;
  const choices = choicesOf(question, roll);
  const remarks = [
    !answer && say("youJudge"),
    square !== null && say("cardSquare", { square }).replace(/\s?:$/, ""),
    topic && <bdi lang="">{topic}</bdi>,
    also && say("alsoRight", { answers: also.map(isolate).join("; ") }),
  ].filter(Boolean);
  return (
    <div>
      <dt dir="auto">
        <Maths text={text} />
      </dt>
      {(choices.length > 0 ? choices : answer ? [answer] : []).map((choice) => (
        <dd dir="auto" class={choice === answer ? "is-right" : undefined}>
          {choice === answer && (
            <span role="img" aria-label={say("right")}>
              ✓{" "}
            </span>
          )}
          <Maths text={choice} />
        </dd>
      ))}
      {remarks.length > 0 && (
        <dd class="hint">{remarks.flatMap((remark) => [" · ", remark]).slice(1)}</dd>
      )}
    </div>
  );
}
