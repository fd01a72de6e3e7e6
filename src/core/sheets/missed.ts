import { paragraphsOf, wrap } from "../art/text-fit";
import { shownName } from "../game/players";
import type { Asking } from "../quiz/askings";
import { plainMaths } from "../quiz/maths";
import { GROUPINGS, questionOutcomes, scoresBy } from "../quiz/results";
import { plural } from "../text/english";
import { LOOKS, tableBlock, textBlock, TOP_LEFT, type PlanColumn, type SheetPlan } from "./plan";

const NOTHING = "–";
const COLUMNS: readonly PlanColumn[] = [
  { width: 210, wraps: true },
  { width: 72, align: "Left", wraps: true },
  { width: 51, align: "Center" },
  { width: 51, align: "Center" },
  { width: 135, align: "Left", wraps: true },
  { width: 135, align: "Left", wraps: true },
  { width: 120, align: "Left", wraps: true },
];
const SCORE_COLUMNS = COLUMNS.slice(0, 3).map(({ width }, at): PlanColumn => ({
  width,
  align: at === 0 ? "Left" : "Center",
}));
// In points.
const TYPE_SIZE = 11;
const LINE_HEIGHT = 15;
const TALLEST_ROW = 405;

/** Each question, who had it and how it went, and then the scores. `day` is when it was played. */
export function missedPlan(askings: readonly Asking[], day?: string): SheetPlan {
  const outcomes = questionOutcomes(askings);
  const wrong = outcomes.flatMap((outcome) => outcome.wrong);
  const right = outcomes.flatMap((outcome) => outcome.right);
  const hasTopics = outcomes.some(({ question }) => question.topic);
  const title = textBlock("title", TOP_LEFT, LOOKS.title, [
    day ? `How the questions went on ${day}` : "How the questions went",
    `${plural(outcomes.length, "question")}, answered ${plural(right.length + wrong.length, "time")}: ${right.length} right and ${wrong.length} wrong. The most missed come first.`,
  ]);
  const rows = outcomes.map(({ question, wrong, right }) => [
    plainMaths(question.text),
    plainMaths(question.answer) || NOTHING,
    wrong.length,
    wrong.length + right.length,
    listNames(wrong),
    listNames(right),
    ...(hasTopics ? [question.topic || NOTHING] : []),
  ]);
  const header = ["Question", "Answer", "Missed", "Asked", "Who missed it", "Who got it right"];
  const cells = [hasTopics ? [...header, "Topic"] : header, ...rows];
  const table = tableBlock("questions", { row: 3, column: 0 }, cells, COLUMNS);
  const blocks = [title, { ...table, rowHeights: cells.map(heightOf) }];
  let row = table.home.row + cells.length + 1;
  for (const by of GROUPINGS) {
    const scores = scoresBy(by, askings).map(({ name, right, wrong }) => [name, right, wrong]);
    if (scores.length === 0) continue;
    blocks.push(
      tableBlock(
        by,
        { row, column: 0 },
        [[`By ${by}`, "Right", "Wrong"], ...scores],
        SCORE_COLUMNS,
      ),
    );
    row += scores.length + 2;
  }
  return { blocks };
}

/** One row for each answer, for a teacher's own sums. */
export function answerRows(askings: readonly Asking[]): string[][] {
  const rows = askings.flatMap(({ question, answers }) =>
    answers.map(({ team, pupils, replies, right }) => [
      shownName(team ?? ""),
      pupils.map(shownName).join("; "),
      question.topic,
      ...[question.text, question.answer, replies.join(" → ")].map(plainMaths),
      right ? "Right" : "Wrong",
    ]),
  );
  return [["Team", "Pupil", "Topic", "Question", "Answer", "Given", "Mark"], ...rows];
}

/** Undefined for one line. Not every program fits a row to its wrapped text. */
function heightOf(cells: readonly (string | number)[]): number | undefined {
  const lines = cells.map(
    (cell, at) =>
      wrap(paragraphsOf(String(cell)), (COLUMNS[at]?.width ?? Infinity) / TYPE_SIZE).length,
  );
  const most = Math.max(...lines);
  return most > 1 ? Math.min(most * LINE_HEIGHT, TALLEST_ROW) : undefined;
}

function listNames(names: readonly string[]): string {
  const times = new Map<string, number>();
  for (const name of names) times.set(name, (times.get(name) ?? 0) + 1);
  const listed = [...times].map(([name, count]) => (count > 1 ? `${name}, ${count} times` : name));
  return listed.join("; ") || NOTHING;
}
