import { makeLock } from "../../core/storage/lock";
import { listSaves, makeSave, NAMED_SAVE_PREFIX, type Save } from "../../core/storage/save";
import type { Pane } from "../app/pane";
import { freshId } from "../../session/fresh-random";

export async function readSaves(pane: Pane): Promise<Save[]> {
  return listSaves(await pane.store.read(), NAMED_SAVE_PREFIX);
}

export function nameOfSave({ record }: Save): string {
  if (record === "damaged") return "A damaged save";
  return record === "newer" ? "A save from a newer UpDown" : record.name;
}

/** False if the player chose not to overwrite a save of that name. */
export async function saveGame(pane: Pane, name: string, password: string): Promise<boolean> {
  const running = pane.match.running.value;
  if (!running) return false;
  const namesake = (await readSaves(pane)).find(
    ({ record }) => typeof record !== "string" && record.name.toLowerCase() === name.toLowerCase(),
  );
  const question = {
    title: "Overwrite it?",
    text: `There is already a saved game called “${name}”.`,
    yes: "Overwrite",
    no: "Keep it",
  };
  if (namesake && !(await pane.ask(question))) return false;

  const lock = password === "" ? null : await makeLock(password);
  const key = namesake?.key ?? NAMED_SAVE_PREFIX + freshId();
  const text = await makeSave(name, { ...running, lock }, new Date());
  // The readable autosave goes in the same batch, in case an encrypted one then finds no room.
  await pane.store.change([[key, text], ...(lock ? pane.autosave.removal : [])]);
  if (lock) {
    pane.match.lockWith(lock);
    await pane.queue.run(pane.autosave.flush);
  }
  return true;
}

export async function deleteSave(pane: Pane, save: Save): Promise<void> {
  const text = `“${nameOfSave(save)}” will be gone for good.`;
  if (await pane.ask({ title: "Delete this save?", text, yes: "Delete", no: "Keep it" })) {
    await pane.store.change([[save.key, null]]);
  }
}
