import { MAX_QUESTIONS, type Question } from "../../quiz/question";
import { cellAddress, filledCells, type Grid } from "../grid";
import { Findings, quote } from "../problem";
import { MAX_CELLS } from "../read";
import {
  cellIn,
  columnsOf,
  shownRows,
  type ShownCell,
  type ShownList,
  type ShownRow,
} from "../shown-rows";
import { findColumns, type QuestionChoice } from "./columns";
import { readEntries } from "./entries";
import { isPlainHeader } from "./header";
import { ANSWER_ROLES, looksAsked, type QuestionRole } from "./headings";
import { checkFormat } from "./other-formats";
import type { QuestionReading } from "./reading";
import { isTextForm, listOfLines } from "./text-form";

const SECTION = /^(round|part|section|level|unit|week) (\d\d?|[a-h]|one|two|three) ?($|[-–:(])/i;
const MOST_TITLE_WORDS = 3;

/**
 * Reads a list of questions rightly, or says what is unclear. Its cells are given as they are
 * shown, so 50% is not 0.5. `chosen` is the user's word on what its columns hold.
 */
export function readQuestions(
  grid: Grid,
  lastSquare: number = Infinity,
  chosen?: QuestionChoice,
  allowsPrompts: boolean = false,
): QuestionReading {
  const cells = filledCells(grid, MAX_CELLS);
  if (cells.length > MAX_CELLS) return tooManyQuestions();
  const findings = new Findings();
  const reading = (questions: Question[]): QuestionReading => ({
    questions,
    problems: findings.problems,
    notes: findings.notes,
  });
  const all = shownRows(cells);
  const lines = linesOf(all);
  if (!lines) checkFormat(all, findings);
  if (findings.problems.length > 0) return reading([]);

  const list = lines
    ? listOfLines(lines, findings)
    : { rows: all, choice: chosen ?? findColumns(all, findings) };
  const { choice } = list;
  if (chosen && !lines) checkChoice(chosen, findings);
  if (!lines && findings.problems.length > 0) return reading([]);

  const header = list.rows.findLast(({ row }) => row < choice.firstRow);
  const rows = entriesOf(list, header, findings);
  const [column] = columnsOf(choice, "question");
  const addressOf = (row: ShownRow): string =>
    cellIn(row, column)?.address ?? cellAddress(row.row, column ?? 0);
  const excess = rows[MAX_QUESTIONS];
  if (excess) return tooManyQuestions([addressOf(excess)]);

  const read = readEntries({ rows, choice, header, lastSquare, findings, allowsPrompts });
  const seen = new Map<string, { readonly address: string; readonly answer: string }>();
  return reading(
    rows.flatMap((row, at) => {
      const question = read[at];
      if (!question) return [];
      const { text, answer, wrong, square } = question;
      const address = addressOf(row);
      const key = JSON.stringify([text, square, wrong.length > 0 && [answer, ...wrong].sort()]);
      const twin = seen.get(key);
      if (!twin) seen.set(key, { address, answer });
      else if (twin.answer === answer) {
        findings.note([address, twin.address], `This repeats ${twin.address}, so it is left out.`);
        return [];
      } else {
        findings.note(
          [address, twin.address],
          `${twin.address} asks this too, with another answer.`,
        );
      }
      return question;
    }),
  );
}

/** A grid's rows, with what UpDown would take their columns for. Null if they are lines of text. */
export function questionList(grid: Grid): ShownList<QuestionRole> | null {
  const rows = shownRows(filledCells(grid, MAX_CELLS));
  return linesOf(rows) ? null : { rows, choice: findColumns(rows, new Findings()) };
}

export function tooManyQuestions(cells: string[] = []): QuestionReading {
  const [most, mostCells] = [MAX_QUESTIONS, MAX_CELLS].map((limit) => limit.toLocaleString("en"));
  const message = `There may be at most ${most} questions, in ${mostCells} cells. Move the rest to another sheet.`;
  return { questions: [], problems: [{ kind: "error", cells, message }], notes: [] };
}

/** The rows, if they are in the text form. They may have been pasted under our headings. */
function linesOf(rows: readonly ShownRow[]): readonly ShownRow[] | null {
  const lines = isPlainHeader(rows[0]) ? rows.slice(1) : rows;
  const areLone = lines.every(({ cells }) => cells.length === 1);
  return areLone && isTextForm(lines.map(({ cells }) => cells[0]?.text ?? "")) ? lines : null;
}

function checkChoice(choice: QuestionChoice, findings: Findings): void {
  const parts = {
    questions: ["question"],
    answers: ANSWER_ROLES,
    squares: ["square"],
    topics: ["topic"],
  } as const;
  for (const [name, roles] of Object.entries(parts)) {
    const { length } = columnsOf(choice, ...roles);
    if (length > 1) findings.error([], `Only one column can hold the ${name}.`);
    if (length === 0 && (name === "questions" || name === "answers"))
      findings.error([], `Say which column holds the ${name}.`);
  }
}

/** The rows that are meant as questions. */
function entriesOf(
  { rows, choice }: ShownList<QuestionRole>,
  header: ShownRow | undefined,
  findings: Findings,
): ShownRow[] {
  const body = rows.filter(({ row }) => row >= choice.firstRow);
  const [question = 0] = columnsOf(choice, "question");
  const [answer = 0] = columnsOf(choice, ...ANSWER_ROLES);
  const content = columnsOf(choice, "question", ...ANSWER_ROLES, "wrong", "option", "also");
  const textOf = (row?: ShownRow): string =>
    row?.cells.map(({ column, text }) => `${column} ${text.toLowerCase()}`).join() ?? "";

  return body.filter((row, at) => {
    const title = sectionTitle({ body, question, answer }, at);
    if (title)
      findings.note(
        [title.address],
        `${quote(title.text)} is taken for a heading. To ask it, type an answer beside it.`,
      );
    // A second list that was pasted under the first may have brought its headings.
    const isHeader =
      header &&
      !looksAsked(row.cells[0] ?? { text: "" }) &&
      row.cells.length > 2 &&
      isPlainHeader(row);
    const isRepeat =
      textOf(header).startsWith(textOf(row)) && row.cells.length > 1 && isPlainHeader(row);
    if (isHeader && !isRepeat) {
      const message =
        "These headings differ from those above. Give both lists the same columns, and clear this row.";
      findings.error(
        row.cells.slice(0, 1).map(({ address }) => address),
        message,
      );
    }
    return (
      !title && !isHeader && !isRepeat && row.cells.some(({ column }) => content.includes(column))
    );
  });
}

/** A lone cell over whole rows, which names a round or stands after a gap, and asks nothing. */
function sectionTitle(
  { body, question, answer }: { body: readonly ShownRow[]; question: number; answer: number },
  at: number,
): ShownCell | null {
  const [above, row, below] = [body[at - 1], body[at], body[at + 1]];
  const title = row?.cells.length === 1 ? cellIn(row, question) : undefined;
  if (!row || !title || looksAsked(title) || !below || !cellIn(below, answer)) return null;
  const isAfterGap = above && row.row > above.row + 1;
  const isBrief = title.text.split(" ").length <= MOST_TITLE_WORDS;
  // In a list with a gap after every row, a gap says nothing.
  const isSetApart = isAfterGap && below.row === row.row + 1;
  return SECTION.test(title.text) || (isSetApart && isBrief) ? title : null;
}

/**
 * The list that one edit has pasted over another, without what it has inherited from that one.
 * Null unless some new question has been left with an old one's wrong answers.
 */
export function findPastedOver(
  before: readonly Question[],
  after: readonly Question[],
): Question[] | null {
  const known = new Set(before.map(({ text }) => text));
  let inherits = false;
  const pasted = after.flatMap((question, at) => {
    const old = before[at];
    if (known.has(question.text)) return [];
    // A paste that is narrower than the old list leaves its last cells as they were.
    const kept = question.wrong.findIndex(
      (_, from) => question.wrong.slice(from).join("\n") === old?.wrong.slice(from).join("\n"),
    );
    if (!old || kept < 0) return question;
    inherits ||= question.answer !== old.answer;
    const { text, answer } = question;
    return { text, answer, wrong: question.wrong.slice(0, kept), square: null, topic: "" };
  });
  return inherits ? pasted : null;
}
