import {
  gridOf,
  parseAddress,
  type Cell,
  type Grid,
  type PlacedCell,
} from "../../../core/table/grid";
import { isDateFormat } from "../../../core/table/numbers";
import { MAX_CELLS } from "../../../core/table/read";
import { cellsOf, findFilled } from "../cell-reader";
import type { Context } from "../job";
import { rangeAt } from "../ranges";

/** Were all of them the longest questions, in any script, they would be within the web's 5 MB. */
const CELLS_A_BATCH = 2_500;
const SHOWN = "rowIndex,columnIndex,text,valueTypes,numberFormat";
/** In rows. */
const LONG_LIST = 300;
const MOST_REREAD = 20;

/**
 * A sheet's cells as they are shown, or null if it holds too many. Excel's `text` does not depend
 * on a column's width, so it is never ####.
 */
export async function readShownGrid(
  context: Context,
  sheet: Excel.Worksheet,
): Promise<Grid | null> {
  // A long list is full, so slicing it would leave nothing out.
  const areas = await findFilled(context, sheet, MAX_CELLS);
  if (!areas) return null;
  const parts: PlacedCell[][] = [];
  for (const { rowIndex, columnIndex, rowCount, columnCount } of areas) {
    const step = Math.ceil(CELLS_A_BATCH / columnCount);
    for (let first = 0; first < rowCount; first += step) {
      const rows = Math.min(step, rowCount - first);
      const range = rangeAt(sheet, rowIndex + first, columnIndex, rows, columnCount);
      range.load(SHOWN);
      await context.sync();
      parts.push(cellsOf(range, range.text, shownCell));
    }
  }
  return gridOf(parts.flat());
}

/** A long list with the few cells at these addresses read again. Null where reading it whole is as cheap. */
export async function rereadCells(
  context: Context,
  sheet: Excel.Worksheet,
  grid: Grid,
  addresses: readonly string[],
): Promise<Grid | null> {
  const cells = addresses.map((address) => address.slice(address.lastIndexOf("!") + 1));
  const areFew = cells.length <= MOST_REREAD && cells.every((cell) => /^[A-Z]+\d+$/.test(cell));
  if (!areFew || grid.rows.length < LONG_LIST) return null;
  const ranges = cells
    .map(parseAddress)
    .map(({ row, column }) => rangeAt(sheet, row, column).load(SHOWN));
  await context.sync();
  const rows = grid.rows.slice();
  for (const range of ranges) {
    const cells = (rows[range.rowIndex] = rows[range.rowIndex]?.slice() ?? []);
    cells[range.columnIndex] = cellsOf(range, range.text, shownCell)[0]?.value ?? "";
  }
  return { ...grid, rows };
}

function shownCell(text: Cell, range: Excel.Range, row: number, column: number): Cell {
  const type = range.valueTypes[row]?.[column];
  if (type === "Error") return { odd: "error", shown: String(text) };
  const isDate = type === "Double" && isDateFormat(String(range.numberFormat[row]?.[column]));
  return isDate ? { odd: "date", shown: String(text) } : text;
}
