import { paragraphsOf, wrap } from "../art/text-fit";
import { askingsOf } from "../quiz/askings";
import type { Game } from "../game/game";
import type { Question } from "../quiz/question";
import { plural } from "../text/english";
import { LOOKS, tableBlock, textBlock, TOP_LEFT, type PlanColumn, type SheetPlan } from "./plan";

/** How one question went: who answered it, once for each time, with what they typed or chose. */
export interface QuestionOutcome {
  readonly question: Question;
  readonly wrong: string[];
  readonly right: string[];
}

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
// In points.
const TYPE_SIZE = 11;
const LINE_HEIGHT = 15;
const TALLEST_ROW = 405;

/** From the game's own record, with the most missed first. A BOT is asked none. */
export function questionOutcomes(game: Game): QuestionOutcome[] {
  const outcomes = new Map<string, QuestionOutcome>();
  for (const { question, who, replies, right } of askingsOf(game)) {
    if (right === null) continue;
    const key = JSON.stringify([question.text, question.answer]);
    const outcome = outcomes.get(key) ?? { question, wrong: [], right: [] };
    outcomes.set(key, outcome);
    const given = replies.filter(Boolean).map((text) => `“${text}”`);
    outcome[right ? "right" : "wrong"].push(
      given.length > 0 ? `${who}: ${given.join(" → ")}` : who,
    );
  }
  // Of those missed equally often, first the ones that nobody has got since.
  return [...outcomes.values()].sort(
    (one, other) =>
      other.wrong.length - one.wrong.length ||
      (one.wrong.length > 0 ? one.right.length - other.right.length : 0),
  );
}

/** Each question of a game, who had it and how it went. `day` is when it was played. */
export function missedPlan(game: Game, day?: string): SheetPlan {
  const outcomes = questionOutcomes(game);
  const wrong = outcomes.flatMap((outcome) => outcome.wrong);
  const right = outcomes.flatMap((outcome) => outcome.right);
  const hasTopics = outcomes.some(({ question }) => question.topic);
  const title = textBlock("title", TOP_LEFT, LOOKS.title, [
    day ? `How the questions went on ${day}` : "How the questions went",
    `${plural(outcomes.length, "question")}, answered ${plural(right.length + wrong.length, "time")}: ${right.length} right and ${wrong.length} wrong. The most missed come first.`,
  ]);
  const rows = outcomes.map(({ question, wrong, right }) => [
    question.text,
    question.answer,
    wrong.length,
    wrong.length + right.length,
    listNames(wrong),
    listNames(right),
    ...(hasTopics ? [question.topic || NOTHING] : []),
  ]);
  const header = ["Question", "Answer", "Missed", "Asked", "Who missed it", "Who got it right"];
  const cells = [hasTopics ? [...header, "Topic"] : header, ...rows];
  const table = tableBlock("questions", { row: 3, column: 0 }, cells, COLUMNS);
  return { blocks: [title, { ...table, rowHeights: cells.map(heightOf) }] };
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
