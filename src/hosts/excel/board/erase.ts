import type { Context } from "../job";
import { clearRollCells, queueUsedCells } from "./roll-cell";
import { listShapes } from "./shapes";

/**
 * Removes what we drew, and hides the sheet if it shows nothing of the user's. Deleting it could
 * take a cell that is typed meanwhile, or a note that we cannot see.
 */
export async function eraseBoard(
  context: Context,
  sheet: Excel.Worksheet,
  claim: (listed: readonly Excel.Shape[]) => Excel.Shape[],
): Promise<void> {
  context.changing.add(sheet.id);
  const shapes = listShapes(sheet);
  const usedCells = queueUsedCells(sheet);
  await context.sync();

  for (const shape of claim(shapes.items)) shape.delete();
  clearRollCells(sheet, usedCells().rollCells);
  const cells = sheet.getUsedRangeOrNullObject(true).untrack();
  const others = [sheet.shapes, sheet.charts, sheet.comments].map((each) => each.getCount());
  const visibleSheets = context.workbook.worksheets.getCount(true);
  const structure = context.workbook.protection.load("protected");
  await context.sync();

  const isEmpty = cells.isNullObject && others.every(({ value }) => value === 0);
  if (isEmpty && visibleSheets.value > 1 && !structure.protected) sheet.visibility = "Hidden";
}
