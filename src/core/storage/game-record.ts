import * as v from "valibot";
import { applyAction } from "../game/actions";
import { HINTS } from "../quiz/answers";
import { history, newGame, type Action, type Game } from "../game/game";
import { entrantsOf, MAX_PLAYERS, PIECES } from "../game/players";
import { MAX_WRONG_ANSWERS, type Question } from "../quiz/question";
import { MAX_SEED } from "../game/random";
import { makeSetupRecord, parseSetupRecord, SetupRecord, wholeNumber } from "./setup-record";

/** A game, with what it needs to go on. */
export interface StoredGame {
  /** Tells this game from others, so that its result is counted once. */
  readonly id: string;
  /** Only ever one that someone typed. */
  readonly seed: number | null;
  readonly game: Game;
  /** It asks these, and not the document's, and ends when they run out. */
  readonly only?: readonly Question[];
}

const texts = v.pipe(v.array(v.string()), v.readonly());

export const QuestionRecord = v.object({
  text: v.string(),
  answer: v.string(),
  wrong: texts,
  also: v.optional(texts),
  place: v.optional(wholeNumber({ min: 0, max: MAX_WRONG_ANSWERS })),
  square: v.nullable(v.number()),
  topic: v.string(),
});

export const Entrants = v.pipe(
  v.array(
    v.object({
      name: v.string(),
      piece: v.picklist(PIECES),
      bot: v.boolean(),
      members: v.optional(texts),
      topics: v.optional(texts),
    }),
  ),
  v.minLength(1),
  v.maxLength(MAX_PLAYERS),
);
export const Seat = wholeNumber({ min: 0, max: MAX_PLAYERS - 1 });
export const Seed = v.nullable(wholeNumber({ min: 0, max: MAX_SEED }));

const EventRecord = v.union([
  v.object({ throws: v.string() }),
  v.object({ newBoard: SetupRecord }),
  v.object({ playOn: v.literal(true) }),
  v.object({ ask: v.union([QuestionRecord, v.number()]) }),
  v.object({
    reply: v.variant("verdict", [
      v.object({ text: v.string(), verdict: v.picklist(["right", "wrong"]) }),
      v.object({ text: v.string(), verdict: v.literal("almost"), hint: v.picklist(HINTS) }),
    ]),
  }),
  v.object({ correct: QuestionRecord }),
  v.object({ answers: v.pipe(v.array(Seat), v.readonly()) }),
  v.object({ show: v.literal(true) }),
  v.object({ attend: v.array(texts) }),
  v.object({ skip: v.literal(true) }),
  v.object({ place: v.object({ seat: Seat, square: v.number() }) }),
  v.object({ finish: v.literal(true) }),
]);
type EventRecord = v.InferOutput<typeof EventRecord>;

export const GameRecord = v.object({
  id: v.string(),
  seed: Seed,
  setup: SetupRecord,
  players: Entrants,
  firstSeat: Seat,
  events: v.array(EventRecord),
  only: v.optional(v.pipe(v.array(QuestionRecord), v.readonly())),
});
export type GameRecord = v.InferOutput<typeof GameRecord>;

/** Squares are not stored: they follow from the throws. */
export function makeGameRecord({ id, seed, game, only }: StoredGame): GameRecord {
  const [opening = game, ...moments] = history(game);
  const events: EventRecord[] = [];
  const asked = new Map<string, number>();
  for (const action of moments.flatMap((moment) => moment.action ?? [])) {
    const [last, event] = [events.at(-1), makeEventRecord(action, asked)];
    if (last && "throws" in last && "throws" in event) last.throws += `,${event.throws}`;
    else events.push(event);
  }
  return {
    id,
    seed,
    setup: makeSetupRecord(opening.setup),
    players: entrantsOf(opening.players),
    firstSeat: opening.seat,
    events,
    only,
  };
}

/** Plays the record through. Null if any of it could not have happened. */
export function parseGameRecord(record: GameRecord): StoredGame | null {
  const { id, seed, players, firstSeat, only } = record;
  const setup = parseSetupRecord(record.setup);
  if (!setup || firstSeat >= players.length) return null;
  let game = newGame(setup, players, firstSeat);
  const asked: Question[] = [];
  for (const action of record.events.flatMap((event) => parseEventRecord(event, asked))) {
    const next = action && applyAction(game, action);
    if (!next) return null;
    game = next;
  }
  return { id, seed, game, ...(only && { only }) };
}

/** A question is written out once, and after that by its number among those that were. */
function makeEventRecord(action: Action, asked: Map<string, number>): EventRecord {
  switch (action.kind) {
    case "throw":
      return { throws: action.faces.join("+") };
    case "pick":
      return { throws: `:${action.face}` };
    case "answer":
      return { throws: action.right ? "y" : "n" };
    case "ask": {
      const { text, answer, wrong, also, place, square, topic } = action.question;
      const key = JSON.stringify([text, answer, wrong, also, place, square, topic]);
      const number = asked.get(key);
      if (number === undefined) asked.set(key, asked.size);
      return { ask: number ?? action.question };
    }
    case "correct":
      return { correct: action.question };
    case "answers":
      return { answers: action.right };
    case "reply":
      return { reply: action.reply };
    case "show":
      return { show: true };
    case "attend":
      return { attend: [...action.members] };
    case "skip":
      return { skip: true };
    case "place":
      return { place: { seat: action.seat, square: action.square } };
    case "finish":
      return { finish: true };
    case "new-board":
      return { newBoard: makeSetupRecord(action.setup) };
    case "play-on":
      return { playOn: true };
  }
}

/** Null stands for an action that is damaged. */
function parseEventRecord(event: EventRecord, asked: Question[]): (Action | null)[] {
  if ("throws" in event) return event.throws.split(",").map(parseStep);
  if ("ask" in event) {
    if (typeof event.ask !== "number") asked.push(event.ask);
    const question = typeof event.ask === "number" ? asked[event.ask] : event.ask;
    return [question ? { kind: "ask", question } : null];
  }
  if ("reply" in event) return [{ kind: "reply", reply: event.reply }];
  if ("correct" in event) return [{ kind: "correct", question: event.correct }];
  if ("answers" in event) return [{ kind: "answers", right: event.answers }];
  if ("show" in event) return [{ kind: "show" }];
  if ("attend" in event) return [{ kind: "attend", members: event.attend }];
  if ("skip" in event) return [{ kind: "skip" }];
  if ("place" in event) return [{ kind: "place", ...event.place }];
  if ("finish" in event) return [{ kind: "finish" }];
  if ("newBoard" in event) {
    const setup = parseSetupRecord(event.newBoard);
    return [setup && { kind: "new-board", setup }];
  }
  if ("playOn" in event) return [{ kind: "play-on" }];
  // Stored events have no `kind` to switch on. This is what fails to compile for a new one.
  return event satisfies never;
}

function parseStep(text: string): Action {
  if (text === "y" || text === "n") return { kind: "answer", right: text === "y" };
  if (text.startsWith(":")) return { kind: "pick", face: Number(text.slice(1)) };
  return { kind: "throw", faces: text.split("+").map(Number) };
}
