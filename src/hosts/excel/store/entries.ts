import type { StoreChanges } from "../../../session/save-store";
import { ExcelError } from "../excel-error";
import type { Context } from "../job";
import { OlderSettings } from "../older-workbooks";
import { StoredParts } from "./parts";

/** In characters. Microsoft's staff say 2 MB, but trouble is reported from about 1 MB. */
export const STORE_BUDGET = 950_000;

/**
 * The workbook's texts by key. They are written as custom XML parts, since Ctrl+Z takes back a
 * setting and another installation of the add-in cannot see one.
 */
export class StoredEntries {
  /** False until they are read, and while a write's outcome is unknown. */
  isKnown = false;
  private readonly parts = new StoredParts();
  private readonly older = new OlderSettings();

  get all(): Map<string, string> {
    return new Map([
      ...this.older.entries,
      ...this.parts.all.map(({ key, text }) => [key, text] as const),
    ]);
  }

  async read(context: Context): Promise<void> {
    const noteOlder = this.older.queueRead(context);
    await this.parts.read(context);
    noteOlder();
    this.isKnown = true;
  }

  /**
   * Queues what is not there already, or throws the ExcelError "full". The new text goes in before
   * the old goes out, so a batch that fails half-way loses nothing. Call what it gives once the
   * batch is back.
   */
  queue(context: Context, changes: StoreChanges): () => void {
    const [before, changed] = [this.all, new Map(changes)];
    const after = new Map([...before, ...changed]);
    if (sizeOf(after) > Math.max(STORE_BUDGET, sizeOf(before))) throw new ExcelError("full");

    const parts = this.parts.all;
    const newest = new Map(parts.map((part) => [part.key, part]));
    const fresh = [...changed].flatMap(([key, text]) => {
      const old = newest.get(key);
      // A co-author's clock may be ahead of ours.
      const written = Math.max(Date.now(), (old?.written ?? 0) + 1);
      return text === null || text === old?.text ? [] : { key, text, written };
    });
    // With whatever a late batch has left under any key.
    const old = parts.filter(
      (part) => part !== newest.get(part.key) || part.text !== after.get(part.key),
    );

    const noteParts = this.parts.queue(context, fresh, old);
    const noteOlder = this.older.queueDelete(context, changed.keys());
    this.isKnown = false;
    return () => {
      noteParts();
      noteOlder();
      this.isKnown = true;
    };
  }
}

function sizeOf(entries: ReadonlyMap<string, string | null>): number {
  return [...entries.values()].reduce((total, text) => total + (text?.length ?? 0), 0);
}
