import { picture, type Picture } from "../../../core/art/picture";
import { lastSquare, OFF_BOARD } from "../../../core/game/board";
import { squareCentre, type Point } from "../../../core/game/squares";
import { boxAround, type Box } from "../../../core/scene/layout";
import { union, type PageScene, type PageSprite } from "./framing";

/** A throw that a child is counting on the board. */
export interface BoardCount {
  readonly from: number;
  readonly steps: number;
  /** The squares tapped so far. */
  readonly hops: readonly number[];
}

type BoardCells = PageScene["cells"];

/** At least so many squares ahead are shown, or the edge of the view would give the answer away. */
const LEAST_AHEAD = 5;
const LEAST_COLUMNS = 5;
const LEAST_ROWS = 2;
/** Of the rows above and below, in squares. */
const GLIMPSE = 0.3;
const MARK_SIZE = 0.56;

export function placeOf(square: number, cells: BoardCells): Point {
  if (square !== OFF_BOARD) return squareCentre(square, cells);
  return cells.offset > 0 ? { x: -0.5, y: cells.rows - 0.5 } : { x: 0.5, y: cells.rows + 0.5 };
}

/** The part of the board that has the piece and every square of its way, a bounce's too. */
export function countFrame({ from, steps }: BoardCount, cells: BoardCells): Box {
  const last = lastSquare(cells);
  const lowest = Math.max(OFF_BOARD, Math.min(from, 2 * last - from - steps));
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

/** Each tapped square has its hop's number, clear of its own. A bounce's lies over the earlier one. */
export function hopMarks({ hops }: BoardCount, cells: BoardCells): PageSprite[] {
  return hops.map((square, index) => {
    const { x, y } = placeOf(square, cells);
    return {
      name: `UpDown hop ${index + 1}`,
      look: hopPicture(index + 1),
      words: "",
      box: boxAround({ x: x + 0.17, y: y + 0.19 }, MARK_SIZE),
    };
  });
}

function hopPicture(hop: number): Picture {
  return picture(
    1,
    1,
    `<circle cx="50" cy="50" r="45" fill="#1d3fa8" stroke="#fff" stroke-width="10"/>` +
      `<text x="50" y="72" text-anchor="middle" font-size="60" fill="#fff">${hop}</text>`,
  );
}
