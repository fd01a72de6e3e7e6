import { AUTOSAVE_PREFIX, listSaves, NAMED_SAVE_PREFIX } from "../../core/storage/save";
import type { Uses } from "../app/pane";
import { removeDrawing } from "../exit/remove-drawing";

export type PrepareParts = Uses<
  "session" | "autosave" | "store" | "preferences" | "drawing" | "view"
>;

/** Clears the running game, the saves and the seed. */
export async function clearForPupils(parts: PrepareParts): Promise<void> {
  const { session, autosave, store, preferences } = parts;
  autosave.drop();
  await session.close();
  await removeDrawing(parts);
  const entries = await store.read();
  const saves = [AUTOSAVE_PREFIX, NAMED_SAVE_PREFIX].flatMap((kind) => listSaves(entries, kind));
  await store.change(saves.map(({ key }) => [key, null]));
  await preferences.keep({ seed: null });
}
