import type { Question } from "../../../core/quiz/question";
import { gridOf, type Grid } from "../../../core/table/grid";
import { QUESTIONS_SHEET } from "../../../core/table/questions/reading";
import {
  planQuestionRows,
  TEXT_AREA,
  type QuestionRows,
} from "../../../core/table/questions/write";
import { queueWrites } from "../cell-writer";
import { literal, rangeAt } from "../ranges";
import { rewriter } from "../table/replace-table";
import type { TableSheet } from "../table/table-sheet";
import { readShownGrid } from "./shown-cells";

export const QUESTIONS_BACKUP = `${QUESTIONS_SHEET} backup`;

/**
 * Adds the questions that the sheet lacks, and gives how many those were. A missing or empty sheet
 * is made ready first. Rows are inserted, so whatever is typed meanwhile only moves down.
 */
export async function addQuestions(
  table: TableSheet,
  questions: readonly Question[],
): Promise<number> {
  // A second try finds those of the first on the sheet already.
  const added = new Set<string>();
  await table.inspect(async (context, located) => {
    await table.guard.shutOut(context);
    // If this lands late, the name is taken and it ends there.
    const sheet = located.questions ?? context.workbook.worksheets.add(QUESTIONS_SHEET);
    if (located.questions) context.changing.add(sheet.id);
    const grid = await readShownGrid(context, sheet);
    if (!grid) throw new Error(`The ${QUESTIONS_SHEET} sheet is too full. Nothing was added.`);
    const rows = planQuestionRows(grid, questions);
    if (!rows) {
      throw new Error(
        `The ${QUESTIONS_SHEET} sheet has no columns for some part of these questions. Add the headings that it lacks, such as Wrong answer, or choose Replace. Nothing was added.`,
      );
    }
    for (const { text } of rows.added) added.add(text);
    if (rows.height > 0) await table.guard.send(context, () => insertRows(sheet, rows));
  });
  return added.size;
}

/** Makes these the sheet's only questions, in our own columns. What it held goes to a hidden backup. */
export async function replaceQuestions(
  table: TableSheet,
  questions: readonly Question[],
): Promise<void> {
  const rewrite = rewriter(table, QUESTIONS_BACKUP);
  const rows = planQuestionRows(gridOf([]), questions);
  const isDone = await table.inspect(async (context, { questions: sheet, sheets }) => {
    if (!sheet || !rows) return false;
    context.changing.add(sheet.id);
    await table.guard.shutOut(context);
    await rewrite(context, { sheet, sheets }, () => insertRows(sheet, rows));
    return true;
  });
  if (!isDone) await addQuestions(table, questions);
}

/** Null without a sheet, or if it holds too much. */
export function readQuestionSheet(table: TableSheet): Promise<Grid | null> {
  return table.inspect(
    async (context, { questions }) => questions && readShownGrid(context, questions),
  );
}

function insertRows(sheet: Excel.Worksheet, { top, height, writes }: QuestionRows): void {
  const rows = (): Excel.Range => rangeAt(sheet, top, 0, height).getEntireRow().untrack();
  rows().insert("Down").untrack();
  const columns = new Set(writes.map(({ column }) => column));
  if (top === 0) {
    rangeAt(sheet, 0, 0, TEXT_AREA.rows, TEXT_AREA.columns).numberFormat = [["@"]];
    sheet.freezePanes.freezeRows(1);
  } else {
    // Inserted rows take the format of the row above, which may be the header.
    rows().clear("Formats");
    for (const column of columns) rangeAt(sheet, top, column, height).numberFormat = [["@"]];
  }
  const looks = writes.filter(({ style }) => style).map((write) => ({ ...write, value: "" }));
  queueWrites(sheet, looks);

  // Last, and as one command: a batch that fails part-way leaves no question without its answer.
  const width = Math.max(...columns) + 1;
  const values = Array.from({ length: height }, () => new Array<string | null>(width).fill(null));
  for (const { row, column, value } of writes) {
    values[row - top]?.splice(column, 1, literal(String(value)));
  }
  rangeAt(sheet, top, 0, height, width).values = values;
}

/** Anyone can unhide it again. */
export function hideQuestions(table: TableSheet): Promise<void> {
  return table.inspect(async (_, { questions: sheet }) => {
    if (sheet?.visibility === "Visible") sheet.visibility = "Hidden";
  });
}
