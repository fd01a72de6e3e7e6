import { MAX_QUESTIONS, MAX_WRONG_ANSWERS, type Question } from "../../quiz/question";
import { filledCells, type Grid } from "../grid";
import { Findings } from "../problem";
import { cellsUnder, columnsOf, shownRows } from "../shown-rows";
import type { CellWrite } from "../write";
import { findColumns, type QuestionChoice } from "./columns";
import { ANSWER_ROLES, type QuestionRole } from "./headings";
import { questionList } from "./read";
import { NO_ANSWER, QUESTIONS_SHEET } from "./reading";

/** A sheet that we make is text this far, so that 1/2 stays 1/2 wherever it is pasted. */
export const TEXT_AREA = { columns: 26, rows: MAX_QUESTIONS + 1 } as const;

type OwnColumn = readonly [role: QuestionRole, heading: string, points: number];

/** The wrong answers come next to Answer, where a pasted list has them. */
function ownColumns(questions: readonly Question[]): OwnColumn[] {
  const mostOf = (count: (question: Question) => number, least: number): number =>
    Math.max(least, ...questions.map(count));
  const wrong = mostOf((question) => wrongCells(question).length, MAX_WRONG_ANSWERS);
  // One cell can list them all, unless that would split one.
  const also = mostOf(
    ({ answer, also = [] }) =>
      /[;|؛；]/.test([answer, ...also].join()) && also.length > 0 ? Math.max(2, also.length) : 1,
    1,
  );
  return [
    ["question", "Question", 228],
    ["answer", "Answer", 90],
    ...Array.from({ length: wrong }, (_, at): OwnColumn => ["wrong", `Wrong answer ${at + 1}`, 90]),
    ...Array.from({ length: also }, (): OwnColumn => ["also", "Also right", 90]),
    ["topic", "Topic", 120],
    ["square", "Square", 48],
  ];
}

/** Among the wrong answers, the right one marks its place in a written order. */
function wrongCells({ answer, wrong, place }: Question): readonly string[] {
  return place === undefined ? wrong : [...wrong.slice(0, place), answer, ...wrong.slice(place)];
}

/** New rows, to go under all that a sheet holds. */
export interface QuestionRows {
  readonly top: number;
  readonly height: number;
  readonly writes: readonly CellWrite[];
  /** Those that the sheet lacks. */
  readonly added: readonly Question[];
}

/**
 * Adds questions in the sheet's own columns, and headings if it has no list yet. Null if its columns
 * have no place for some part of them. Throws, in words for the user, where they cannot be added.
 */
export function planQuestionRows(grid: Grid, questions: readonly Question[]): QuestionRows | null {
  const cells = filledCells(grid);
  const rows = shownRows(cells);
  const findings = new Findings();
  const found = findColumns(rows, findings);
  if (findings.problems.length > 0 && questions.length > 0) {
    throw new Error(`Fix the headings on the ${QUESTIONS_SHEET} sheet first. Nothing was added.`);
  }
  if (!questionList(grid) && questions.length > 0) return null;
  const [column] = columnsOf(found, "question");
  const body = rows.filter(({ row }) => row >= found.firstRow);
  const present = column === undefined ? [] : cellsUnder(body, column).map(({ text }) => text);
  const known = new Set(present);
  const added = questions.filter(({ text }) => !known.has(text));
  if (added.length > 0 && present.length + added.length > MAX_QUESTIONS) {
    const most = MAX_QUESTIONS.toLocaleString("en");
    throw new Error(`That would make more than ${most} questions. Nothing was added.`);
  }

  const top = (cells.at(-1)?.row ?? -1) + 1;
  const own = column === undefined && findings.problems.length === 0 ? ownColumns(added) : [];
  const header = own.map(([, value, width], at): CellWrite => ({
    row: top,
    column: at,
    value,
    width,
    style: "header",
  }));
  const firstRow = top + Math.sign(own.length);
  const choice = own.length > 0 ? { firstRow, roles: own.map(([role]) => role) } : found;
  const lines = added.map((question, at) => writesOf(question, firstRow + at, choice));
  if (lines.includes(null)) return null;
  return {
    top,
    height: firstRow - top + lines.length,
    writes: [...header, ...lines.flatMap((line) => line ?? [])],
    added,
  };
}

function writesOf(question: Question, row: number, choice: QuestionChoice): CellWrite[] | null {
  const { text, answer, also = [], square, topic } = question;
  const wrong = wrongCells(question);
  const isListed = columnsOf(choice, "also").length === 1;
  // A lone column of wrong answers is split at its semicolons.
  const isSplit = (texts: readonly string[]): boolean => /[;|؛；]|, /.test(texts.join("\n"));
  if (
    (isListed && also.length > 0 && /[;|؛；]/.test([answer, ...also].join())) ||
    (columnsOf(choice, "wrong").length === 1 && isSplit(wrong))
  )
    return null;
  const parts: readonly (readonly [readonly QuestionRole[], readonly string[]])[] = [
    [["question"], [text]],
    [ANSWER_ROLES, [answer || NO_ANSWER]],
    [["wrong"], wrong],
    [["also"], isListed && also.length > 0 ? [also.join("; ")] : also],
    [["square"], square === null ? [] : [String(square)]],
    // A list can do without its topics.
    [["topic"], topic && columnsOf(choice, "topic").length > 0 ? [topic] : []],
  ];
  const writes = parts.flatMap(([roles, values]) => {
    const columns = columnsOf(choice, ...roles);
    return values.map((value, at) => ({ row, column: columns[at] ?? -1, value }));
  });
  return writes.some(({ column }) => column < 0) ? null : writes;
}
