import * as v from "valibot";
import { isThrow } from "../game/dice";
import { applyAction, history, newGame, play, type Game } from "../game/game";
import { entrantsOf, MAX_PLAYERS, PIECES } from "../game/players";
import { MAX_SEED } from "../game/random";
import { makeSetupRecord, parseSetupRecord, SetupRecord, wholeNumber } from "./setup-record";

/** A game, with what it needs to go on. */
export interface Session {
  /** Tells this game from others, so that its result is counted once. */
  readonly id: string;
  /** Only ever one that someone typed. */
  readonly seed: number | null;
  readonly game: Game;
}

export const Entrants = v.pipe(
  v.array(v.object({ name: v.string(), piece: v.picklist(PIECES), bot: v.boolean() })),
  v.minLength(1),
  v.maxLength(MAX_PLAYERS),
);
export const Seat = wholeNumber({ min: 0, max: MAX_PLAYERS - 1 });
export const Seed = v.nullable(wholeNumber({ min: 0, max: MAX_SEED }));

const EventRecord = v.union([
  v.object({ throws: v.string() }),
  v.object({ newBoard: SetupRecord }),
  v.object({ playOn: v.literal(true) }),
]);
type EventRecord = v.InferOutput<typeof EventRecord>;

export const GameRecord = v.object({
  id: v.string(),
  seed: Seed,
  setup: SetupRecord,
  players: Entrants,
  firstSeat: Seat,
  events: v.array(EventRecord),
});
export type GameRecord = v.InferOutput<typeof GameRecord>;

/** Squares are not stored: they follow from the throws. */
export function makeGameRecord({ id, seed, game }: Session): GameRecord {
  const [opening = game, ...moments] = history(game);
  const events: EventRecord[] = [];
  for (const { event, setup } of moments) {
    const last = events.at(-1);
    if (event?.kind === "new-board") events.push({ newBoard: makeSetupRecord(setup) });
    else if (event?.kind !== "roll") events.push({ playOn: true });
    else if (last && "throws" in last) last.throws += `,${event.faces.join("+")}`;
    else events.push({ throws: event.faces.join("+") });
  }
  return {
    id,
    seed,
    setup: makeSetupRecord(opening.setup),
    players: entrantsOf(opening.players),
    firstSeat: opening.seat,
    events,
  };
}

/** Plays the record through. Null if any of it could not have happened. */
export function parseGameRecord(record: GameRecord): Session | null {
  const { id, seed, players, firstSeat } = record;
  const setup = parseSetupRecord(record.setup);
  if (!setup || firstSeat >= players.length) return null;
  const game = record.events.reduce<Game | null>(
    (soFar, event) => soFar && replayEvent(soFar, event),
    newGame(setup, players, firstSeat),
  );
  return game && { id, seed, game };
}

function replayEvent(before: Game, event: EventRecord): Game | null {
  if ("playOn" in event) return applyAction(before, { kind: "play-on" });
  if ("newBoard" in event) {
    const setup = parseSetupRecord(event.newBoard);
    return setup && applyAction(before, { kind: "new-board", setup });
  }
  let game = before;
  for (const text of event.throws.split(",")) {
    const faces = text.split("+").map(Number);
    if (game.over || !isThrow(faces, game.setup.rules)) return null;
    game = play(game, faces);
  }
  return game;
}
