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

/** The squares as one winding road, with arrows along it and walls between the rows. */
export function drawTrack(
  board: Board,
  look: ThemeLook,
  colour: (square: number) => string,
): string {
  const { columns, rows } = board;
  const tiles = eachSquare(board, (square, { x, y }) =>
    box([x - 48.5, y - 48.5, 97, 97], 10, colour(square)),
  );
  const arrows = eachSquare(board, (square, { x, y }) => {
    if (square === lastSquare(board)) return "";
    const way = Math.sign(centre(square + 1, board).x - x);
    return way
      ? `M${x + way * 44} ${y + 13}l${way * 15} 10 ${way * -15} 10z`
      : `M${x - 3} ${y - 43}l13-18 13 18z`;
  });
  const walls = times(rows - 1, (band) => {
    const y = (rows - 1 - band) * UNIT;
    return `M${band % 2 ? UNIT : 0} ${y}h${(columns - 1) * UNIT}`;
  });
  const whole = [0, 0, columns * UNIT, rows * UNIT] as const;
  return (
    box(whole, 0, look.grout) +
    tiles +
    shape(arrows, look.grout, edge(look.grout, 3)) +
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
