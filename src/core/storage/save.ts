import * as v from "valibot";
import { GameRecord, makeGameRecord, parseGameRecord, type Session } from "./game-record";
import { isWhole, makeLock, seal, Sealed, unseal, type Lock } from "./lock";
import { parseVersioned, readJson, type Unreadable } from "./versioned";

// The format is described in docs/saves.md.
const SAVE_VERSION = 1;
export const NAMED_SAVE_PREFIX = "UpDown.save.";
export const AUTOSAVE_PREFIX = "UpDown.game.";

const heading = { name: v.string(), savedAt: v.pipe(v.string(), v.isoTimestamp()) };
const SaveRecord = v.union([
  v.object({ ...heading, game: GameRecord }),
  v.object({ ...heading, locked: Sealed }),
]);

/** A save as it lies in the workbook, not yet opened. */
export interface Save {
  readonly key: string;
  readonly record: v.InferOutput<typeof SaveRecord> | Unreadable;
}

export interface OpenedSave {
  readonly session: Session;
  readonly lock: Lock | null;
}

const MESSAGES = {
  "wrong-password": "That is not the password of this game. Check Caps Lock, and try again.",
  damaged: "This saved game is damaged, so it cannot be opened. It has been left as it is.",
  newer:
    "This game was saved by a newer UpDown. Update UpDown to open it. It has been left as it is.",
} as const;

export class SaveError extends Error {
  constructor(readonly kind: keyof typeof MESSAGES) {
    super(MESSAGES[kind]);
  }
}

export async function makeSave(name: string, { session, lock }: OpenedSave): Promise<string> {
  const game = makeGameRecord(session);
  const body = lock ? { locked: await seal(JSON.stringify(game), lock) } : { game };
  return JSON.stringify({
    version: SAVE_VERSION,
    name,
    savedAt: new Date().toISOString(),
    ...body,
  });
}

/** The saves whose keys start with `prefix`: the newest first, and unreadable ones last. */
export function listSaves(entries: ReadonlyMap<string, string>, prefix: string): Save[] {
  const time = ({ record }: Save): string => (typeof record === "string" ? "" : record.savedAt);
  return [...entries]
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]) => ({ key, record: parseVersioned(text, SAVE_VERSION, SaveRecord) }))
    .sort((first, second) => time(second).localeCompare(time(first)));
}

export function isLocked({ record }: Save): boolean {
  return typeof record !== "string" && "locked" in record;
}

/** Throws a SaveError if it cannot be opened. */
export async function openSave({ record }: Save, password: string = ""): Promise<OpenedSave> {
  if (typeof record === "string") throw new SaveError(record);
  if ("game" in record) return { session: replayed(record.game), lock: null };

  const { locked } = record;
  if (!(await isWhole(locked))) throw new SaveError("damaged");
  const lock = await makeLock(password, locked.salt, locked.iterations);
  const text = await unseal(locked, lock);
  if (text === null) throw new SaveError("wrong-password");
  const game = v.safeParse(GameRecord, readJson(text));
  if (!game.success) throw new SaveError("damaged");
  return { session: replayed(game.output), lock };
}

function replayed(record: GameRecord): Session {
  const session = parseGameRecord(record);
  if (!session) throw new SaveError("damaged");
  return session;
}
