import { lastSquare } from "./board";
import { isThrow, type Throw } from "./dice";
import { movePiece, sentBack, type Move } from "./move";
import { pieceOn, startingPiece, type PieceState } from "./piece-state";
import { seatPlayers, type Entrant, type Player } from "./players";
import type { Setup } from "./setup";
import { trappedPieces } from "./traps";

/** One roll of a game. Seats count from 0. */
export interface Roll extends Move {
  readonly kind: "roll";
  readonly seat: number;
  /** The seats whose pieces were sent back. */
  readonly hitSeats: readonly number[];
}

/** What a game can wait for. */
export type Wait = { readonly kind: "throw"; readonly seat: number };

/** All that can be done to a game. Its set-up, its players and its actions are the whole of it. */
export type Action =
  | { readonly kind: "throw"; readonly faces: Throw }
  /** Lets the others race for the next place. */
  | { readonly kind: "play-on" }
  | { readonly kind: "new-board"; readonly setup: Setup };

/** What came of an action. */
export type GameEvent = Roll | { readonly kind: "new-board" } | { readonly kind: "play-on" };

/**
 * A game at one moment. It never changes: each event makes a new one that points at the one
 * before, and undo, the log and saving all walk that chain.
 */
export interface Game {
  readonly setup: Setup;
  readonly players: readonly Player[];
  /** The state of each seat's piece. */
  readonly pieces: readonly PieceState[];
  /** Their squares. */
  readonly positions: readonly number[];
  /** Who rolls next. */
  readonly seat: number;
  /** The seats that have finished, the winner first. */
  readonly places: readonly number[];
  /** True from the moment that someone finishes, until the others play on. */
  readonly over: boolean;
  readonly rolls: number;
  readonly event: GameEvent | null;
  readonly before: Game | null;
}

/** A game in which no person rolls stops here. */
export const UNATTENDED_ROLL_LIMIT = 100_000;

const PLACES_AWARDED = 3;

export function newGame(setup: Setup, entrants: readonly Entrant[], firstSeat: number = 0): Game {
  return {
    setup,
    players: seatPlayers(entrants),
    ...placed(entrants.map(() => startingPiece(setup.rules))),
    seat: firstSeat,
    places: [],
    over: false,
    rolls: 0,
    event: null,
    before: null,
  };
}

function placed(pieces: readonly PieceState[]): Pick<Game, "pieces" | "positions"> {
  return { pieces, positions: pieces.map(({ square }) => square) };
}

export function playerAt(game: Game, seat: number): Player {
  const player = game.players[seat];
  if (!player) throw new RangeError(`The game has no seat ${seat + 1}.`);
  return player;
}

function pieceAt(game: Game, seat: number): PieceState {
  const piece = game.pieces[seat];
  if (!piece) throw new RangeError(`The game has no seat ${seat + 1}.`);
  return piece;
}

export function squareOf(game: Game, seat: number): number {
  return pieceAt(game, seat).square;
}

/** Whose turn it is or, once the game is over, who has just finished. */
export function featuredSeat({ over, places, seat }: Game): number {
  return over ? (places.at(-1) ?? seat) : seat;
}

/** What the game needs before it can go on, and from whom. Null while it is over. */
export function waitingFor(game: Game): Wait | null {
  return game.over ? null : { kind: "throw", seat: game.seat };
}

/** The game after an action, or null if that action cannot be taken now. */
export function applyAction(game: Game, action: Action): Game | null {
  switch (action.kind) {
    case "throw": {
      const isDue = waitingFor(game)?.kind === "throw" && isThrow(action.faces, game.setup.rules);
      return isDue ? roll(game, action.faces) : null;
    }
    case "play-on":
      return canPlayOn(game) ? playOn(game) : null;
    case "new-board":
      return canChangeBoard(game, action.setup) ? changeBoard(game, action.setup) : null;
  }
}

/** Short for applying a throw. One that is not called for changes nothing. */
export function play(game: Game, faces: Throw): Game {
  return applyAction(game, { kind: "throw", faces }) ?? game;
}

/** The action that led to this moment, or null at the opening. */
export function lastAction({ event, setup }: Game): Action | null {
  if (!event) return null;
  switch (event.kind) {
    case "roll":
      return { kind: "throw", faces: event.faces };
    case "play-on":
      return { kind: "play-on" };
    case "new-board":
      return { kind: "new-board", setup };
  }
}

function roll(game: Game, faces: Throw): Game {
  const { seat } = game;
  const move = movePiece(game.setup, pieceAt(game, seat), faces);
  const hitSeats = game.pieces.flatMap(({ square }, other) =>
    move.hits && other !== seat && square === move.to ? [other] : [],
  );
  const pieces = game.pieces.map((piece, other) => {
    if (other === seat) return move.after;
    return hitSeats.includes(other) ? sentBack(piece) : piece;
  });
  const places = move.won ? [...game.places, seat] : game.places;
  return {
    ...game,
    ...placed(pieces),
    seat: move.again ? seat : nextSeat(game, places),
    places,
    over: move.won,
    rolls: game.rolls + 1,
    event: { ...move, kind: "roll", seat, hitSeats },
    before: game,
  };
}

function nextSeat({ players, seat }: Game, places: readonly number[]): number {
  const inOrder = players.map((_, step) => (seat + step + 1) % players.length);
  return inOrder.find((next) => !places.includes(next)) ?? seat;
}

export function canPlayOn(game: Game): boolean {
  return game.over && game.places.length < Math.min(PLACES_AWARDED, game.players.length);
}

function playOn(game: Game): Game {
  return { ...game, over: false, event: { kind: "play-on" }, before: game };
}

/** Whether every piece could keep its square on another board, and still finish. */
export function canChangeBoard(game: Game, setup: Setup): boolean {
  const racing = game.pieces.filter((_, seat) => !game.places.includes(seat));
  const fits = racing.every(({ square }) => square < lastSquare(setup.board));
  return !game.over && fits && trappedPieces(setup, racing).length === 0;
}

function changeBoard(game: Game, setup: Setup): Game {
  const pieces = game.pieces.map((piece, seat) =>
    game.places.includes(seat) ? pieceOn(lastSquare(setup.board)) : piece,
  );
  return { ...game, setup, ...placed(pieces), event: { kind: "new-board" }, before: game };
}

/** The game at each of its moments, from the opening to now. */
export function history(game: Game): Game[] {
  const moments: Game[] = [];
  for (let moment: Game | null = game; moment; moment = moment.before) moments.push(moment);
  return moments.reverse();
}

export function rollsOf(game: Game): Roll[] {
  return history(game).flatMap(({ event }) => (event?.kind === "roll" ? [event] : []));
}

/** Whether only BOTs are left to roll. */
export function isUnattended(game: Game): boolean {
  return game.players.every((player, seat) => player.bot || game.places.includes(seat));
}

/**
 * The game as it stood before the last roll, or null if there is none. While a person is playing
 * it is the last roll by a person: a BOT would only roll again at once.
 */
export function undoRoll(game: Game): Game | null {
  const hasPerson = game.players.some((player) => !player.bot);
  for (let moment: Game | null = game; moment; moment = moment.before) {
    const { event } = moment;
    if (event?.kind === "roll" && !(hasPerson && playerAt(game, event.seat).bot)) {
      return moment.before;
    }
  }
  return null;
}
