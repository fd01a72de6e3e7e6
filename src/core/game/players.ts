import { inEnglish, say } from "../text/say";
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
  /** With these, it is asked only questions on them. */
  readonly topics?: readonly string[];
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

// Plain names are kept in English, so that a game is stored alike in every language.
const PLAIN_NAMES = {
  person: (number: number) => say("personName", { number }),
  bot: (number: number) => (number === 0 ? say("onlyBotName") : say("botName", { number })),
  /** Saves and records hold these, from when teams were not named after their pieces. */
  earlierTeam: (number: number) => say("earlierTeamName", { number }),
  team: (number: number) => say("teamName", { piece: PIECES[number] ?? "pawn" }),
};
type NameKind = keyof typeof PLAIN_NAMES;

/** "Player 2" or "BOT 2", as it is stored. BOT number 0 is just "BOT". */
export function plainName(kind: NameKind, number: number): string {
  return inEnglish(() => PLAIN_NAMES[kind](number));
}

const TRANSLATED = new Map(
  (["person", "bot", "earlierTeam", "team"] as const).flatMap((kind) =>
    Array.from({ length: MAX_PLAYERS + 2 }, (_, number) => {
      return [plainName(kind, number), () => PLAIN_NAMES[kind](number)] as const;
    }),
  ),
);

/** A team that has not been given a name is called after its piece. */
export function withPiece(player: Entrant, piece: Piece): Entrant {
  const isUnnamed = player.members && isPlainName(player.name);
  return {
    ...player,
    piece,
    name: isUnnamed ? plainName("team", PIECES.indexOf(piece)) : player.name,
  };
}

export function isPlainName(name: string): boolean {
  return TRANSLATED.has(name);
}

/** A plain name in the player's language, and any other as it is. */
export function shownName(name: string): string {
  return TRANSLATED.get(name)?.() ?? name;
}

/** `count` players with plain names, of whom the last `bots` are BOTs. */
export function plainEntrants(count: number, bots: number = 0): Entrant[] {
  return PIECES.slice(0, count).map((piece, seat) => {
    const bot = seat >= count - bots;
    const number = bots === 1 ? 0 : seat - (count - bots) + 1;
    return { name: bot ? plainName("bot", number) : plainName("person", seat + 1), piece, bot };
  });
}

/** The players as they were chosen, before they were seated. */
export function entrantsOf(players: readonly Player[]): Entrant[] {
  return players.map(({ name, piece, bot, members, topics }) => ({
    name,
    piece,
    bot,
    ...(members && { members }),
    ...(topics && { topics }),
  }));
}
