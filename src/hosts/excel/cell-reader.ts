import { sum } from "../../core/game/dice";
import { gridOf, type Cell, type Grid, type PlacedCell } from "../../core/table/grid";
import { isDateFormat } from "../../core/table/numbers";
import { MAX_CELLS } from "../../core/table/read";
import type { Context } from "./job";
import { rangeAt } from "./ranges";

/** More cells than this are worth another round trip to leave out the empty ones. */
const FEW_CELLS = 20_000;
const MOST_ROUNDS = 6;
const SLICES = 16;
const MOST_AREAS = 64;
/** What `typedCell` needs. */
export const CELL_PROPERTIES = "values,valueTypes,numberFormat,text";

/** A sheet's values, or null if it holds too many. Two round trips, unless some lie far apart. */
export async function readGrid(context: Context, sheet: Excel.Worksheet): Promise<Grid | null> {
  const areas = await loadFilled(context, sheet, CELL_PROPERTIES);
  return areas && gridOf(areas.flatMap((area) => cellsOf(area, area.values, typedCell)));
}

/** The values of many sheets in a few round trips. Those that span many cells are left out. */
export async function readSmallGrids(
  context: Context,
  sheets: readonly Excel.Worksheet[],
): Promise<Map<Excel.Worksheet, Grid>> {
  const used = new Map(sheets.map((sheet) => [sheet, sheet.getUsedRange(true)]));
  await measure(context, [...used.values()]);
  const loaded: [Excel.Worksheet, Excel.Range][] = [];
  let unsent = 0;
  for (const [sheet, area] of used) {
    if (sizeOf(area) > FEW_CELLS) continue;
    loaded.push([sheet, loadAgain(sheet, area, CELL_PROPERTIES)]);
    if ((unsent += sizeOf(area)) < FEW_CELLS) continue;
    await context.sync();
    unsent = 0;
  }
  await context.sync();
  return new Map(
    loaded.map(([sheet, area]) => [sheet, gridOf(cellsOf(area, area.values, typedCell))]),
  );
}

/** What was typed in each cell of a sheet, or null if it holds too many. */
export async function readFormulas(
  context: Context,
  sheet: Excel.Worksheet,
): Promise<PlacedCell[] | null> {
  const areas = await loadFilled(context, sheet, "formulas");
  return areas && areas.flatMap((area) => cellsOf(area, area.formulas, (value) => value));
}

type Reader = (value: Cell, area: Excel.Range, row: number, column: number) => Cell;

export function cellsOf(area: Excel.Range, values: Cell[][], read: Reader): PlacedCell[] {
  return values.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const value = read(cell, area, row, column);
      return value === ""
        ? []
        : { row: area.rowIndex + row, column: area.columnIndex + column, value };
    }),
  );
}

export const typedCell: Reader = (value, area, row, column) => {
  const type = area.valueTypes[row]?.[column];
  if (type === "Error") return { odd: "error", shown: String(value) };
  if (typeof value === "number" && isDateFormat(String(area.numberFormat[row]?.[column]))) {
    return { odd: "date", shown: area.text[row]?.[column] ?? "" };
  }
  // A formula that gives "" shows nothing, but its cell is not free to be written in.
  return value === "" && type !== "Empty" ? " " : value;
};

/**
 * Ranges that cover all of a sheet's values. One of more than a `few` cells is cut into slices, and
 * Excel is asked for the used part of each, so that a stray value far away costs a few round trips
 * and not millions of cells.
 */
export async function findFilled(
  context: Context,
  sheet: Excel.Worksheet,
  few: number = FEW_CELLS,
): Promise<Excel.Range[] | null> {
  let areas = await measure(context, [sheet.getUsedRangeOrNullObject(true)]);
  const total = (): number => sum(areas.map(sizeOf));
  for (let round = 0; round < MOST_ROUNDS && total() > few; round++) {
    const large = areas.filter((area) => sizeOf(area) > FEW_CELLS / SLICES);
    if (large.length === 0 || large.length > MOST_AREAS) break;
    const slices = large.flatMap((area) => slice(sheet, area));
    const used = await measure(
      context,
      slices.map((each) => each.getUsedRangeOrNullObject(true)),
    );
    areas = [...areas.filter((area) => !large.includes(area)), ...used];
  }
  return total() > MAX_CELLS ? null : areas;
}

async function loadFilled(
  context: Context,
  sheet: Excel.Worksheet,
  properties: string,
): Promise<Excel.Range[] | null> {
  const areas = await findFilled(context, sheet);
  if (!areas) return null;
  const ranges = areas.map((area) => loadAgain(sheet, area, properties));
  await context.sync();
  return ranges;
}

/** An untracked range cannot be used after its own batch. */
function loadAgain(sheet: Excel.Worksheet, area: Excel.Range, properties: string): Excel.Range {
  const range = rangeAt(sheet, area.rowIndex, area.columnIndex, area.rowCount, area.columnCount);
  return range.load(`rowIndex,columnIndex,${properties}`);
}

async function measure(context: Context, ranges: Excel.Range[]): Promise<Excel.Range[]> {
  for (const range of ranges) range.untrack().load("rowIndex,columnIndex,rowCount,columnCount");
  await context.sync();
  return ranges.filter((range) => !range.isNullObject);
}

function sizeOf({ rowCount, columnCount }: Excel.Range): number {
  return rowCount * columnCount;
}

/** Cuts across the longer side. */
function slice(sheet: Excel.Worksheet, area: Excel.Range): Excel.Range[] {
  const { rowIndex, columnIndex, rowCount, columnCount } = area;
  const length = Math.max(rowCount, columnCount);
  const step = Math.ceil(length / SLICES);
  return Array.from({ length: Math.ceil(length / step) }, (_, index) => {
    const [start, size] = [index * step, Math.min(step, length - index * step)];
    return length === rowCount
      ? rangeAt(sheet, rowIndex + start, columnIndex, size, columnCount)
      : rangeAt(sheet, rowIndex, columnIndex + start, rowCount, size);
  });
}
