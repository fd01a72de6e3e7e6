import type { Setup } from "../../core/game/setup";
import { TABLE_SHEET } from "../../core/table/reading";
import { writeTable } from "../../core/table/write";
import { queueWrites } from "../cell-writer";
import { freeSheetName } from "../own-sheets";
import { Unmarked } from "../unmarked";
import type { TableSheet } from "./table-sheet";

const BACKUP_NAME = `${TABLE_SHEET} backup`;

/** Puts another board on the same sheet, so that formulas which point at it keep working. */
export function replaceTable(table: TableSheet, setup: Setup): Promise<void> {
  return rewrite(table, setup, (sheet) => queueWrites(sheet, writeTable(setup)));
}

/**
 * Copies the sheet to a hidden backup, clears it and fills it, all in one batch: whenever and
 * however often that runs, what it clears has just been copied. No backup is ever deleted.
 */
function rewrite(
  table: TableSheet,
  setup: Setup,
  fill: (sheet: Excel.Worksheet) => void,
): Promise<void> {
  const unnamed = new Unmarked();
  return table.edit(setup, async (context, { sheet, sheets }) => {
    const names = sheets.map(({ name }) => name);
    const putAway = (copy: Excel.Worksheet): void => {
      const name = freeSheetName(BACKUP_NAME, names);
      names.push(name);
      copy.visibility = "Hidden";
      copy.name = name;
    };
    const copies: Excel.Worksheet[] = [];
    const sync = (): Promise<void> => unnamed.syncAdding(context, copies);
    await table.fence.send({ ...context, sync }, () => {
      // A try that failed part-way may have left its copy as Excel made it.
      sheets.filter(({ id, name }) => unnamed.has(id) && !isBackup(name)).forEach(putAway);
      const active = context.workbook.worksheets.getActiveWorksheet().load("id");
      copies.push(sheet.copy("End").load("id"));
      // Copying by hand takes the user to the copy, and this may too.
      active.activate();
      copies.forEach(putAway);
      const everything = sheet.getRange().untrack();
      everything.dataValidation.clear();
      everything.clear("All");
      fill(sheet);
    });
  });
}

function isBackup(name: string): boolean {
  return name.startsWith(BACKUP_NAME);
}
