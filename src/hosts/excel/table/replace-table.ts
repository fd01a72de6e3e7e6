import type { Setup } from "../../../core/game/setup";
import type { SheetCells } from "../../../core/table/earlier-boards";
import { spellCells } from "../../../core/table/grid";
import { SIZED_COLUMNS, writeTable } from "../../../core/table/write";
import { readGrid } from "../cell-reader";
import { queueWrites } from "../cell-writer";
import type { Context } from "../job";
import { freeSheetName } from "../own-sheets";
import { rangeAt } from "../ranges";
import { Unmarked } from "../unmarked";
import { BACKUP_NAME } from "./other-sheets";
import type { FoundSheet, TableSheet } from "./table-sheet";

/**
 * Puts the board that `choose` gives on the same sheet, so that formulas which point at it keep
 * working. A missing sheet is first made with `last`.
 */
export async function replaceTable<Choice extends { readonly setup: Setup }>(
  table: TableSheet,
  last: Setup | undefined,
  choose: (context: Context, found: FoundSheet) => Promise<Choice>,
): Promise<Choice> {
  const rewrite = rewriter(table);
  // Chosen once: a second try may find the sheet cleared.
  let choice: Choice | undefined;
  return table.edit(last, async (context, found) => {
    const { setup } = (choice ??= await choose(context, found));
    await rewrite(context, found, () => queueWrites(found.sheet, writeTable(setup)));
    return choice;
  });
}

/** Puts another sheet's cells on the UpDown sheet, with their formulas and formats. */
export function restoreTable(table: TableSheet, { id, name }: SheetCells): Promise<void> {
  const rewrite = rewriter(table);
  return table.edit(undefined, async (context, found) => {
    const { sheet, sheets } = found;
    const source = sheets.find((each) => each.id === id);
    if (!source) throw new Error(`The sheet “${name}” has been deleted.`);
    const columns = Array.from({ length: SIZED_COLUMNS }, (_, column) =>
      rangeAt(source, 0, column).format.load("columnWidth"),
    );
    const header = rangeAt(source, 0, 0).format.load("rowHeight");
    const [now, wanted] = [await readGrid(context, sheet), await readGrid(context, source)];
    if (now && wanted && spellCells(now) === spellCells(wanted)) return;
    await rewrite(context, found, () => {
      const used = rangeAt(source, 0, 0).getBoundingRect(source.getUsedRange().untrack());
      rangeAt(sheet, 0, 0).copyFrom(used.untrack());
      rangeAt(sheet, 0, 0).format.rowHeight = header.rowHeight;
      columns.forEach(
        ({ columnWidth }, at) => (rangeAt(sheet, 0, at).format.columnWidth = columnWidth),
      );
    });
  });
}

/**
 * Copies the sheet to a hidden backup, clears it and fills it, all in one batch: whenever and
 * however often that runs, what it clears has just been copied. No backup is ever deleted.
 */
export function rewriter(
  table: TableSheet,
  backupName: string = BACKUP_NAME,
): (
  context: Context,
  found: Pick<FoundSheet, "sheet" | "sheets">,
  fill: () => void,
) => Promise<void> {
  const unnamed = new Unmarked();
  return (context, { sheet, sheets }, fill) => {
    const names = sheets.map(({ name }) => name);
    const putAway = (copy: Excel.Worksheet): void => {
      const name = freeSheetName(backupName, names);
      names.push(name);
      copy.visibility = "Hidden";
      copy.name = name;
    };
    const copies: Excel.Worksheet[] = [];
    const sync = (): Promise<void> => unnamed.syncAdding(context, copies);
    return table.guard.send({ ...context, sync }, () => {
      // A try that failed part-way may have left its copy as Excel made it.
      sheets
        .filter((each) => unnamed.has(each.id) && !each.name.startsWith(backupName))
        .forEach(putAway);
      const active = context.workbook.worksheets.getActiveWorksheet().load("id");
      copies.push(sheet.copy("End").load("id"));
      // Copying by hand takes the user to the copy, and this may too.
      active.activate();
      copies.forEach(putAway);
      const everything = sheet.getRange().untrack();
      everything.dataValidation.clear();
      everything.clear("All");
      fill();
    });
  };
}
