import { markQuestion } from "../quiz/answers";
import { lastSquare } from "./board";
import { isThrow, type Throw } from "./dice";
import {
  openQuestionOf,
  pieceAt,
  placed,
  roundAfter,
  squareOf,
  waitingFor,
  waitsForEveryone,
  type Action,
  type Game,
  type GameEvent,
  type OpenQuestion,
  type OpenThrow,
  type Reply,
} from "./game";
import { movePiece, picksOf, SENT_BACK, type Move } from "./move";
import { pieceOn } from "./piece-state";
import type { Setup } from "./setup";
import { membersOf } from "../quiz/teams";
import { findTraps } from "./traps";
import { beginTurns, passTurn, racingSeats } from "./turns";

/** What an action alters. */
type Change = Partial<Game> & { readonly event: GameEvent };

const PLACES_AWARDED = 3;

/** The game after an action, or null if that action cannot be taken now. */
export function applyAction(game: Game, action: Action): Game | null {
  const change = changeOf(game, action);
  return change && { ...game, justMissed: [], ...change, action, before: game };
}

/** Short for applying a throw. One that is not called for changes nothing. */
export function play(game: Game, faces: Throw): Game {
  return applyAction(game, { kind: "throw", faces }) ?? game;
}

function changeOf(game: Game, action: Action): Change | null {
  const { pending, over } = game;
  switch (action.kind) {
    case "throw": {
      const isDue = waitingFor(game)?.kind === "throw" && isThrow(action.faces, game.setup.rules);
      return isDue ? { ...throwDice(game, action.faces), rolls: game.rolls + 1 } : null;
    }
    case "pick": {
      const isDue = pending?.waitsFor === "pick" && pending.faces.includes(action.face);
      return isDue ? countOut(game, pending.faces, action.face) : null;
    }
    case "ask":
      return openQuestionOf(game)?.question === null
        ? { ...withOpen(game, { question: action.question }), event: { kind: "asked" } }
        : null;
    case "correct": {
      const { question } = action;
      const isDue = openQuestionOf(game)?.question;
      return isDue
        ? { ...withOpen(game, { question }), event: { kind: "corrected", question } }
        : null;
    }
    case "answers":
      return takeAnswers(game, action.right);
    case "reply":
      return game.round ? null : reveal(game, "replied", action.reply);
    case "show":
      return reveal(game, "shown", pending?.reply);
    case "attend":
      return attend(game, action.members);
    case "answer":
      return pending?.waitsFor === "answer" ? roll(game, pending, action.right) : null;
    case "play-on":
      return canPlayOn(game) ? { over: false, event: { kind: "play-on" } } : null;
    case "new-board":
      return canChangeBoard(game, action.setup) ? changeBoard(game, action.setup) : null;
    case "skip":
      return over ? null : skip(game);
    case "place":
      return canPlace(game, action.seat, action.square)
        ? place(game, action.seat, action.square)
        : null;
    case "finish":
      return over ? null : finish(game);
  }
}

/** Marks what a player gives to the open question. A second "almost" is wrong, and a right one moves. */
export function giveAnswer(game: Game, text: string, language: string): Game | null {
  const { question, reply: first } = game.pending ?? {};
  if (!question) return null;
  const mark = markQuestion(text, question, language);
  const isSpent = mark.verdict === "almost" && (first || question.wrong.length > 0);
  const reply: Reply = isSpent ? { text, verdict: "wrong" } : { text, ...mark };
  const replied = applyAction(game, { kind: "reply", reply });
  return replied && reply.verdict === "right"
    ? applyAction(replied, { kind: "answer", right: true })
    : replied;
}

function reveal(game: Game, kind: "replied" | "shown", reply?: Reply): Change | null {
  const open = openQuestionOf(game);
  if (!open?.question || open.isAnswerShown) return null;
  const isAnswerShown = kind === "shown" || reply?.verdict !== "almost";
  return { ...withOpen(game, { reply, isAnswerShown }), event: { kind } };
}

function withOpen({ pending, round }: Game, change: Partial<OpenQuestion>): Partial<Game> {
  return round
    ? { round: { ...round, ...change } }
    : { pending: pending && { ...pending, ...change } };
}

function takeAnswers(game: Game, given: readonly number[]): Change | null {
  if (!game.round || !waitsForEveryone(game)) return null;
  const right = racingSeats(game).filter((seat) => given.includes(seat));
  return { ...beginTurns(game, game.round, right), event: { kind: "answered", right } };
}

/** Whoever was next in a team still is or, if they have left, whoever came after them. */
function attend({ players, turns }: Game, present: readonly (readonly string[])[]): Change | null {
  if (present.length !== players.length) return null;
  const seated = players.map((player, seat) => {
    const [before, here = [], turn = 0] = [player.members, present[seat], turns[seat]];
    if (!before) return player;
    const queue = [
      ...rotated(before, turn).filter((name) => here.includes(name)),
      ...here.filter((name) => !before.includes(name)),
    ];
    return { ...player, members: rotated(queue, -turn) };
  });
  const [before, after] = [membersOf(players), membersOf(seated)];
  const left = before.filter((name) => !after.includes(name));
  const came = after.filter((name) => !before.includes(name));
  return { players: seated, event: { kind: "attend", left, came } };
}

function rotated(names: readonly string[], steps: number): string[] {
  return [...names.slice(steps % names.length), ...names.slice(0, steps % names.length)];
}

