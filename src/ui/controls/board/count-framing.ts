import { lastSquare, OFF_BOARD } from "../../../core/game/board";
import { squareCentre, type Point } from "../../../core/game/squares";
import { lowestOf } from "../../../core/scene/counting";
import { boxAround, type Box } from "../../../core/scene/layout";
import type { BoardCount } from "../../../core/scene/pose";
import { union, type PageScene } from "./framing";

type BoardCells = PageScene["cells"];

/** At least so many squares ahead are shown, or the edge of the view would give the answer away. */
const LEAST_AHEAD = 5;
const LEAST_COLUMNS = 5;
const LEAST_ROWS = 2;
/** Of the rows above and below, in squares. */
const GLIMPSE = 0.3;

export function placeOf(square: number, cells: BoardCells): Point {
  if (square !== OFF_BOARD) return squareCentre(square, cells);
  return cells.offset > 0 ? { x: -0.5, y: cells.rows - 0.5 } : { x: 0.5, y: cells.rows + 0.5 };
}

/** The part of the board that has the piece and every square of its way, a bounce's too. */
export function countFrame(count: BoardCount, cells: BoardCells): Box {
  const { from, steps } = count;
  const last = lastSquare(cells);
  const lowest = Math.max(OFF_BOARD, lowestOf(count, cells));
  const highest = Math.min(last, from + Math.max(steps, LEAST_AHEAD));
  const way = union(
    Array.from({ length: highest - lowest + 1 }, (_, at) =>
      boxAround(placeOf(lowest + at, cells), 1),
    ),
  );
  const width = Math.max(way.width, Math.min(LEAST_COLUMNS, cells.columns));
  const x = Math.min(way.x, cells.columns - width);
  const height = Math.max(way.height, LEAST_ROWS);
  const y = Math.max(0, way.y + way.height - height);
  return { x, y: y - GLIMPSE, width, height: height + 2 * GLIMPSE };
}
