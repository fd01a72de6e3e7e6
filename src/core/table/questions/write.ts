import { MAX_QUESTIONS, type Question } from "../../game/question";
import { filledCells, type Grid } from "../grid";
import { Findings } from "../problem";
import type { CellWrite } from "../write";
import { findQuestionColumns } from "./columns";
import { QUESTIONS_SHEET } from "./reading";
import { cellIn, shownRows } from "./rows";

/** The headings of a sheet that we make, with their widths in points. */
const QUESTION_HEADINGS = [
  ["Question", 228],
  ["Answer", 90],
  ["Square", 48],
  ["Topic", 120],
  ["Wrong answer 1", 99],
  ["Wrong answer 2", 99],
  ["Wrong answer 3", 99],
] as const;

/** What a new sheet has formatted as text, so that 1/2 stays 1/2: every column but Square. */
export const TEXT_AREAS = [
  { column: 0, columns: 2, rows: MAX_QUESTIONS + 1 },
  { column: 3, columns: 4, rows: MAX_QUESTIONS + 1 },
] as const;

const OWN_COLUMNS = { question: 0, answer: 1, topic: 3 };

/** New rows, to go under all that a sheet holds. */
export interface QuestionRows {
  readonly top: number;
  readonly height: number;
  readonly writes: readonly CellWrite[];
  /** Those that the sheet lacks. */
  readonly added: readonly Question[];
}

/**
 * Adds questions of one answer each in the sheet's own columns, and headings if it has no list yet.
 * Throws, in words for the user, where they cannot be added.
 */
export function planQuestionRows(grid: Grid, questions: readonly Question[]): QuestionRows {
  const cells = filledCells(grid);
  const findings = new Findings();
  const list = findQuestionColumns(shownRows(cells), findings);
  if (findings.problems.length > 0 && questions.length > 0) {
    throw new Error(`Fix the headings on the ${QUESTIONS_SHEET} sheet first. Nothing was added.`);
  }
  const present = list?.body.flatMap((row) => cellIn(row, list.question)?.text ?? []) ?? [];
  const known = new Set(present);
  const added = questions.filter(({ text }) => !known.has(text));
  if (added.length > 0 && present.length + added.length > MAX_QUESTIONS) {
    const most = MAX_QUESTIONS.toLocaleString("en");
    throw new Error(`That would make more than ${most} questions. Nothing was added.`);
  }

  const top = (cells.at(-1)?.row ?? -1) + 1;
  const header = list || findings.problems.length > 0 ? [] : [headerWrites(top)];
  const { question, answer, topic } = list ?? OWN_COLUMNS;
  const rows = added.map((each, at): CellWrite[] => {
    const row = top + header.length + at;
    return [
      { row, column: question, value: each.text },
      { row, column: answer, value: each.answer },
      ...(topic === undefined ? [] : [{ row, column: topic, value: each.topic }]),
    ];
  });
  return { top, height: header.length + rows.length, writes: [...header, ...rows].flat(), added };
}

function headerWrites(row: number): CellWrite[] {
  return QUESTION_HEADINGS.map(([value, width], column) => ({
    row,
    column,
    value,
    width,
    style: "header",
  }));
}
