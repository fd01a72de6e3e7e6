import type { Mark } from "../quiz/answers";
import type { Throw } from "./dice";
import type { Move } from "./move";
import { startingPiece, type PieceState } from "./piece-state";
import { seatPlayers, type Entrant, type Player } from "./players";
import type { Question } from "../quiz/question";
import type { Setup } from "./setup";

/** One roll of a game, once its pick and its answer are in. Seats count from 0. */
export interface Roll extends Move {
  readonly kind: "roll";
  readonly seat: number;
  /** The face that was picked, if there was a choice. */
  readonly pick: number | null;
  /** What was asked. Null also for a BOT or a replay, which answer without one. */
  readonly question: Question | null;
  /** The seats whose pieces were sent back. */
  readonly hitSeats: readonly number[];
}

/** What a player typed or chose, and how it was marked. */
export type Reply = Mark & { readonly text: string };

export interface OpenQuestion {
  /** Null until it has been put. */
  readonly question: Question | null;
  /** The latest. One that is almost right leaves another try. */
  readonly reply?: Reply;
  /** Once the answer has been shown, only a judgement can follow. */
  readonly isAnswerShown?: boolean;
}

/** Dice that are thrown, and not yet played. The piece stays where it is meanwhile. */
export interface OpenThrow extends OpenQuestion {
  readonly waitsFor: "pick" | "answer";
  readonly faces: Throw;
  readonly pick: number | null;
}

/** Under Ask on round: one question for everyone, and the turns that it earns. */
export interface Round extends OpenQuestion {
  readonly number: number;
  /** The seat that goes first in every round. */
  readonly first: number;
  /** How many had finished before it. */
  readonly placed: number;
  /** The seat in play, and those still to come. Null until the answers are in. */
  readonly toGo: readonly number[] | null;
}

/** What a game can wait for. "answers" are everyone's. */
export type Wait = {
  readonly kind: "throw" | "pick" | "answer" | "answers";
  readonly seat: number;
};

/** What a teacher can do to a game, outside its rules. */
export type Ruling =
  | { readonly kind: "skip" }
  | { readonly kind: "place"; readonly seat: number; readonly square: number }
  /** Ends it as it stands: the furthest win. */
  | { readonly kind: "finish" };

/** All that can be done to a game. Its set-up, its players and its actions are the whole of it. */
export type Action =
  | { readonly kind: "throw"; readonly faces: Throw }
  | { readonly kind: "pick"; readonly face: number }
  /** Says which question the awaited answer is to, so that the game keeps it. */
  | { readonly kind: "ask"; readonly question: Question }
  /** Mends the open question, which stays the same asking. */
  | { readonly kind: "correct"; readonly question: Question }
  | { readonly kind: "reply"; readonly reply: Reply }
  | { readonly kind: "show" }
  /** The judgement, which plays the throw. It may overrule a reply's mark. */
  | { readonly kind: "answer"; readonly right: boolean }
  /** The seats that were right in a round. */
  | { readonly kind: "answers"; readonly right: readonly number[] }
  /** Who is there of each seat's team. */
  | { readonly kind: "attend"; readonly members: readonly (readonly string[])[] }
  /** Lets the others race for the next place. */
  | { readonly kind: "play-on" }
  | { readonly kind: "new-board"; readonly setup: Setup }
  | Ruling;

/** What came of an action. */
export type GameEvent =
  | Roll
  /** These leave the throw open. */
  | { readonly kind: "thrown" | "picked" | "asked" | "replied" | "shown" }
  | { readonly kind: "attend"; readonly left: readonly string[]; readonly came: readonly string[] }
  | { readonly kind: "corrected"; readonly question: Question }
  | { readonly kind: "answered"; readonly right: readonly number[] }
  /** A round's question is passed over when she skips it. */
  | { readonly kind: "new-board" | "play-on" | "passed-over" }
  | { readonly kind: "skip"; readonly seat: number }
  | { readonly kind: "place"; readonly seat: number; readonly from: number; readonly to: number }
  | { readonly kind: "finish" };

/**
 * A game at one moment. It never changes: each action makes a new one that points at the one
 * before, and undo, the log and saving all walk that chain.
 */
export interface Game {
  readonly setup: Setup;
  readonly players: readonly Player[];
  /** The state of each seat's piece. */
  readonly pieces: readonly PieceState[];
  /** Their squares. */
  readonly positions: readonly number[];
  /** Whose turn it is. */
  readonly seat: number;
  readonly pending: OpenThrow | null;
  /** Null unless Ask on is round. */
  readonly round: Round | null;
  /** The seats that will miss their next turn. */
  readonly toMiss: readonly number[];
  /** The seats whose missed turns went by in the last action. */
  readonly justMissed: readonly number[];
  /** How many turns each seat has had, without missed ones. */
  readonly turns: readonly number[];
  /** The seats that have finished, the winner first. */
  readonly places: readonly number[];
  /** Those of them who share the place of the one before. */
  readonly ties: readonly number[];
  /** True from the moment that someone finishes, or their round ends, until the others play on. */
  readonly over: boolean;
  /** How many throws there have been, an open one too. */
  readonly rolls: number;
  readonly action: Action | null;
  readonly event: GameEvent | null;
  readonly before: Game | null;
}

