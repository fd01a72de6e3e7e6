import { isLadder, lastSquare, type Board } from "../game/board";
import { squareCentre, type Point } from "../game/squares";
import { inUnits } from "./curve";
import { UNIT } from "./picture";
import { box, cycle, edge, line, shape, times, WHITE } from "./svg";
import type { ThemeLook } from "./themes";

export function centre(square: number, board: Board): Point {
  return inUnits(squareCentre(square, board));
}

export function eachSquare(board: Board, draw: (square: number, at: Point) => string): string {
  return times(lastSquare(board), (index) => draw(index + 1, centre(index + 1, board))).join("");
}

export function squareColour(square: number, board: Board, look: ThemeLook): string {
  const to = board.jumps.get(square);
  if (square === 1) return look.start;
  if (square === lastSquare(board)) return look.goal;
  if (to === undefined) return cycle(look.squares, square);
  return isLadder([square, to]) ? look.upSquare : look.downSquare;
}

/** The squares as one winding road, with walls between the rows and an arrow at each bend. */
export function drawTrack(
  board: Board,
  look: ThemeLook,
  colour: (square: number) => string,
): string {
  const { columns, rows } = board;
  const tiles = eachSquare(board, (square, { x, y }) =>
    box([x - 48.5, y - 48.5, 97, 97], 10, colour(square)),
  );
  const bevels = eachSquare(board, (_, { x, y }) => `M${x - 40} ${y + 46}h78q8 0 8-8v-78`);
  const turns = times(rows - 1, (band) => {
    const { x, y } = centre((band + 1) * columns, board);
    return `M${x + 14} ${y - 42}l13-17 13 17z`;
  });
  const walls = times(rows - 1, (band) => {
    const y = (rows - 1 - band) * UNIT;
    return `M${band % 2 ? UNIT : 0} ${y}h${(columns - 1) * UNIT}`;
  });
  const whole = [0, 0, columns * UNIT, rows * UNIT] as const;
  return (
    box(whole, 0, look.grout) +
    tiles +
    line(bevels, look.grout, 5, { opacity: 0.22 }) +
    shape(turns.join(""), look.accent, edge(look.accent, 3)) +
    line(walls.join(""), look.accent, 5) +
    box(whole, 2, "none", edge(look.ink, 4))
  );
}

/** Light on dark, so that the squares show on any photo. */
export function drawGrid({ columns, rows }: Board): string {
  const lines = [
    ...times(columns + 1, (column) => `M${column * UNIT} 0v${rows * UNIT}`),
    ...times(rows + 1, (row) => `M0 ${row * UNIT}h${columns * UNIT}`),
  ].join("");
  return line(lines, "#000", 5, { opacity: 0.35 }) + line(lines, WHITE, 2);
}