/** What a throw would do to the piece whose turn it is. */
export function moveOf(game: Game, faces: Throw, pick: number | null, right: boolean = true): Move {
  return movePiece(game.setup, pieceAt(game, game.seat), faces, pick, right);
}

/** The move for each face of an open pick, the higher first, as if any answer were right. */
export function openPicks(game: Game): Move[] {
  const { pending, setup, seat } = game;
  if (pending?.waitsFor !== "pick") return [];
  const picks = picksOf(setup, pieceAt(game, seat), pending.faces);
  return picks.map((pick) => moveOf(game, pending.faces, pick));
}

function throwDice(game: Game, faces: Throw): Change {
  if (picksOf(game.setup, pieceAt(game, game.seat), faces).length === 0) {
    return countOut(game, faces, null);
  }
  const pending = { waitsFor: "pick", faces, pick: null, question: null } as const;
  return { pending, event: { kind: "thrown" } };
}

function countOut(game: Game, faces: Throw, pick: number | null): Change {
  const pending = { waitsFor: "answer", faces, pick, question: null } as const;
  if (moveOf(game, faces, pick).right === null) return roll(game, pending, true);
  return { pending, event: { kind: pick === null ? "thrown" : "picked" } };
}

function roll(game: Game, { faces, pick, question }: OpenThrow, right: boolean): Change {
  const { seat } = game;
  const move = moveOf(game, faces, pick, right);
  const hitSeats = game.pieces.flatMap(({ square }, other) =>
    move.hits && other !== seat && square === move.to ? [other] : [],
  );
  const pieces = game.pieces.map((piece, other) => {
    if (other === seat) return move.after;
    return hitSeats.includes(other) ? SENT_BACK : piece;
  });
  const places = move.won ? [...game.places, seat] : game.places;
  const toMiss = move.missesTurn ? [...game.toMiss, seat] : game.toMiss;
  return {
    ...placed(pieces),
    toMiss,
    ...(!move.again && passTurn({ ...game, places, toMiss }, move.won)),
    pending: null,
    places,
    event: { ...move, kind: "roll", seat, pick, question, hitSeats },
  };
}

export function canPlayOn({ over, places, players, event }: Game): boolean {
  const hasPlacesLeft = places.length < Math.min(PLACES_AWARDED, players.length);
  return over && hasPlacesLeft && event?.kind !== "finish";
}

function canFinishFrom(setup: Setup, squares: readonly number[]): boolean {
  const fits = squares.every((square) => square < lastSquare(setup.board));
  return fits && findTraps(setup, squares.map(pieceOn)).length === 0;
}

/** Whether every piece could keep its square on another board, and still finish. */
export function canChangeBoard(game: Game, setup: Setup): boolean {
  const squares = racingSeats(game).map((seat) => squareOf(game, seat));
  return !game.over && canFinishFrom(setup, squares);
}

/** An open throw was of the old board's dice, so it is thrown again. */
function changeBoard(game: Game, setup: Setup): Change {
  const pieces = game.pieces.map(({ square }, seat) =>
    pieceOn(game.places.includes(seat) ? lastSquare(setup.board) : square),
  );
  return {
    setup,
    ...placed(pieces),
    ...roundUnder(game, setup),
    pending: null,
    event: { kind: "new-board" },
  };
}

/** Where rounds stop half-way through one, those who have finished in it still share their place. */
function roundUnder(game: Game, { rules }: Setup): Partial<Game> {
  const { round, places, ties, seat, rolls } = game;
  if (rules.ask === "round")
    return { round: round ?? roundAfter(game, { number: rolls, first: seat }) };
  const finishers = round ? places.slice(round.placed) : [];
  return { round: null, over: finishers.length > 0, ties: [...ties, ...finishers.slice(1)] };
}

function standingOn({ pieces }: Game, seat: number, square: number): Partial<Game> {
  return placed(pieces.map((piece, other) => (other === seat ? pieceOn(square) : piece)));
}

function skip(game: Game): Change {
  const { seat, round } = game;
  if (round && !round.toGo)
    return { round: roundAfter(game, round), event: { kind: "passed-over" } };
  const pieces = standingOn(game, seat, squareOf(game, seat));
  return { ...pieces, ...passTurn(game), pending: null, event: { kind: "skip", seat } };
}

/** A piece that is still racing can be put on any square from which it has a way to finish. */
export function canPlace(game: Game, seat: number, square: number): boolean {
  const isSquare = Number.isInteger(square) && square >= game.setup.rules.start;
  const isRacing = !game.over && racingSeats(game).includes(seat);
  return isRacing && isSquare && canFinishFrom(game.setup, [square]);
}

/** It takes no jump and hits nobody. Its own open throw is thrown again. */
function place(game: Game, seat: number, square: number): Change {
  return {
    ...standingOn(game, seat, square),
    pending: seat === game.seat ? null : game.pending,
    event: { kind: "place", seat, from: squareOf(game, seat), to: square },
  };
}

function finish(game: Game): Change {
  const racing = racingSeats(game);
  const furthest = Math.max(...racing.map((seat) => squareOf(game, seat)));
  const finishers = game.places.slice(game.round?.placed ?? Infinity);
  const leaders =
    finishers.length > 0 ? finishers : racing.filter((seat) => squareOf(game, seat) === furthest);
  const [places, ties] = [
    [...new Set([...game.places, ...leaders])],
    [...game.ties, ...leaders.slice(1)],
  ];
  return { places, ties, over: true, pending: null, event: { kind: "finish" } };
}
