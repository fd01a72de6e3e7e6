import { makeLock } from "../core/storage/lock";
import { isLocked, listSaves, makeSave, NAMED_SAVE_PREFIX, type Save } from "../core/storage/save";
import { isolate, say } from "../core/text/say";
import type { Autosave } from "./autosave";
import type { Dialogs } from "./dialogs";
import { freshId } from "./fresh-random";
import type { SaveStore } from "./save-store";
import type { Session } from "./session";

export interface SavingParts {
  readonly session: Session;
  readonly autosave: Autosave;
  readonly store: SaveStore;
  readonly dialogs: Dialogs;
}

/** No write is so late that this many saves of its name come between. */
const MOST_REMEMBERED = 10;

/** The keys of the saves that this one was written over. A late write may have put one back. */
function overwrittenBy({ record }: Save): readonly string[] {
  return typeof record === "string" ? [] : (record.replaces ?? []);
}

export function namedSaves(entries: ReadonlyMap<string, string>): Save[] {
  const saves = listSaves(entries, NAMED_SAVE_PREFIX);
  const overwritten = new Set(saves.flatMap(overwrittenBy));
  return saves.filter(({ key }) => !overwritten.has(key));
}

export function nameOfSave({ record }: Save): string {
  if (record === "damaged") return say("damagedSaveName");
  return record === "newer" ? say("newerSaveName") : record.name || say("otherGameName");
}

/** False if the player chose not to overwrite a save of that name. */
export async function saveGame(
  { session, autosave, store, dialogs }: SavingParts,
  name: string,
  password: string,
): Promise<boolean> {
  const running = session.running.value;
  if (!running) return false;
  const namesakes = namedSaves(await store.read()).filter(
    ({ record }) => typeof record !== "string" && record.name.toLowerCase() === name.toLowerCase(),
  );
  const warning = namesakes.some(isLocked) ? "overwriteLockedText" : "overwriteText";
  const question = {
    title: say("overwriteTitle"),
    text: say(warning, { name: isolate(name) }),
    yes: say("overwrite"),
    no: say("keepIt"),
  };
  if (namesakes.length > 0 && !(await dialogs.ask(question))) return false;

  // A key of its own, so that a write which lands late can never undo a newer save.
  const key = NAMED_SAVE_PREFIX + freshId();
  const replaces = namesakes.flatMap((save) => [save.key, ...overwrittenBy(save)]);
  const lock = password === "" ? null : await makeLock(password);
  const saved = { ...running, lock, savedAs: undefined };
  const remembered = replaces.length > 0 ? replaces.slice(0, MOST_REMEMBERED) : undefined;
  await store.change([
    [key, await makeSave(name, saved, new Date(), remembered)],
    ...replaces.map((old) => [old, null] as const),
    // The readable autosave goes in the same batch, in case an encrypted one then finds no room.
    ...(lock ? autosave.removal : []),
  ]);
  session.noteSaved(running.game, key, lock);
  await store.flush();
  return true;
}

export async function deleteSave(
  { store, dialogs }: Pick<SavingParts, "store" | "dialogs">,
  save: Save,
): Promise<void> {
  const question = {
    title: say("deleteTitle"),
    text: say(isLocked(save) ? "deleteLockedText" : "deleteText", {
      name: isolate(nameOfSave(save)),
    }),
    yes: say("delete"),
    no: say("keepIt"),
  };
  if (await dialogs.ask(question)) {
    await store.change([...overwrittenBy(save), save.key].map((key) => [key, null]));
  }
}
