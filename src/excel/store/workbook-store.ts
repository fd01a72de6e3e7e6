import type { ReadonlySignal } from "@preact/signals";
import type { AutosaveEntry, SaveStore, StoreChanges } from "../../session/save-store";
import { ExcelError } from "../excel-error";
import type { Context, ExcelQueue } from "../queue";
import { PendingSave } from "./pending-save";
import { queueSettingChanges, queueSettings } from "./settings";

/** In characters. Microsoft's staff say 2 MB, but trouble is reported from about 1 MB. */
export const STORE_BUDGET = 950_000;

/** The text that UpDown keeps in the workbook, which travels with the file. */
export class WorkbookStore implements SaveStore {
  readonly pending: PendingSave;

  constructor(private readonly queue: ExcelQueue) {
    this.pending = new PendingSave(queue);
  }

  get autosaveState(): ReadonlySignal<"stored" | "due" | "no-room"> {
    return this.pending.state;
  }

  async read(): Promise<Map<string, string>> {
    const entries = await this.queue.run(readStore);
    const { unstored } = this.pending;
    if (unstored) entries.set(unstored.key, await unstored.text);
    return entries;
  }

  change(changes: StoreChanges): Promise<void> {
    return this.queue.run((context) => changeStore(context, changes));
  }

  autosave(entry: AutosaveEntry | null): void {
    this.pending.set(entry);
  }

  flush(): Promise<void> {
    return this.pending.flush();
  }
}

/** Queues the changes. If they would pass the budget it throws the ExcelError "full" instead. */
export async function changeStore(context: Context, changes: StoreChanges): Promise<void> {
  const before = await readStore(context);
  const after = new Map([...before, ...changes]);
  if (size(after) > Math.max(STORE_BUDGET, size(before))) throw new ExcelError("full");
  queueSettingChanges(
    context,
    changes.filter(([key, text]) => text !== (before.get(key) ?? null)),
  );
}

async function readStore(context: Context): Promise<Map<string, string>> {
  const settings = queueSettings(context);
  await context.sync();
  return settings();
}

function size(entries: ReadonlyMap<string, string | null>): number {
  return [...entries.values()].reduce((total, text) => total + (text?.length ?? 0), 0);
}
