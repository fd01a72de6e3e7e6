import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Asking } from "../../core/quiz/askings";
import {
  GROUPINGS,
  missedQuestions,
  questionOutcomes,
  scoresBy,
  type Grouping,
} from "../../core/quiz/results";
import { answerRows } from "../../core/sheets/missed";
import { plainMaths } from "../../core/quiz/maths";
import { isolate, say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Maths } from "./Maths";
import { Button } from "./parts";
import { report, writeMissed } from "./reports";
import "./questions.css";

export type ResultsParts = Uses<"games" | "notice" | "reports">;

interface ResultsProps extends ResultsParts {
  readonly askings: readonly Asking[];
  readonly playedAt?: Date;
}

const SHOWN_AT_FIRST = 10;

/** Right and wrong by team, pupil, topic and question, and what can be done with them. */
export function Results({ askings, playedAt, ...parts }: ResultsProps): JSX.Element {
  const { games, notice, reports } = parts;
  const answers = askings.flatMap((asking) => asking.answers);
  const right = answers.filter((answer) => answer.right).length;
  const missed = missedQuestions(askings);
  const { saveCsv } = reports;
  return (
    <div class="card stack results">
      <b>{say("quizScore", { right, wrong: answers.length - right })}</b>
      {missed.length > 0 && (
        <Button icon="play" onPress={() => notice.attempt(() => games.playOnly(missed))}>
          {say("playMissed")}
        </Button>
      )}
      {GROUPINGS.map((by) => (
        <Scores key={by} by={by} askings={askings} />
      ))}
      <Outcomes askings={askings} />
      <Button icon="question" onPress={() => writeMissed(parts, askings, playedAt)}>
        {say("howQuestionsWent")}
      </Button>
      {saveCsv && (
        <Button
          icon="save"
          onPress={() => report(parts, () => saveCsv("UpDown answers", answerRows(askings)))}
        >
          {say("saveAnswers")}
        </Button>
      )}
    </div>
  );
}

/** The pupils' are folded away, as the class may be looking. */
function Scores({
  by,
  askings,
}: Pick<ResultsProps, "askings"> & { readonly by: Grouping }): JSX.Element | null {
  const scores = scoresBy(by, askings);
  if (scores.length === 0) return null;
  const isShared =
    by === "pupil" && askings.some(({ answers }) => answers.some((each) => each.isShared));
  return (
    <details open={by !== "pupil"}>
      <summary>{say("resultsBy", { by })}</summary>
      <table class="scores">
        <thead>
          <tr>
            <td />
            <th scope="col">{say("right")}</th>
            <th scope="col">{say("wrong")}</th>
          </tr>
        </thead>
        <tbody>
          {scores.map(({ name, right, wrong }) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{right}</td>
              <td>{wrong}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {isShared && <p class="hint">{say("teamCountsForAll")}</p>}
    </details>
  );
}

function Outcomes({ askings }: Pick<ResultsProps, "askings">): JSX.Element {
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const outcomes = questionOutcomes(askings);
  const listed = (names: readonly string[]): string =>
    names.map(plainMaths).map(isolate).join("; ");
  return (
    <details open>
      <summary>{say("resultsBy", { by: "question" })}</summary>
      <dl class="question-samples">
        {outcomes.slice(0, most).map(({ question, wrong, right }) => (
          <div>
            <dt dir="auto">
              <Maths text={question.text} />
            </dt>
            {question.answer && (
              <dd dir="auto" class="is-right">
                <Maths text={question.answer} />
              </dd>
            )}
            {right.length > 0 && <dd class="hint">✓ {listed(right)}</dd>}
            {wrong.length > 0 && <dd class="hint">{say("missedBy", { names: listed(wrong) })}</dd>}
          </div>
        ))}
      </dl>
      {outcomes.length > most && (
        <Button kind="quiet" class="link" onPress={() => setMost(Infinity)}>
          {say("showAllQuestions")}
        </Button>
      )}
    </details>
  );
}
