import { signal } from "@preact/signals";
import { say } from "../../core/text/say";
import { HostError, ignoreHostError } from "../../session/host-error";
import type { AutosaveEntry, SaveStore, StoreChanges } from "../../session/save-store";
import type { BoardStorage } from "./board-storage";

/** One board's games. Nothing is cached, as another tab may write at any time. */
export class BrowserStore implements SaveStore {
  readonly autosaveState = signal<"stored" | "due" | "no-room">("stored");
  private unstored: AutosaveEntry | null = null;

  constructor(
    private readonly boards: BoardStorage,
    private readonly boardId: string,
    /** Entries of the page itself. They are not stored, as another file may have the same board. */
    private readonly carried: Map<string, string> = new Map(),
  ) {}

  async read(): Promise<Map<string, string>> {
    const { unstored } = this;
    const entries = new Map([...this.carried, ...this.boards.read(this.boardId)]);
    if (unstored) entries.set(unstored.key, await unstored.text);
    return entries;
  }

  async change(changes: StoreChanges): Promise<void> {
    this.write(changes);
    // That may have made room.
    await this.flush().catch(ignoreHostError);
  }

  autosave(entry: AutosaveEntry | null): void {
    const owed = this.unstored?.replaces ?? [];
    this.unstored = entry && { ...entry, replaces: [...owed, ...entry.replaces] };
    if (!entry) this.autosaveState.value = "stored";
    else if (this.autosaveState.peek() === "stored") this.autosaveState.value = "due";
    this.flush().catch(ignoreHostError);
  }

  async flush(): Promise<void> {
    const entry = this.unstored;
    if (!entry) return;
    const text = await entry.text;
    if (entry !== this.unstored) return this.flush();
    try {
      this.write([[entry.key, text], ...entry.replaces.map((key) => [key, null] as const)]);
    } catch (error) {
      this.autosaveState.value = "no-room";
      throw error;
    }
    this.unstored = null;
    this.autosaveState.value = "stored";
  }

  private write(changes: StoreChanges): void {
    try {
      for (const [key, text] of changes) {
        this.boards.write(this.boardId, key, text);
        this.carried.delete(key);
      }
    } catch (cause) {
      throw new HostError(say("browserFull"), { cause });
    }
  }
}
