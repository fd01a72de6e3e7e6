import { signal } from "@preact/signals";
import type { Theme } from "../core/game/setup";
import {
  DEFAULT_PREFERENCES,
  makePreferences,
  parsePreferences,
  PREFERENCES_KEY,
  type Preferences,
  type RollWay,
} from "../core/storage/preferences";
import { HostError } from "./host-error";
import type { SaveStore } from "./save-store";

/** The workbook's preferences. A change counts at once, and is stored behind it. */
export class LivePreferences {
  readonly current = signal<Preferences>(DEFAULT_PREFERENCES);
  /** Those of a newer UpDown are not ours to overwrite. */
  private isStorable = true;

  constructor(private readonly store: SaveStore) {}

  load(entries: ReadonlyMap<string, string>): void {
    const text = entries.get(PREFERENCES_KEY);
    const stored = text === undefined ? DEFAULT_PREFERENCES : parsePreferences(text);
    this.isStorable = stored !== "newer";
    if (typeof stored !== "string") this.current.value = stored;
  }

  /** For what is still being typed: it is stored with the next change. */
  draft(changes: Partial<Preferences>): void {
    this.current.value = { ...this.current.value, ...changes };
  }

  /** Throws a HostError if the change could not be stored. */
  async keep(changes: Partial<Preferences>): Promise<void> {
    this.draft(changes);
    const text = makePreferences(this.current.value);
    if (this.isStorable) await this.store.change([[PREFERENCES_KEY, text]]);
  }

  /** For choices that are not worth a message if a read-only or full workbook cannot keep them. */
  set(changes: Partial<Preferences>): void {
    this.keep(changes).catch((error: unknown) => {
      if (!(error instanceof HostError)) throw error;
    });
  }

  rollWay(theme: Theme): RollWay {
    return this.current.value.rollWay ?? (theme === "viper" ? "stop" : "button");
  }
}
