import { say } from "../text/say";
import type { Point } from "./squares";

export const PIECES = ["pawn", "star", "rocket", "heart", "frog", "crown", "gem", "robot"] as const;
export type Piece = (typeof PIECES)[number];

export const MAX_PLAYERS = PIECES.length;
export const MAX_NAME_LENGTH = 40;

/** What is chosen for a player before a game. */
export interface Entrant {
  readonly name: string;
  readonly piece: Piece;
  readonly bot: boolean;
  /** With these it is a team, whose members take its turns in this order. */
  readonly members?: readonly string[];
}

export interface Player extends Entrant {
  /** Where the piece stands in a shared cell: in squares, from the centre. */
  readonly offset: Point;
}

/** Gives each entrant a place of their own in a cell, on the smallest grid that holds them all. */
export function seatPlayers(entrants: readonly Entrant[]): Player[] {
  const columns = Math.ceil(Math.sqrt(entrants.length));
  const rows = Math.ceil(entrants.length / columns);
  const pitch = 0.92 / columns;
  return entrants.map((entrant, seat) => {
    const row = Math.floor(seat / columns);
    const inRow = Math.min(columns, entrants.length - row * columns);
    const x = ((seat % columns) - (inRow - 1) / 2) * pitch;
    return { ...entrant, offset: { x, y: (row - (rows - 1) / 2) * pitch } };
  });
}

/** `count` players with plain names, of whom the last `bots` are BOTs. */
export function plainEntrants(count: number, bots: number = 0): Entrant[] {
  return PIECES.slice(0, count).map((piece, seat) => {
    const bot = seat >= count - bots;
    const number = seat - (count - bots) + 1;
    const botName = bots === 1 ? say("onlyBotName") : say("botName", { number });
    return { name: bot ? botName : say("personName", { number: seat + 1 }), piece, bot };
  });
}

/** The players as they were chosen, before they were seated. */
export function entrantsOf(players: readonly Player[]): Entrant[] {
  return players.map(({ name, piece, bot, members }) => ({
    name,
    piece,
    bot,
    ...(members && { members }),
  }));
}
