import type { SheetCells } from "../../../core/table/earlier-boards";
import { isClearBoard, readTable, TABLE_SHEET } from "../../../core/table/read";
import { readGrid, readSmallGrids } from "../cell-reader";
import type { Context } from "../job";
import type { TableSheet } from "./table-sheet";

export const BACKUP_NAME = `${TABLE_SHEET} backup`;

/** By its name alone. A backup is only ever read. */
export function isBackup({ name }: Excel.Worksheet): boolean {
  return name.startsWith(BACKUP_NAME);
}

/** The backups among `sheets`, oldest first. */
export async function readBackups(
  context: Context,
  sheets: readonly Excel.Worksheet[],
): Promise<SheetCells[]> {
  const backups = sheets.filter(isBackup);
  const grids = await readSmallGrids(context, backups);
  const read: SheetCells[] = [];
  for (const sheet of backups) {
    const grid = grids.get(sheet) ?? (await readGrid(context, sheet));
    if (grid) read.push({ id: sheet.id, name: sheet.name, grid });
  }
  return read;
}

export function listBackups(table: TableSheet): Promise<SheetCells[]> {
  return table.inspect((context, { sheets }) => readBackups(context, sheets));
}

/** A sheet of the user's that reads as a board, and so may be the UpDown sheet by another name. */
export function findStrayBoard(table: TableSheet): Promise<SheetCells | null> {
  return table.inspect(async (context, { sheet: own, questions, sheets }) => {
    const shown = sheets.filter(
      (sheet) =>
        ![own, questions].includes(sheet) && sheet.visibility === "Visible" && !isBackup(sheet),
    );
    for (const sheet of shown) sheet.names.load("items/name");
    for (const [{ id, name, names }, grid] of await readSmallGrids(context, shown)) {
      // Our reports and logs carry a mark, and some of them list the jumps.
      if (names.items.some((mark) => mark.name.startsWith("UpDown_"))) continue;
      if (isClearBoard(readTable(grid))) return { id, name, grid };
    }
    return null;
  });
}