/** A game in which no person rolls stops here. */
export const UNATTENDED_ROLL_LIMIT = 100_000;

export function newGame(setup: Setup, entrants: readonly Entrant[], firstSeat: number = 0): Game {
  return {
    setup,
    players: seatPlayers(entrants),
    ...placed(entrants.map(() => startingPiece(setup.rules))),
    seat: firstSeat,
    pending: null,
    round:
      setup.rules.ask === "round"
        ? roundAfter({ places: [] }, { number: 0, first: firstSeat })
        : null,
    toMiss: [],
    justMissed: [],
    turns: entrants.map(() => 0),
    places: [],
    ties: [],
    over: false,
    rolls: 0,
    action: null,
    event: null,
    before: null,
  };
}

/** A round whose question is still to be put. */
export function roundAfter(
  { places }: Pick<Game, "places">,
  last: Pick<Round, "number" | "first">,
): Round {
  return {
    number: last.number + 1,
    first: last.first,
    placed: places.length,
    question: null,
    toGo: null,
  };
}

export function placed(pieces: readonly PieceState[]): Pick<Game, "pieces" | "positions"> {
  return { pieces, positions: pieces.map(({ square }) => square) };
}

export function playerAt(game: Game, seat: number): Player {
  const player = game.players[seat];
  if (!player) throw new RangeError(`The game has no seat ${seat + 1}.`);
  return player;
}

export function pieceAt(game: Game, seat: number): PieceState {
  const piece = game.pieces[seat];
  if (!piece) throw new RangeError(`The game has no seat ${seat + 1}.`);
  return piece;
}

export function squareOf(game: Game, seat: number): number {
  return pieceAt(game, seat).square;
}

/** Which of a team has its turn, or is next to. Null for a player who is no team. */
export function memberAt(game: Game, seat: number): string | null {
  const { members = [] } = playerAt(game, seat);
  return members[(game.turns[seat] ?? 0) % members.length] ?? null;
}

/** Whose turn it is or, once the game is over, who has just finished. */
export function featuredSeat({ over, places, seat }: Game): number {
  return over ? (places.at(-1) ?? seat) : seat;
}

/** A seat that has finished, and all who share its place. */
export function sharersOf({ places, ties }: Game, seat: number): number[] {
  const groups: number[][] = [];
  for (const each of places) {
    if (ties.includes(each)) groups.at(-1)?.push(each);
    else groups.push([each]);
  }
  return groups.find((group) => group.includes(seat)) ?? [];
}

/** Those who have just taken a place otherwise than by finishing alone: together, or when the game was finished early. */
export function leadersOf(game: Game): readonly number[] {
  const latest = game.over ? sharersOf(game, featuredSeat(game)) : [];
  return latest.length > 1 || game.event?.kind === "finish" ? latest : [];
}

/** What the game needs before it can go on, and from whom. Null while it is over. */
export function waitingFor({ over, round, pending, seat }: Game): Wait | null {
  return over
    ? null
    : { kind: round && !round.toGo ? "answers" : (pending?.waitsFor ?? "throw"), seat };
}

/** Whether it is nobody's turn, as everyone is to answer a round's question. */
export function waitsForEveryone(game: Game): boolean {
  return waitingFor(game)?.kind === "answers";
}

/** What is to be answered now, by one player or by everyone. */
export function openQuestionOf(game: Game): OpenQuestion | null {
  const kind = waitingFor(game)?.kind;
  return kind === "answers" ? game.round : kind === "answer" ? game.pending : null;
}

/** Tells one asking from the next, and shuffles its choices. */
export function askingNumber({ round, rolls }: Game): number {
  return round?.number ?? rolls;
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

/** Whether a teacher has stepped in, which makes it no sample of the board's odds. */
export function hasRulings(game: Game): boolean {
  return history(game).some(({ action }) => isRuling(action));
}

function isRuling(action: Action | null): boolean {
  return action?.kind === "skip" || action?.kind === "place" || action?.kind === "finish";
}

/**
 * The game as it stood before the last throw, pick, answer or ruling, or null if there is none.
 * While a person is playing, what BOTs did is passed over: they would only do it again at once.
 * So are a round's throws, unless they were made `byHand`.
 */
export function undoRoll(game: Game, byHand: boolean = false): Game | null {
  const hasPerson = game.players.some((player) => !player.bot);
  for (let moment = game; moment.before; moment = moment.before) {
    const { action, before } = moment;
    const isThrow = action?.kind === "throw";
    const isDecision = action?.kind === "pick" || action?.kind === "answer";
    const isUndone = playerAt(game, before.seat).bot
      ? isThrow && !hasPerson
      : isDecision || (isThrow && (byHand || !before.round));
    const areAnswers = action?.kind === "answers" && !isUnattended(before);
    if (isUndone || areAnswers || isRuling(action)) return before;
  }
  return null;
}
