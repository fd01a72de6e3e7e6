import type { Scene } from "../../core/scene/scene";
import { rangeAt } from "../ranges";

/** A cell, counted from 0. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** The cells in use around the board. */
export interface UsedCells {
  readonly rollCells: readonly Place[];
  isUsers(place: Place): boolean;
}

// Shapes raise no click event, so the button on the sheet is a cell. The arrow tells it from
// anything that a user would type, wherever inserted rows have pushed it.
const ROLL_TEXT = "► Roll";
const SEARCHED = { rows: 200, columns: 100 };

/** Queues the read. What it returns may be called once the batch is back. */
export function queueUsedCells(sheet: Excel.Worksheet): () => UsedCells {
  const used = rangeAt(sheet, 0, 0, SEARCHED.rows, SEARCHED.columns)
    .getUsedRangeOrNullObject(true)
    .untrack()
    .load("rowIndex,columnIndex,formulas");
  return () => {
    if (used.isNullObject) return { rollCells: [], isUsers: () => false };
    const { rowIndex, columnIndex } = used;
    const contents: unknown[][] = used.formulas;
    return {
      rollCells: contents.flatMap((cells, row) =>
        cells.flatMap((content, column) =>
          content === ROLL_TEXT ? [{ row: rowIndex + row, column: columnIndex + column }] : [],
        ),
      ),
      isUsers: ({ row, column }) => {
        const content = contents[row - rowIndex]?.[column - columnIndex] ?? "";
        return content !== "" && content !== ROLL_TEXT;
      },
    };
  };
}

export function clearCells(sheet: Excel.Worksheet, places: readonly Place[]): void {
  for (const { row, column } of places) rangeAt(sheet, row, column).clear("All");
}

/** Writes the Roll cell beside the dice, or lower down if the user has typed there. */
export function placeRollCell(sheet: Excel.Worksheet, scene: Scene, used: UsedCells): Place | null {
  const { rollRow, offset, columns, squareRows, rollFontSize } = scene.cells;
  const place = Array.from({ length: squareRows - rollRow }, (_, down) => ({
    row: rollRow + down,
    column: offset + columns + 1,
  })).find((candidate) => !used.isUsers(candidate));
  const strays = used.rollCells.filter(
    ({ row, column }) => row !== place?.row || column !== place.column,
  );
  clearCells(sheet, strays);
  if (!place) return null;

  const cell = rangeAt(sheet, place.row, place.column);
  if (strays.length === used.rollCells.length) cell.values = [[ROLL_TEXT]];
  cell.format.fill.color = scene.accent;
  cell.format.font.color = "#FFFFFF";
  cell.format.font.bold = true;
  cell.format.font.size = rollFontSize;
  cell.format.horizontalAlignment = "Center";
  cell.format.verticalAlignment = "Center";
  return place;
}

/** Queues the read. What it returns tells, once the batch is back, whether the cell is still there. */
export function queueRollCheck(sheet: Excel.Worksheet, place: Place | null): () => boolean {
  const cell = place && rangeAt(sheet, place.row, place.column).load("formulas");
  return () => !cell || cell.formulas[0]?.[0] === ROLL_TEXT;
}
