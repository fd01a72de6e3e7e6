import { placesOf } from "../../core/classroom/plain-sheet";
import { CannotWrite, widthOf } from "../../core/classroom/plan";
import {
  findResultColumns,
  HOME_COLUMNS,
  RESULTS_BLOCKS,
  rowFor,
  type GameResult,
  type ResultColumns,
  type ResultField,
} from "../../core/classroom/results";
import type { PlacedCell } from "../../core/table/grid";
import { readFormulas } from "../cell-reader";
import type { Context } from "../queue";
import type { SheetRole } from "../own-sheets";
import { literal, rangeAt } from "../ranges";
import { setSizes, writeBlock } from "./blocks";

export const RESULTS: SheetRole = { mark: "UpDown_results", name: "Results" };

/** Gives the list its header and guide, wherever those are missing and their cells are empty. */
export async function prepareList(
  context: Context,
  sheet: Excel.Worksheet,
): Promise<ResultColumns> {
  const cells = await readList(context, sheet);
  const found = findResultColumns(cells);
  if (found) return found;

  for (const block of RESULTS_BLOCKS) {
    const area = { ...block.home, rows: block.rows.length, columns: widthOf(block) };
    const rows = block.rows.map((_, row) => area.row + row);
    const isInside = ({ row, column }: PlacedCell): boolean =>
      rows.includes(row) && column >= area.column && column < area.column + area.columns;
    if (cells.some(isInside)) continue;
    const placed = { block, area, rows, displaced: false };
    setSizes(sheet, placed);
    await writeBlock(context, sheet, placed, placesOf(new Map()));
  }
  return HOME_COLUMNS;
}

/** The row and its game's code arrive in one command, so a second try finds it or finds nothing. */
export async function appendResult(
  context: Context,
  sheet: Excel.Worksheet,
  result: GameResult,
): Promise<void> {
  const cells = await readList(context, sheet);
  const columns = findResultColumns(cells) ?? HOME_COLUMNS;
  const row = rowFor(result, cells, columns);
  if (row === null) return;

  // Null leaves a cell as it is.
  const width = Math.max(...Object.values(columns)) + 1;
  const values = new Array<string | number | null>(width).fill(null);
  for (const [field, value] of Object.entries(result)) {
    values[columns[field as ResultField]] = typeof value === "string" ? literal(value) : value;
  }
  rangeAt(sheet, row, columns.Players).format.horizontalAlignment = "Center";
  rangeAt(sheet, row, 0, 1, width).values = [values];
}

async function readList(context: Context, sheet: Excel.Worksheet): Promise<PlacedCell[]> {
  const cells = await readFormulas(context, sheet);
  if (cells) return cells;
  throw new CannotWrite(
    `The ${sheet.name} sheet is too full for another game. Move its older rows to another sheet.`,
  );
}
