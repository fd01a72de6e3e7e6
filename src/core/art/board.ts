import { lastSquare, type Board } from "../game/board";
import type { Move } from "../game/move";
import type { Setup } from "../game/setup";
import { drawFrame } from "./frame";
import { heatColour, THEME_LOOKS } from "./themes";
import { drawJumps } from "./jumps";
import { drawMarks, type Lettering } from "./marks";
import { fits, type BoardPhoto } from "./photo";
import { picture, UNIT, type Picture } from "./picture";
import { drawNumbers, drawSigns } from "./signs";
import { escape, group, tag, WHITE } from "./svg";
import { drawGrid, drawTrack, squareColour } from "./track";
import { drawTrail } from "./trail";

/** The frame's width, in squares. */
export const BORDER = 0.35;

export interface BoardOptions extends Lettering {
  /** In squares; BORDER unless given. */
  readonly border?: number;
  /** Takes the place of our squares, if it fits the board. */
  readonly photo?: BoardPhoto | null;
  /** By square. Colours the squares along HEAT_SCALE, from 0 to the board's largest value. */
  readonly heat?: readonly number[];
  /** Moves to trace on the board, such as the shortest game. */
  readonly route?: readonly Move[];
  /** The From square of a jump that is left out, while it is dragged. */
  readonly lifted?: number;
}

export function boardPicture(setup: Setup, options: BoardOptions = {}): Picture {
  const { board, theme } = setup;
  const { border = BORDER, heat, route } = options;
  const photo = options.photo && fits(options.photo, board) ? options.photo : null;
  const look = THEME_LOOKS[theme];
  const colour = heat
    ? heatColours(board, heat)
    : (square: number) => squareColour(square, board, look);
  const layers = [
    drawFrame(board, theme, border),
    photo ? drawPhoto(board, photo) : drawTrack(board, look, colour),
  ];
  if (!photo || photo.drawJumps) {
    layers.push(
      group({ opacity: heat || route ? 0.4 : undefined }, drawJumps(board, theme, options.lifted)),
      drawSigns(setup, look),
      drawMarks(setup, options),
      route ? drawTrail(setup, route) : "",
      drawNumbers(board, look),
    );
  }
  const [width, height] = [board.columns + 2 * border, board.rows + 2 * border];
  return { ...picture(width, height, layers.join(""), border), opaque: true };
}

function heatColours(board: Board, heat: readonly number[]): (square: number) => string {
  const hottest = Math.max(...heat.slice(1, lastSquare(board) + 1));
  return (square) => heatColour((heat[square] ?? 0) / hottest);
}

/** Stretched so that its crop covers the squares. */
function drawPhoto(board: Board, { dataUrl, crop, drawJumps }: BoardPhoto): string {
  const squares = { width: board.columns * UNIT, height: board.rows * UNIT };
  const width = squares.width / (1 - crop.left - crop.right);
  const height = squares.height / (1 - crop.top - crop.bottom);
  const whole = { x: -crop.left * width, y: -crop.top * height, width, height };
  const image = tag("image", { ...whole, preserveAspectRatio: "none", href: escape(dataUrl) });
  // An inner document cuts off whatever spills over its edges.
  const cropped = tag("svg", squares, tag("rect", { ...squares, fill: WHITE }) + image);
  return cropped + (drawJumps ? drawGrid(board) : "");
}
