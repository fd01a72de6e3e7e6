import type { ReadonlySignal } from "@preact/signals";
import { PICTURE_KEY_PREFIX } from "../../core/storage/pictures";
import { CLASS_KEY } from "../../core/storage/preferences";
import { NAMED_SAVE_PREFIX } from "../../core/storage/save";
import type { AutosaveEntry, SaveStore, StoreChanges } from "../../session/save-store";
import { ExcelError } from "../excel-error";
import type { Context, ExcelQueue } from "../queue";
import { StoredParts, queueDeletion, queueNewPart, type StoredPart } from "./parts";
import { PendingSave } from "./pending-save";
import { queueSettingChanges, queueSettings } from "./settings";

/** In characters. Microsoft's staff say 2 MB, but trouble is reported from about 1 MB. */
export const STORE_BUDGET = 950_000;

/**
 * Ctrl+Z takes back a setting, and another installation of the add-in cannot see one. So these go
 * in custom XML parts. The rest changes often, and in some Excels writing a part clears Undo.
 */
const KEPT_IN_PARTS = [NAMED_SAVE_PREFIX, PICTURE_KEY_PREFIX, CLASS_KEY];

interface StoreContents {
  readonly settings: ReadonlyMap<string, string>;
  readonly parts: readonly StoredPart[];
  readonly entries: Map<string, string>;
}

/** The text that UpDown keeps in the workbook, which travels with the file. */
export class WorkbookStore implements SaveStore {
  readonly pending: PendingSave;
  private readonly parts = new StoredParts();

  constructor(private readonly queue: ExcelQueue) {
    this.pending = new PendingSave(queue);
  }

  get autosaveState(): ReadonlySignal<"stored" | "due" | "no-room"> {
    return this.pending.state;
  }

  async read(): Promise<Map<string, string>> {
    const { entries } = await this.queue.run((context) => this.look(context));
    const { unstored } = this.pending;
    if (unstored) entries.set(unstored.key, await unstored.text);
    return entries;
  }

  /** Writes nothing that is there already. Past the budget it throws the ExcelError "full". */
  change(changes: StoreChanges): Promise<void> {
    const now = Date.now();
    return this.queue.run(async (context) => {
      const before = await this.look(context);
      const after = new Map([...before.entries, ...changes]);
      if (size(after) > Math.max(STORE_BUDGET, size(before.entries))) throw new ExcelError("full");
      for (const [key, text] of changes) queueChange(context, before, key, text, now);
    });
  }

  autosave(entry: AutosaveEntry | null): void {
    this.pending.set(entry);
  }

  flush(): Promise<void> {
    return this.pending.flush();
  }

  private async look(context: Context): Promise<StoreContents> {
    const readSettings = queueSettings(context);
    const parts = await this.parts.read(context);
    const settings = readSettings();
    const entries = new Map([...settings, ...parts.map(({ key, text }) => [key, text] as const)]);
    return { settings, parts, entries };
  }
}

/** The new text goes in before the old goes out, so a batch that fails half-way loses nothing. */
function queueChange(
  context: Context,
  { settings, parts }: StoreContents,
  key: string,
  text: string | null,
  now: number,
): void {
  const isForPart = text !== null && KEPT_IN_PARTS.some((prefix) => key.startsWith(prefix));
  const old = parts.filter((part) => part.key === key);
  const newest = old.at(-1);
  if (isForPart && newest?.text === text) old.pop();
  else if (isForPart) {
    // A co-author's clock may be ahead of ours.
    queueNewPart(context, { key, text, written: Math.max(now, (newest?.written ?? 0) + 1) });
  }
  const setting = isForPart ? null : text;
  if (setting !== (settings.get(key) ?? null)) queueSettingChanges(context, [[key, setting]]);
  for (const part of old) queueDeletion(context, part);
}

function size(entries: ReadonlyMap<string, string | null>): number {
  return [...entries.values()].reduce((total, text) => total + (text?.length ?? 0), 0);
}
