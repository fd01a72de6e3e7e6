import { signal } from "@preact/signals";
import { RULE_SETS, type Rules } from "../core/game/rules";
import type { Setup } from "../core/game/setup";
import {
  CLASS_KEY,
  DEFAULT_PREFERENCES,
  makeClassChoices,
  makePreferences,
  parseClassChoices,
  parsePreferences,
  PREFERENCES_KEY,
  type Preferences,
  type RollWay,
} from "../core/storage/preferences";
import { HostError } from "./host-error";
import type { SaveStore } from "./save-store";

const TYPING_PAUSE_MS = 500;

/** The workbook's preferences. A change counts at once, and is stored behind it. */
export class LivePreferences {
  readonly current = signal<Preferences>(DEFAULT_PREFERENCES);
  /** The keys of what a newer UpDown has stored, which is not ours to overwrite. */
  private readonly newer = new Set<string>();
  /** As we last knew them, so that a co-author's are not overwritten along with our Mute. */
  private classChoices = makeClassChoices(DEFAULT_PREFERENCES);
  private storingSoon: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly store: Pick<SaveStore, "change">) {}

  load(entries: ReadonlyMap<string, string>): void {
    const read = <T extends object>(key: string, parse: (text: string) => T | string): T | null => {
      const stored = parse(entries.get(key) ?? "");
      if (stored === "newer") this.newer.add(key);
      return typeof stored === "string" ? null : stored;
    };
    const forClass = read(CLASS_KEY, parseClassChoices);
    const own = read(PREFERENCES_KEY, parsePreferences);
    this.current.value = { ...DEFAULT_PREFERENCES, ...own, ...forClass };
    this.classChoices = makeClassChoices({ ...DEFAULT_PREFERENCES, ...forClass });
  }

  /** Counts at once, and is stored with the next change. */
  draft(changes: Partial<Preferences>): void {
    this.current.value = { ...this.current.value, ...changes };
  }

  /** Throws a HostError if the change could not be stored. */
  async keep(changes: Partial<Preferences>): Promise<void> {
    clearTimeout(this.storingSoon);
    this.draft(changes);
    const forClass = makeClassChoices(this.current.value);
    const writes: [string, string][] = [[PREFERENCES_KEY, makePreferences(this.current.value)]];
    if (forClass !== this.classChoices) writes.push([CLASS_KEY, forClass]);
    this.classChoices = forClass;
    try {
      await this.store.change(writes.filter(([key]) => !this.newer.has(key)));
    } catch (error) {
      // Unknown now, so they go with the next change.
      if (writes.length > 1) this.classChoices = "";
      throw error;
    }
  }

  /** For choices that are not worth a message if a read-only or full workbook cannot keep them. */
  set(changes: Partial<Preferences>): void {
    this.keep(changes).catch((error: unknown) => {
      if (!(error instanceof HostError)) throw error;
    });
  }

  /** For what is still being typed: it is stored when the typing pauses. */
  setSoon(changes: Partial<Preferences>): void {
    this.draft(changes);
    clearTimeout(this.storingSoon);
    this.storingSoon = setTimeout(() => this.set({}), TYPING_PAUSE_MS);
  }

  /** Until a way is chosen, Viper Buzz stops the die: by its looks or by its rules. */
  rollWay(setup: Setup | null): RollWay {
    const isViperBuzz = setup && (setup.theme === "viper" || hasViperBuzzRules(setup.rules));
    return this.current.value.rollWay ?? (isViperBuzz ? "stop" : "button");
  }
}

function hasViperBuzzRules(rules: Rules): boolean {
  return (["enterOn", "againOn", "hit"] as const).every(
    (name) => String(rules[name]) === String(RULE_SETS["viper-buzz"][name]),
  );
}
