import { cellAddress, type PlacedCell } from "../../core/table/grid";
import { TABLE_SHEET } from "../../core/table/reading";
import { readFormulas } from "../cell-reader";
import type { Context } from "../queue";
import { freeSheetName } from "../own-sheets";

const BACKUP_NAME = `${TABLE_SHEET} backup`;

/**
 * Makes sure that a copy of the sheet exists, and gives its name, or null for an empty sheet.
 * `sheets` are all the workbook's, with their names loaded.
 */
export async function backUp(
  context: Context,
  sheet: Excel.Worksheet,
  sheets: readonly Excel.Worksheet[],
): Promise<string | null> {
  const cells = await readFormulas(context, sheet);
  if (cells?.length === 0) return null;

  // A batch that failed part-way may have left a copy under the name that Excel gave it.
  const isCopy = ({ name }: Excel.Worksheet): boolean =>
    name.startsWith(BACKUP_NAME) || name.startsWith(`${sheet.name} (`);
  for (const other of cells ? sheets.filter((each) => each !== sheet && isCopy(each)) : []) {
    const copied = await readFormulas(context, other);
    if (cells && copied && fingerprint(copied) === fingerprint(cells)) return other.name;
  }

  const name = freeSheetName(
    BACKUP_NAME,
    sheets.map((each) => each.name),
  );
  const active = context.workbook.worksheets.getActiveWorksheet().load("id");
  sheet.copy("End").name = name;
  // Copying by hand takes the user to the copy, and this may too.
  active.activate();
  await context.sync();
  return name;
}

function fingerprint(cells: readonly PlacedCell[]): string {
  const lines = cells.map(({ row, column, value }) => [cellAddress(row, column), value]);
  return JSON.stringify(lines.sort());
}
