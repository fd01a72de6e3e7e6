import type { ReadonlySignal } from "@preact/signals";

/** Keys with their new text, or null to delete one. Applied in order. */
export type StoreChanges = readonly (readonly [key: string, text: string | null])[];

/** The running game, on its way to the store. */
export interface AutosaveEntry {
  readonly key: string;
  readonly text: Promise<string>;
  /** Keys to delete once it is stored. */
  readonly replaces: readonly string[];
}

/** Where games, preferences and pictures are kept, as text under keys. */
export interface SaveStore {
  /** All that is stored, and an autosave that is still on its way. */
  read(): Promise<Map<string, string>>;
  /** Throws a HostError if the changes cannot be stored. */
  change(changes: StoreChanges): Promise<void>;
  /**
   * Stores this before the board view shows anything newer, and goes on trying if it cannot.
   * Null gives that up.
   */
  autosave(entry: AutosaveEntry | null): void;
  /** Stores the autosave now. Throws a HostError if it cannot. */
  flush(): Promise<void>;
  readonly autosaveState: ReadonlySignal<"stored" | "due" | "no-room">;
}
