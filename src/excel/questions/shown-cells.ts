import { gridOf, type Cell, type Grid, type PlacedCell } from "../../core/table/grid";
import { isDateFormat } from "../../core/table/numbers";
import { cellsOf, findFilled } from "../cell-reader";
import type { Context } from "../queue";
import { rangeAt } from "../ranges";

/** Were all of them the longest questions, in any script, they would be within the web's 5 MB. */
const CELLS_A_BATCH = 2_500;

/**
 * A sheet's cells as they are shown, or null if it holds too many. Excel's `text` does not depend
 * on a column's width, so it is never ####.
 */
export async function readShownGrid(
  context: Context,
  sheet: Excel.Worksheet,
): Promise<Grid | null> {
  const areas = await findFilled(context, sheet);
  if (!areas) return null;
  const parts: PlacedCell[][] = [];
  for (const { rowIndex, columnIndex, rowCount, columnCount } of areas) {
    const step = Math.ceil(CELLS_A_BATCH / columnCount);
    for (let first = 0; first < rowCount; first += step) {
      const rows = Math.min(step, rowCount - first);
      const range = rangeAt(sheet, rowIndex + first, columnIndex, rows, columnCount);
      range.load("rowIndex,columnIndex,text,valueTypes,numberFormat");
      await context.sync();
      parts.push(cellsOf(range, range.text, shownCell));
    }
  }
  return gridOf(parts.flat());
}

function shownCell(text: Cell, range: Excel.Range, row: number, column: number): Cell {
  const type = range.valueTypes[row]?.[column];
  if (type === "Error") return { odd: "error", shown: String(text) };
  const isDate = type === "Double" && isDateFormat(String(range.numberFormat[row]?.[column]));
  return isDate ? { odd: "date", shown: String(text) } : text;
}
