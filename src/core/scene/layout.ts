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
  /** The size of text, against that of a board that just fits the window. */
  readonly textScale: number;
  readonly border: number;
  readonly board: Box;
  /** Whether the board is more than a small window can show, even before it is made larger. */
  readonly overflows: boolean;
  /** Where the banner and confetti go: over the board, but never too small or out of sight. */
  readonly podium: Box;
  /** The centre of the cell where pieces wait before they are on the board. */
  readonly waiting: Point;
  readonly badge: Box;
  readonly turn: Box;
  readonly dice: readonly Box[];
  readonly sentence: Box;
}

export const ZOOM_LIMITS = { min: -2, max: 12 } as const;

// What a 1366 × 768 window leaves for the board beside the dice, in points.
const ROOM = { width: 400, height: 315 };
const LEAST_PODIUM = { width: 220, height: 90 };
// An offset's further cells share this, or a large one would push the board out of the window.
const MARGIN_POINTS = 30;
// Multiples of 3 points are whole pixels at 100%, 125% and 150% display scaling.
const STEP = 3;
const SQUARE = { least: 12, leastFitted: 18, mostFitted: 66 };
// The panel beside the board is measured in these, so that it does not shrink with a large board.
const UNIT_POINTS = 27;
const PANEL = { gap: 0.7, width: 11.5, height: 10, die: 2.5, dieMiddle: 3.6, roll: 3.4, card: 3.6 };

function inSteps(points: number): number {
  return Math.floor(points / STEP) * STEP;
}

function within(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The side of a square, in points, at which the board would just fill the room. */
function roomForSquare({ board, offset }: Setup): number {
  const share = (room: number, squares: number): number =>
    (room - (offset > 1 ? MARGIN_POINTS : 0)) / (squares + Math.min(offset, 1) + BORDER);
  return Math.min(share(ROOM.width, board.columns), share(ROOM.height, board.rows));
}

function podiumOver(board: Box, fitted: number): Box {
  const side = (which: "width" | "height"): number =>
    within(board[which], LEAST_PODIUM[which] / fitted, ROOM[which] / fitted);
  const width = side("width");
  const overhang = Math.max(0, width - board.width) / 2;
  return { x: board.x - overhang, y: board.y, width, height: side("height") };
}

/** `zoom` counts presses of Larger; at 0 a board of up to 10 × 10 fits a small laptop. */
export function layOut(setup: Setup, zoom: number): Layout {
  const { board, offset, rules } = setup;
  const room = roomForSquare(setup);
  const fitted = within(inSteps(room), SQUARE.leastFitted, SQUARE.mostFitted);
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
  const dieTop = (rollRow + 0.5 + border) / unit - PANEL.die / 2;
  const diePitch = PANEL.die + 0.4;
  const diceRight = left + (rules.dice * diePitch + 0.5) * unit;
  const sentenceTop = dieTop + PANEL.die + 0.6;

  return {
    cells: {
      columns: board.columns,
      rows: board.rows,
      offset,
      square,
      margin: Math.min(square, MARGIN_POINTS / Math.max(1, offset - 1)),
      squareRows: offset + Math.max(board.rows + 1, Math.ceil(PANEL.height * unit)),
      diceWidth: inSteps((diceRight - board.columns) * square),
      rollWidth: inSteps(PANEL.roll * unit * square),
      rollRow: offset + rollRow,
      rollFontSize: Math.round(Math.min(18 * textScale, square * 0.62)),
    },
    textScale,
    border,
    board: picture,
    overflows: room < fitted,
    podium: podiumOver(picture, fitted),
    waiting: offset > 0 ? { x: -0.5, y: board.rows - 0.5 } : { x: 0.5, y: board.rows + 0.5 },
    badge: panel(0, 0.1, 1.5, 1.5),
    turn: panel(1.5, 0, PANEL.width - 1.5, 1.8),
    dice: Array.from({ length: rules.dice }, (_, die) =>
      panel(0.2 + die * diePitch, dieTop, PANEL.die, PANEL.die),
    ),
    sentence: panel(0, sentenceTop, PANEL.width, PANEL.card),
  };
}

export function boxAround({ x, y }: Point, width: number, height: number = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
