import type { Box, Cells } from "../../../core/scene/layout";
import { rangeAt } from "../ranges";

/** In points, as shapes take it. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Where Excel really put the squares: it snaps the sizes that we ask for to its pixels. */
export interface Measure {
  /** The top left square. */
  readonly square: Rect;
  /** Changes if any row or column under the board does. */
  readonly signature: string;
}

export function sizeCells(sheet: Excel.Worksheet, cells: Cells): void {
  const squareColumns = cells.offset + cells.columns;
  const all = rangeAt(sheet, 0, 0, cells.squareRows, squareColumns + 2);
  all.rowHidden = false;
  all.columnHidden = false;
  all.format.rowHeight = cells.square;
  rangeAt(sheet, 0, 0, 1, squareColumns).format.columnWidth = cells.square;
  rangeAt(sheet, 0, squareColumns).format.columnWidth = cells.diceWidth;
  rangeAt(sheet, 0, squareColumns + 1).format.columnWidth = cells.rollWidth;
  if (cells.offset > 1) {
    const { format } = rangeAt(sheet, 0, 0, cells.offset - 1, cells.offset - 1);
    format.rowHeight = cells.margin;
    format.columnWidth = cells.margin;
  }
}

export function printOnOnePage({ pageLayout }: Excel.Worksheet): void {
  pageLayout.orientation = "Landscape";
  pageLayout.zoom = { horizontalFitToPages: 1, verticalFitToPages: 1 };
}

/** Queues the reads. What it returns may be called once the batch is back. */
export function queueMeasure(sheet: Excel.Worksheet, cells: Cells): () => Measure {
  const { offset, rows, columns } = cells;
  // Single cells only: the top of a larger range is reported to vary with the zoom.
  const first = rangeAt(sheet, offset, offset).load("left,top");
  const last = rangeAt(sheet, offset + rows - 1, offset + columns - 1).load("left,top");
  const sizes = rangeAt(sheet, offset, offset, rows, columns).format.load("rowHeight,columnWidth");
  return () => {
    const square = {
      left: first.left,
      top: first.top,
      width: (last.left - first.left) / (columns - 1),
      height: (last.top - first.top) / (rows - 1),
    };
    return { square, signature: JSON.stringify([square, sizes.rowHeight, sizes.columnWidth]) };
  };
}

/** Excel refuses a negative position, so a hop off the sheet's edge is held at the edge. */
export function toRect(box: Box, { square }: Measure): Rect {
  const rounded = (points: number): number => Math.round(points * 100) / 100;
  return {
    left: rounded(Math.max(0, square.left + box.x * square.width)),
    top: rounded(Math.max(0, square.top + box.y * square.height)),
    width: rounded(box.width * square.width),
    height: rounded(box.height * square.height),
  };
}
