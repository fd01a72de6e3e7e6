import { effect } from "@preact/signals";
import { fits, linedUpWith } from "../../core/art/photo";
import { PICTURE_KEY_PREFIX } from "../../core/storage/pictures";
import type { SetupSource } from "../../session/document";
import { ignoreHostError } from "../../session/host-error";
import type { SaveStore } from "../../session/save-store";
import type { Context } from "./job";
import { rangeAt } from "./ranges";

// What opens a workbook that an earlier UpDown has left. Stored text has its migrations in core/storage.

/** Sheet marks 1 gave the Roll cell no name, and knew it by this alone. */
export const UNNAMED_ROLL = "► Roll";

/** Sheet marks 1 had no pointer to the original, so only a sheet that has kept its first name is beyond doubt. */
export function isUnpointedOriginal(sheet: Excel.Worksheet, firstName: string): boolean {
  return sheet.name === firstName;
}

/** The first names of Sheet marks 1, by kind, where a new sheet gets another. */
export const FIRST_SHEET_NAMES: Readonly<Record<string, string>> = { tally: "UpDown tally" };

/** Sheet marks 1 had one Results list, with no id, and only its tally tells which board it was for. */
export async function findUnnumberedList<
  Own extends { kind: string; id?: string; sheet: Excel.Worksheet },
>(context: Context, all: readonly Own[], label: string): Promise<Own | null> {
  const [list, tally] = ["results", "tally"].map((wanted) =>
    all.find(({ kind, id }) => kind === wanted && !id),
  );
  if (!list || !tally) return null;
  const title = rangeAt(tally.sheet, 0, 0, 30, 30).load("values");
  await context.sync();
  return /Listed as “(.+?)”/.exec(title.values.flat().join("\n"))?.[1] === label ? list : null;
}

/** Entries that are still in `workbook.settings`. Each goes when its key is next written. */
export class OlderSettings {
  entries = new Map<string, string>();

  /** Call what it gives once the batch is back. */
  queueRead({ workbook }: Context): () => void {
    const settings = workbook.settings.load("items/key,items/value");
    return () => {
      const all = settings.items.map(({ key, value }) => [key, String(value)] as const);
      this.entries = new Map(all.filter(([, text]) => text !== ""));
    };
  }

  queueDelete({ workbook }: Context, keys: Iterable<string>): () => void {
    const old = [...keys].filter((key) => this.entries.has(key));
    for (const key of old) workbook.settings.getItemOrNullObject(key).delete();
    return () => old.forEach((key) => this.entries.delete(key));
  }
}

/** Storing them again moves pictures out of the settings, to where any installation can see them. */
export async function movePicturesToParts(
  store: SaveStore,
  entries: ReadonlyMap<string, string>,
): Promise<void> {
  for (const entry of entries)
    if (entry[0].startsWith(PICTURE_KEY_PREFIX)) await store.change([entry]);
}

/** A picture from before Board picture 3 that shows its own jumps does not say which. It is taken for the first board that it fits. */
export function lineUpOlderPicture({
  pictures,
  lastGood,
}: Pick<SetupSource, "pictures" | "lastGood">): void {
  effect(() => {
    const [photo, board] = [pictures.photos.value.board, lastGood.value?.board];
    if (!photo || !board || photo.drawJumps || photo.jumps || !fits(photo, board)) return;
    const linedUp = linedUpWith(photo, board);
    pictures.photos.value = { ...pictures.photos.peek(), board: linedUp };
    pictures.setBoard(linedUp).catch(ignoreHostError);
  });
}
