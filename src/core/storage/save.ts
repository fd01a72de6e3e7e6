import * as v from "valibot";
import { secondsLeftAt, stoppedClock, type Clock } from "../game/clock";
import { say, TranslatedError } from "../text/say";
import { GameRecord, makeGameRecord, parseGameRecord, type StoredGame } from "./game-record";
import { isWhole, makeLock, seal, Sealed, unseal, type Lock } from "./lock";
import { makeStored, parseStored, readJson, type StoredFormat, type Unreadable } from "./versioned";

export const NAMED_SAVE_PREFIX = "UpDown.save.";
export const AUTOSAVE_PREFIX = "UpDown.game.";
/** A quiz's record is a save of its game, under that game's id. */
export const QUIZ_RECORD_PREFIX = "UpDown.quiz.";

const heading = {
  name: v.string(),
  savedAt: v.pipe(v.string(), v.isoTimestamp()),
  finished: v.optional(v.boolean()),
  savedAs: v.optional(v.string()),
  uncounted: v.optional(v.boolean()),
  lastMove: v.optional(v.boolean()),
  recorded: v.optional(v.boolean()),
  clock: v.optional(
    v.object({ secondsLeft: v.pipe(v.number(), v.minValue(0)), paused: v.boolean() }),
  ),
  replaces: v.optional(v.array(v.string())),
};
const SaveRecord = v.union([
  v.object({ ...heading, game: GameRecord }),
  v.object({ ...heading, locked: Sealed }),
]);
type SaveRecord = v.InferOutput<typeof SaveRecord>;

/** See docs/reference/saves.md. A migration meets a locked save twice: sealed, and then with its `game`. */
const SAVE: StoredFormat<SaveRecord> = {
  schema: SaveRecord,
  // Versions 2 to 4 only add: fields that have defaults, and kinds of event.
  migrations: [(older) => older, (older) => older, (older) => older],
};

/** A save as it lies in the workbook, not yet opened. */
export interface Save {
  readonly key: string;
  readonly text: string;
  readonly record: SaveRecord | Unreadable;
}

/** A game that is being played, with the key that its saves are locked with. */
export interface OpenGame extends StoredGame {
  readonly lock: Lock | null;
  /** The key of a named save of this very moment, if there is one. */
  readonly savedAs?: string;
  /** True while a child has yet to say where the last roll lands. */
  readonly uncounted?: boolean;
  readonly clock?: Clock;
  /** True from the move that ends the clock's last round until the game has been finished. */
  readonly lastMove?: boolean;
  /** True if this very moment has been kept as its quiz's record. */
  readonly recorded?: boolean;
}

const MESSAGES = {
  "wrong-password": "wrongPassword",
  damaged: "damagedSave",
  newer: "newerSave",
} as const;

export class SaveError extends TranslatedError {
  constructor(readonly kind: keyof typeof MESSAGES) {
    super(say(MESSAGES[kind]));
  }
}

/** `replaces` are the keys of saves that this one is written over. */
export async function makeSave(
  name: string,
  opened: OpenGame,
  savedAt: Date,
  replaces?: string[],
): Promise<string> {
  const { lock, savedAs, uncounted, lastMove, recorded } = opened;
  const game = makeGameRecord(opened);
  const finished = opened.game.over || undefined;
  const body = lock ? { finished, locked: await seal(JSON.stringify(game), lock) } : { game };
  const time = savedAt.toISOString();
  const clock = opened.clock && {
    secondsLeft: Math.ceil(secondsLeftAt(opened.clock, savedAt.getTime())),
    paused: opened.clock.isPaused,
  };
  const moment = { savedAs, uncounted, lastMove, recorded, clock };
  return makeStored(SAVE, { name, savedAt: time, ...moment, replaces, ...body });
}

/** The saves whose keys start with `prefix`: the newest first, and unreadable ones last. */
export function listSaves(entries: ReadonlyMap<string, string>, prefix: string): Save[] {
  const time = ({ record }: Save): string => (typeof record === "string" ? "" : record.savedAt);
  return [...entries]
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => ({ key, text, record: parseStored(SAVE, readJson(text)) }))
    .sort((first, second) => time(second).localeCompare(time(first)));
}

export function isLocked({ record }: Save): boolean {
  return typeof record !== "string" && "locked" in record;
}

/** Throws a SaveError if it cannot be opened. */
export async function openSave({ text, record }: Save, password: string = ""): Promise<OpenGame> {
  if (typeof record === "string" || "game" in record) return { ...replayed(record), lock: null };

  const { locked } = record;
  if (!(await isWhole(locked))) throw new SaveError("damaged");
  const lock = await makeLock(password, locked.salt, locked.iterations);
  const game = await unseal(locked, lock);
  if (game === null) throw new SaveError("wrong-password");
  // The sealed game is still of the version that was stored, so the save is migrated afresh.
  const unsealed = Object.assign({}, readJson(text), { locked: undefined, game: readJson(game) });
  return { ...replayed(parseStored(SAVE, unsealed)), lock };
}

function replayed(record: SaveRecord | Unreadable): Omit<OpenGame, "lock"> {
  if (typeof record === "string") throw new SaveError(record);
  const stored = "game" in record && parseGameRecord(record.game);
  if (!stored) throw new SaveError("damaged");
  const clock = record.clock && stoppedClock(record.clock.secondsLeft, record.clock.paused);
  const { uncounted, lastMove, recorded } = record;
  return { ...stored, uncounted, lastMove, recorded, clock };
}
