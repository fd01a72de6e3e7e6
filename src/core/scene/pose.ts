import { UNTHROWN } from "../art/dice";
import { times } from "../art/svg";
import { OFF_BOARD } from "../game/board";
import { isThrow, type Throw } from "../game/dice";
import { featuredSeat, playerAt, squareOf, type Game } from "../game/game";
import type { Rules } from "../game/rules";
import { squareCentre, type Point } from "../game/squares";
import { tell, tellFinish, tellTurn } from "../game/telling";
import type { Layout } from "./layout";

/** A centre and a size, in squares. */
export interface Spot extends Point {
  readonly size: number;
}

export interface DicePose {
  readonly faces: Throw;
  /** Degrees, clockwise. */
  readonly turned: number;
  /** How high the dice are in the air, from 0 to 1. */
  readonly lift: number;
}

/** What is cheered or groaned at, on the board. */
export interface Moment {
  readonly kind: "right" | "ladder" | "snake" | "win";
  /** Without one, it has the middle of the board. */
  readonly at?: Point;
  /** From 0 to 1, where it is full size. */
  readonly grown: number;
}

/** A throw that a child is counting on the board. */
export interface BoardCount {
  readonly from: number;
  readonly steps: number;
  /** The squares tapped so far. */
  readonly hops: readonly number[];
}

/** Everything on the sheet that moves, at one instant. */
export interface Pose {
  readonly pieces: readonly Spot[];
  readonly dice: DicePose;
  readonly sentence: string;
  /** Until a piece moves, it glows, and what the game waits for is shown. */
  readonly isAtRest: boolean;
  readonly bump: Spot | null;
  readonly moment?: Moment;
  readonly count?: BoardCount;
  /** How far the winner's celebration has come, from 0 to 1, where it is over. */
  readonly celebration: number;
}

// Below and right of the centre, clear of the number in the square's top left corner.
const LONE_PIECE = { x: 0.07, y: 0.11, size: 0.88 };

const WAITING_SIZE = 0.72;
/** From the board's corner to the head of the queue, so that two can wait in one cell. */
const WAITING_HEAD = 0.12;

export function centreOfSquare(layout: Layout, square: number): Point {
  return square === OFF_BOARD ? layout.waiting : squareCentre(square, layout.cells);
}

/** A piece that has a place to itself. */
export function loneSpot({ x, y }: Point): Spot {
  return { x: x + LONE_PIECE.x, y: y + LONE_PIECE.y, size: LONE_PIECE.size };
}

/** A piece that is alone fills its square; those that share one shrink, the one in play least. */
export function restingSpot(layout: Layout, game: Game, seat: number): Spot {
  const square = squareOf(game, seat);
  if (square === OFF_BOARD) return waitingSpot(layout, game, seat);
  const { x, y } = centreOfSquare(layout, square);
  const { offset } = playerAt(game, seat);
  const size = (game.players.length > 4 ? 0.5 : 0.64) + (seat === featuredSeat(game) ? 0.1 : 0);
  const isAlone = game.positions.filter((other) => other === square).length === 1;
  return isAlone ? loneSpot({ x, y }) : { x: x + offset.x, y: y + offset.y, size };
}

/** Those who wait stand in a queue along the board's edge, and the next to go is beside square 1. */
function waitingSpot({ cells, waiting }: Layout, game: Game, seat: number): Spot {
  const { length } = game.players;
  const queue = times(length, (later) => (game.seat + later) % length).filter(
    (each) => squareOf(game, each) === OFF_BOARD,
  );
  const isUpright = cells.offset > 0;
  const size = Math.min(WAITING_SIZE, (isUpright ? cells.rows : cells.columns) / length);
  const along = (queue.indexOf(seat) + 0.5) * size;
  return isUpright
    ? { x: waiting.x, y: cells.rows + WAITING_HEAD - along, size }
    : { x: along, y: waiting.y, size };
}

/** Dice with their highest face up, as they lie before a game. */
export function unthrownDice({ dice, dieFaces }: Rules): Throw {
  return new Array<number>(dice).fill(dieFaces);
}

/** The dice as they were last thrown. None, if a change of board has brought other dice. */
export function lastThrow(game: Game): Throw {
  const { rules } = game.setup;
  for (let moment: Game | null = game; moment; moment = moment.before) {
    const { action } = moment;
    if (action?.kind === "throw") return isThrow(action.faces, rules) ? action.faces : [];
  }
  return unthrownDice(rules);
}

/** The game as it truly stands, with nothing in the air. */
export function restingPose(layout: Layout, game: Game): Pose {
  const faces = lastThrow(game).map((face) => (game.rolls > 0 ? face : UNTHROWN));
  return {
    pieces: game.players.map((_, seat) => restingSpot(layout, game, seat)),
    dice: { faces, turned: 0, lift: 0 },
    sentence: game.over ? tellAllButWin(game) : tell(game),
    isAtRest: true,
    bump: null,
    celebration: 1,
  };
}

/** The banner says who has won. */
function tellAllButWin(game: Game): string {
  const win =
    game.round || game.event?.kind === "finish"
      ? tellTurn(game)
      : tellFinish(game, featuredSeat(game));
  return tell(game).replace(win, "").trim();
}
