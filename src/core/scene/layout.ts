import { clamp } from "es-toolkit";
import { BORDER } from "../art/board";
import type { Size } from "../game/board";
import type { Setup } from "../game/setup";
import type { Point } from "../game/squares";

/** In squares, from the top left corner of the board's top left square. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** How the board's sheet is cut into cells. */
export interface Cells extends Size {
  readonly offset: number;
  /** The side of a square, in points. */
  readonly square: number;
  /** The side of the offset's rows and columns, but for the last, which holds the border. */
  readonly margin: number;
  /** How many rows, from the first of the sheet, are given a height. */
  readonly squareRows: number;
  /** The two columns right of the board, in points: one holds the dice, the next the Roll cell. */
  readonly diceWidth: number;
  readonly rollWidth: number;
  /** The sheet row of the Roll cell, from 0. */
  readonly rollRow: number;
  readonly rollFontSize: number;
}

/** Where things stand on the board's sheet. */
export interface Layout {
  readonly cells: Cells;
  /** The size of text, against that of a board that just fits a small laptop. */
  readonly textScale: number;
  readonly border: number;
  readonly board: Box;
  /** The bottom right corner of all that is drawn. */
  readonly corner: Point;
  /** Whether that is more than the screen can show. */
  readonly overflows: boolean;
  /** The centre of the cell where pieces wait before they are on the board. */
  readonly waiting: Point;
  readonly badge: Box;
  readonly turn: Box;
  readonly dice: readonly Box[];
  readonly sentence: Box;
  /** Over the Roll cell. */
  readonly prompt: Box;
  /** In place of the turn and the dice: beside the board, so that it hides no piece. */
  readonly banner: Box;
  /** In place of the dice and the sentence. */
  readonly question: Box;
  /** Over a question, the dice share the turn's row. */
  readonly asking: Pick<Layout, "turn" | "dice">;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export const ZOOM_LIMITS = { min: -2, max: 12 } as const;

/** In pixels. */
export const SMALL_LAPTOP: Extent = { width: 1366, height: 768 };

// What the pane, the ribbon and the rest of the window take from the screen, in pixels.
const AROUND_SHEET = { width: 416, height: 348 };
const POINTS_PER_PIXEL = 0.75;
// What a small laptop leaves for the board beside the dice, in points.
const ROOM = { width: 400, height: 315 };
// An offset's further cells share this, or a large one would push the board out of the window.
const MARGIN_POINTS = 30;
// Multiples of 3 points are whole pixels at 100%, 125% and 150% display scaling.
const STEP = 3;
const SQUARE = { least: 12, leastFitted: 18, mostFitted: 66 };
// The panel beside the board is measured in these, so that it does not shrink with a large board.
const UNIT_POINTS = 27;
const PANEL = { gap: 0.5, width: 10.8, turn: 1.8, die: 2.5, dieMiddle: 3.6, roll: 3.4, card: 2.9 };
// A quiz widens the panel by up to this much of what the screen has to spare.
const QUIZ_STRETCH = 4;
const BACKDROP_RIM = 0.25;

function inSteps(points: number): number {
  return Math.floor(points / STEP) * STEP;
}

/** The side of a square, in points, at which the board would just fill the room. */
function roomForSquare({ board, offset }: Setup): number {
  const margins = offset > 1 ? MARGIN_POINTS : 0;
  // With no offset, pieces wait under the board.
  const [across, down] = offset > 0 ? [1 + BORDER, 1 + BORDER] : [BORDER, 1];
  return Math.min(
    (ROOM.width - margins) / (board.columns + across),
    (ROOM.height - margins) / (board.rows + down),
  );
}

/** The largest zoom at which all is in sight on a screen. Never below 0, which must stay legible. */
export function fittingZoom(setup: Setup, screen: Extent): number {
  let zoom: number = ZOOM_LIMITS.max;
  while (zoom > 0 && layOut(setup, zoom, screen).overflows) zoom--;
  return zoom;
}

/** `zoom` counts presses of Larger; at 0 a board of up to 10 × 10 fits a small laptop. */
export function layOut(setup: Setup, zoom: number, screen: Extent = SMALL_LAPTOP): Layout {
  const { board, offset, rules } = setup;
  const fitted = clamp(inSteps(roomForSquare(setup)), SQUARE.leastFitted, SQUARE.mostFitted);
  const square = Math.max(SQUARE.least, fitted + zoom * Math.max(STEP, inSteps(fitted / 8)));
  const textScale = square / fitted;
  const unit = (UNIT_POINTS * textScale) / square;
  const border = offset > 0 ? BORDER : 0;
  const picture = {
    x: -border,
    y: -border,
    width: board.columns + 2 * border,
    height: board.rows + 2 * border,
  };

  const left = board.columns + border + PANEL.gap * unit;
  const panel = (x: number, y: number, width: number, height: number): Box => ({
    x: left + x * unit,
    y: y * unit - border,
    width: width * unit,
    height: height * unit,
  });
  const rollRow = Math.round(PANEL.dieMiddle * unit - border - 0.5);
  const dieTop = Math.max(PANEL.turn, (rollRow + 0.5 + border) / unit - PANEL.die / 2);
  const diePitch = PANEL.die + 0.4;
  const diceRight = left + (rules.dice * diePitch + 0.5) * unit;
  const sentenceTop = dieTop + PANEL.die + 0.4;

  const margin = Math.min(square, MARGIN_POINTS / Math.max(1, offset - 1));
  // From the sheet's edges to the first square.
  const inset = offset > 0 ? 1 + ((offset - 1) * margin) / square : 0;
  const roomBottom = ((ROOM.height - 1) * textScale) / square - inset;
  const boardBottom = board.rows + (offset > 0 ? border : 1);
  const rim = BACKDROP_RIM * unit;
  const screenRight = ((screen.width - AROUND_SHEET.width) * POINTS_PER_PIXEL) / square - inset;
  const spare = (screenRight - rim - left) / unit - PANEL.width;
  const width = PANEL.width + (rules.ask === "never" ? 0 : clamp(spare, 0, QUIZ_STRETCH));
  const corner = {
    x: left + width * unit + rim,
    y: boardBottom > roomBottom + rim ? boardBottom + rim : Math.max(boardBottom, roomBottom),
  };
  const isBeyond = (squares: number, side: keyof Extent): boolean =>
    ((inset + squares) * square) / POINTS_PER_PIXEL > screen[side] - AROUND_SHEET[side] + 0.01;
  const diceWidth = inSteps((diceRight - board.columns) * square);
  // Wide enough for its round corners to hide the cell's square ones.
  const promptLeft = board.columns + diceWidth / square - 0.2 * unit;
  const promptHeight = Math.max(1 + 0.4 * unit, 1.8 * unit);
  const turnLeft = PANEL.turn + 0.1;
  const smallDiceLeft = width - rules.dice * PANEL.turn;
  const questionTop = PANEL.turn + 0.2;

  return {
    cells: {
      columns: board.columns,
      rows: board.rows,
      offset,
      square,
      margin,
      squareRows: offset + Math.max(board.rows + 1, Math.ceil(corner.y)),
      diceWidth,
      rollWidth: inSteps(PANEL.roll * unit * square),
      rollRow: offset + rollRow,
      rollFontSize: Math.round(Math.min(18 * textScale, square * 0.62)),
    },
    textScale,
    border,
    board: picture,
    corner,
    overflows: isBeyond(corner.x, "width") || isBeyond(corner.y, "height"),
    waiting: offset > 0 ? { x: -0.5, y: board.rows - 0.5 } : { x: 0.5, y: board.rows + 0.5 },
    badge: panel(0, 0, PANEL.turn, PANEL.turn),
    turn: panel(turnLeft, 0, width - turnLeft, PANEL.turn),
    dice: Array.from({ length: rules.dice }, (_, die) =>
      panel(0.2 + die * diePitch, dieTop, PANEL.die, PANEL.die),
    ),
    sentence: panel(0, sentenceTop, width, PANEL.card),
    prompt: {
      x: promptLeft,
      y: rollRow + (1 - promptHeight) / 2,
      width: left + width * unit - promptLeft,
      height: promptHeight,
    },
    banner: panel(0, 0, width, sentenceTop),
    question: panel(0, questionTop, width, (roomBottom - rim + border) / unit - questionTop),
    asking: {
      turn: panel(turnLeft, 0, smallDiceLeft - turnLeft - 0.1, PANEL.turn),
      dice: Array.from({ length: rules.dice }, (_, die) =>
        panel(smallDiceLeft + die * PANEL.turn, 0, PANEL.turn, PANEL.turn),
      ),
    },
  };
}

export function boxAround({ x, y }: Point, width: number, height: number = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
