import { cellText, filledCells } from "../../../core/table/grid";
import { groupBy } from "../../../core/table/tokens";
import { isQuestionsSheet } from "../../../core/table/questions/reading";
import { listShapes, OwnShapes } from "../board/shapes";
import { readGrid } from "../cell-reader";
import { readLocks } from "../diagnose";
import { ExcelError } from "../excel-error";
import type { Context } from "../job";
import { BOARD_SHEET, OwnSheets } from "../own-sheets";
import { listClassSheets, RECORD_KINDS, type ClassSheet } from "./class-sheets";
import { deleteDrafts, deleteVeryHidden, Drafts } from "./drafts";
import { clearPlayed, readList } from "./results-sheet";

// What Prepare for pupils does to the workbook's sheets.

export function isGameRecord({ kind }: ClassSheet): boolean {
  return RECORD_KINDS.includes(kind);
}

/** Throws the ExcelError that would otherwise stop the work half-way. `changesCharts` is for Predict first. */
export async function checkUnlocked(context: Context, changesCharts: boolean): Promise<void> {
  const { isReadOnly, isProtected, protectedSheets } = await readLocks(context);
  if (isReadOnly || isProtected)
    throw new ExcelError(isReadOnly ? "read-only" : "workbook-protected");
  const changed = [(await new OwnSheets().find(context, BOARD_SHEET))?.id];
  for (const { kind, sheet } of await listClassSheets(context)) {
    if (kind !== "results") continue;
    if (changesCharts || (await readList(context, sheet)).played().length > 0)
      changed.push(sheet.id);
  }
  const names = protectedSheets.filter(({ id }) => changed.includes(id)).map(({ name }) => name);
  if (names.length > 0) throw new ExcelError("sheet-protected", undefined, names);
}

/** Who has won the games that are listed, on any board's Results. */
export async function readWinners(context: Context): Promise<string[]> {
  const winners: string[] = [];
  for (const { kind, sheet } of await listClassSheets(context)) {
    const list = kind === "results" && (await readList(context, sheet));
    if (list) winners.push(...list.played().map((row) => cellText(list.value(row, "Winner"))));
  }
  return winners;
}

/** Deletes the games' logs and records, hidden or half-written, and their rows on every Results. */
export async function clearGameSheets(context: Context): Promise<void> {
  for (const own of await listClassSheets(context)) {
    if (own.kind === "results" && (await readList(context, own.sheet)).played().length > 0)
      await clearPlayed(context, own);
    if (!isGameRecord(own)) continue;
    if (own.sheet.visibility === "VeryHidden") deleteVeryHidden(own.sheet);
    else own.sheet.delete();
  }
  await deleteDrafts(context);
}

/** Deleting a sheet empties Excel's undo list, so that Ctrl+Z brings back nothing that was cleared. */
export async function emptyUndoList(context: Context): Promise<void> {
  new Drafts().begin(context);
  await deleteDrafts(context);
}

/** Whether anything of a game is still on a sheet of ours. */
export async function hasGameSheets(context: Context): Promise<boolean> {
  const board = await new OwnSheets().find(context, BOARD_SHEET);
  const shapes = board && listShapes(board);
  const own = await listClassSheets(context);
  const isDrawn = !!shapes && new OwnShapes().sort(shapes.items).ours.length > 0;
  return isDrawn || own.some(isGameRecord) || (await readWinners(context)).length > 0;
}

/** The sheets on which any of these names stands, in a cell or on a copy of one of our shapes. */
export async function findNames(context: Context, names: readonly string[]): Promise<string[]> {
  const wordsOf = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\d]+/gu, " ")
      .trim()} `;
  // A register has the surname first, or in another cell.
  const wanted = names.map((name) =>
    wordsOf(name)
      .trim()
      .split(" ")
      .map((word) => ` ${word} `),
  );
  const sheets = context.workbook.worksheets.load(
    "items/name,items/shapes/items/altTextDescription",
  );
  await context.sync();
  const found: string[] = [];
  // A question may well be about some Sam.
  for (const sheet of sheets.items.filter(({ name }) => !isQuestionsSheet(name))) {
    const grid = await readGrid(context, sheet);
    const rows = groupBy(grid ? filledCells(grid) : [], ({ row }) => row).values();
    const lines = [
      ...[...rows].map((cells) => cells.map(({ value }) => cellText(value)).join(" ")),
      ...sheet.shapes.items.map(({ altTextDescription }) => altTextDescription),
    ].map(wordsOf);
    if (lines.some((line) => wanted.some((words) => words.every((word) => line.includes(word)))))
      found.push(sheet.name);
  }
  return found;
}
