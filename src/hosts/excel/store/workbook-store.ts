import { signal, type ReadonlySignal } from "@preact/signals";
import { ignoreHostError } from "../../../session/host-error";
import type { AutosaveEntry, SaveStore, StoreChanges } from "../../../session/save-store";
import { ExcelError } from "../excel-error";
import type { ExcelQueue } from "../queue";
import { StoredEntries } from "./entries";
import { PendingSave } from "./pending-save";

/** The text that UpDown keeps in the workbook, which travels with the file. */
export class WorkbookStore implements SaveStore {
  readonly pending: PendingSave;
  /** The pane opened without what is stored, so whatever it wrote would take the place of that. */
  readonly isUnread = signal(false);
  private readonly entries = new StoredEntries();
  /** Deletes the autosave that this pane has given up. */
  private dropped: StoreChanges = [];

  constructor(private readonly queue: ExcelQueue) {
    this.pending = new PendingSave(queue, this.entries);
    // It may have added an older text, which counts for nothing but may hold names.
    queue.onLateBatch(() => void this.write(() => this.dropped).catch(ignoreHostError));
  }

  get autosaveState(): ReadonlySignal<"stored" | "due" | "no-room"> {
    return this.pending.state;
  }

  async read(): Promise<Map<string, string>> {
    this.checkRead();
    await this.queue.run((context) => this.entries.read(context));
    const [entries, { unstored }] = [this.entries.all, this.pending];
    if (unstored) entries.set(unstored.key, await unstored.text);
    return entries;
  }

  change(changes: StoreChanges): Promise<void> {
    return this.write(() => changes);
  }

  autosave(entry: AutosaveEntry | null): void {
    if (this.isUnread.peek()) return;
    const key = this.pending.latest?.key;
    if (entry || key) this.dropped = key && !entry ? [[key, null]] : [];
    this.pending.set(entry);
  }

  async flush(): Promise<void> {
    this.checkRead();
    return this.pending.flush();
  }

  private checkRead(): void {
    if (this.isUnread.peek()) throw new ExcelError("unread");
  }

  private async write(changes: () => StoreChanges): Promise<void> {
    this.checkRead();
    return this.queue.run(async (context) => {
      await this.entries.read(context);
      const noteWritten = this.entries.queue(context, changes());
      await context.sync();
      noteWritten();
    });
  }
}
