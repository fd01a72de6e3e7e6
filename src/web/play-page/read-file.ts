import { lastSquare } from "../../core/game/board";
import type { SharedBoard } from "../../core/storage/link";
import { cellText, filledCells, type Grid } from "../../core/table/grid";
import { headingOf } from "../../core/table/questions/headings";
import { readQuestions } from "../../core/table/questions/read";
import { QUESTIONS_SHEET } from "../../core/table/questions/reading";
import { isTableSheet, readTable, TABLE_SHEET, type Note } from "../../core/table/read";
import { BadFile, MAX_FILE_BYTES } from "../../tools/files/bad-file";
import { readCsvGrid } from "../../tools/files/csv";
import { readOwnQuestionGrid, readQuestionGrid } from "../../tools/files/question-grid";
import { readXlsxGrid } from "../../tools/files/sheet-grid";
import { readXlsxSheets } from "../../tools/files/xlsx/read-book";
import { withAsking } from "./page-setups";

export interface FileReading {
  /** Null if there are problems. */
  readonly board: SharedBoard | null;
  readonly problems: readonly Note[];
  readonly notes: readonly Note[];
}

/** A list of questions has its heading among so many cells. */
const HEADING_WITHIN = 20;
const NO_QUESTIONS =
  "Ask on is set, but there are no questions. Open a file of questions first, or set it to never.";

/** A file's board, its questions, or both. What it lacks is taken from `present`. */
export async function readFile(file: File, present: SharedBoard): Promise<FileReading> {
  try {
    const { table, quiz } = await gridsOf(file);
    return table ? readBoard(table, quiz, present) : readQuiz(quiz, present);
  } catch (error) {
    if (error instanceof BadFile) return refusal([{ cells: [], message: error.message }]);
    throw error;
  }
}

async function gridsOf(
  file: File,
): Promise<{ table: Grid; quiz: Grid | null } | { table: null; quiz: Grid }> {
  const isWorkbook = /\.xls[xm]$/i.test(file.name);
  if (!isWorkbook && !/\.(csv|tsv|txt)$/i.test(file.name)) {
    throw new BadFile("This is not a .csv or .xlsx file. Save the table as one of those.");
  }
  if (file.size > MAX_FILE_BYTES) {
    throw new BadFile("The file is over 20 MB. Copy the table to a file of its own.");
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const names = isWorkbook ? (await readXlsxSheets(bytes, [])).names : [];
  if (!names.some(isTableSheet)) {
    const quiz = await readQuestionGrid(bytes, isWorkbook).catch(() => null);
    const isNamed = names.some((name) => name.toLowerCase() === QUESTIONS_SHEET.toLowerCase());
    if (quiz && (isNamed || hasQuestionHeading(quiz))) return { table: null, quiz };
  }
  return isWorkbook
    ? { table: await readXlsxGrid(bytes, TABLE_SHEET), quiz: await readOwnQuestionGrid(bytes) }
    : { table: await readCsvGrid(bytes), quiz: null };
}

function hasQuestionHeading(grid: Grid): boolean {
  const first = filledCells(grid, HEADING_WITHIN);
  return first.some(({ value }) => headingOf(cellText(value).trim())?.part === "question");
}

function readBoard(table: Grid, quiz: Grid | null, present: SharedBoard): FileReading {
  const { setup, problems, notes } = readTable(table);
  if (!setup || problems.length > 0) return refusal(problems);
  const own = quiz && readQuestions(quiz, lastSquare(setup.board));
  const asks = setup.rules.ask !== "never";
  const questions = own?.questions ?? (asks ? present.questions : []);
  if (asks && own?.problems.length) return refusal(own.problems.map(onQuestionsSheet));
  if (asks && questions.length === 0) return refusal([{ cells: [], message: NO_QUESTIONS }]);
  const quizNotes = own ? [...own.problems, ...own.notes].map(onQuestionsSheet) : [];
  return { board: { setup, questions }, problems: [], notes: [...notes, ...quizNotes] };
}

function readQuiz(quiz: Grid, { setup }: SharedBoard): FileReading {
  const { questions, problems, notes } = readQuestions(quiz, lastSquare(setup.board));
  if (problems.length > 0) return refusal(problems);
  if (questions.length === 0) {
    return refusal([
      { cells: [], message: "There are no questions under the headings. Add some." },
    ]);
  }
  return { board: { setup: withAsking(setup), questions }, problems, notes };
}

function onQuestionsSheet({ cells, message }: Note): Note {
  return { cells: cells.map((cell) => `${QUESTIONS_SHEET}!${cell}`), message };
}

function refusal(problems: readonly Note[]): FileReading {
  return { board: null, problems, notes: [] };
}
