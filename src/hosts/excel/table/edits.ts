import type { Setup } from "../../../core/game/setup";
import type { Question } from "../../../core/quiz/question";
import type { BoardEdit } from "../../../core/table/board-edit";
import type { Grid } from "../../../core/table/grid";
import type { CellWrite } from "../../../core/table/write";
import { writeEdit, type VacatedCells } from "../../../core/table/write-edit";
import { moveSettings } from "../../../core/table/write-settings";
import type { SheetCells } from "../../../core/table/earlier-boards";
import { earlierBoards } from "../../../core/table/earlier-boards";
import { bringsRules, namedBoardOf, pickUnder } from "../../../core/table/picking";
import { readTable } from "../../../core/table/read";
import { DEFAULT_SETTINGS, type Settings } from "../../../core/table/settings";
import type { KeptBoard } from "../../../session/document";
import type { Context } from "../job";
import { addQuestions, replaceQuestions } from "../questions/question-sheet";
import { LiveTable } from "./live-table";
import { readBackups, listBackups } from "./other-sheets";
import { replaceTable, restoreTable } from "./replace-table";
import { readSheet, type FoundSheet } from "./table-sheet";

export { readQuestionSheet } from "../questions/question-sheet";
export { selectedText } from "../selection";

/**
 * Puts a board on the UpDown sheet under the user's rules and theme, and the old table on a backup
 * sheet. Gives what to tell the user if her rules could not be kept.
 */
export async function replaceBoard(table: LiveTable, board: Setup): Promise<string | null> {
  const last = table.lastGood.peek() ?? undefined;
  const replacing = replaceTable(table.sheet, last, async (context, found) =>
    pickUnder(await herSettings(context, found, board), board),
  );
  const { misfit } = await table.takeReplaced(replacing);
  return (
    misfit &&
    `Your rules cannot be played on this board. ${misfit} So it has the rules that it was made for, and yours are kept under “Your boards”.`
  );
}

/** Writes just the cells that change. */
export async function editBoard(
  table: LiveTable,
  edit: BoardEdit,
  vacated: VacatedCells,
): Promise<void> {
  const plan = (grid: Grid, typed: Grid): CellWrite[] => writeEdit(grid, typed, edit, vacated);
  await table.takeReplaced(table.sheet.editCells(table.lastGood.peek() ?? undefined, plan));
}

/** Takes the settings out of the jumps' rows. */
export async function moveSheetSettings(table: LiveTable): Promise<void> {
  const plan = (grid: Grid, typed: Grid): CellWrite[] => {
    const writes = moveSettings(grid, typed);
    if (!writes)
      throw new Error("UpDown could not move these settings, and has left the sheet as it is.");
    return writes;
  };
  await table.takeReplaced(table.sheet.editCells(undefined, plan));
}

/** Brings back an earlier table whole, and puts the present one on a backup sheet. */
export async function restoreBoard(table: LiveTable, sheet: SheetCells): Promise<void> {
  await table.takeReplaced(restoreTable(table.sheet, sheet));
}

export async function listKeptBoards(table: LiveTable): Promise<KeptBoard[]> {
  const boards = earlierBoards(await listBackups(table.sheet));
  return boards.map((board) => ({ ...board, restore: () => restoreBoard(table, board.sheet) }));
}

/** Takes the user to the Questions sheet, which is made if need be. */
export async function addToSheet(table: LiveTable, more: readonly Question[]): Promise<number> {
  const hadSheet = table.sheet.questionsId.peek() !== null;
  const count = await addQuestions(table.sheet, more);
  await table.sheet.select(hadSheet || count > 0 ? undefined : "A2", "questions");
  await table.readQuestions();
  return count;
}

export async function replaceOnSheet(table: LiveTable, all: readonly Question[]): Promise<void> {
  await replaceQuestions(table.sheet, all);
  await table.readQuestions();
  // The same wrong answers in the same rows are now no mistake.
  table.pastedOver.value = null;
}

/** Rules that only came with a built-in board leave with it, when another of those is picked. */
async function herSettings(
  context: Context,
  { sheet, sheets }: FoundSheet,
  board: Setup,
): Promise<Settings> {
  const now = await readSheet(context, sheet);
  if (!now.setup || !bringsRules(now.setup) || !namedBoardOf(board)) return now.settings;
  const { offset, ask, right } = now.settings;
  for (const { grid } of (await readBackups(context, sheets)).reverse()) {
    const { setup, settings } = readTable(grid);
    if (!setup || !bringsRules(setup)) return { ...settings, offset, ask, right };
  }
  return { ...DEFAULT_SETTINGS, offset, ask, right };
}
