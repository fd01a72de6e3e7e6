import { signal } from "@preact/signals";
import { debounce } from "es-toolkit";
import type { Answering } from "../core/game/prompt";
import { RULE_SETS, type Rules } from "../core/game/rules";
import type { Setup } from "../core/game/setup";
import {
  CLASS_KEY,
  classChoicesOf,
  DEFAULT_PREFERENCES,
  makeClassChoices,
  makePreferences,
  parseClassChoices,
  parsePreferences,
  PREFERENCES_KEY,
  type ClassChoices,
  type Preferences,
  type RollWay,
} from "../core/storage/preferences";
import { ignoreHostError } from "./host-error";
import type { SaveStore } from "./save-store";

const TYPING_PAUSE_MS = 500;

/** The workbook's preferences. A change counts at once, and is stored behind it. */
export class LivePreferences {
  readonly current = signal<Preferences>(DEFAULT_PREFERENCES);
  /** The keys of what a newer UpDown has stored, which is not ours to overwrite. */
  private readonly newer = new Set<string>();
  /** As the workbook last had them. Co-authors share these, so a pane stores only its changes. */
  private classChoices = classChoicesOf(DEFAULT_PREFERENCES);
  private lastJob: Promise<void> = Promise.resolve();
  private readonly storeSoon = debounce(() => this.set({}), TYPING_PAUSE_MS);

  constructor(
    private readonly store: Pick<SaveStore, "read" | "change">,
    private readonly usualAnswerWay: Answering = "teacher",
  ) {}

  load(entries: ReadonlyMap<string, string>): void {
    const forClass = this.read(entries, CLASS_KEY, parseClassChoices);
    const own = this.read(entries, PREFERENCES_KEY, parsePreferences);
    this.current.value = { ...DEFAULT_PREFERENCES, ...own, ...forClass };
    this.classChoices = forClass ?? this.classChoices;
  }

  /** Takes in the class's choices that a co-author has made. Throws a HostError if it cannot. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.mergeClassChoices());
  }

  /** Counts at once, and is stored with the next change. */
  draft(changes: Partial<Preferences>): void {
    this.current.value = { ...this.current.value, ...changes };
  }

  /** Throws a HostError if the change could not be stored. */
  keep(changes: Partial<Preferences>): Promise<void> {
    this.storeSoon.cancel();
    this.draft(changes);
    return this.inTurn(async () => {
      const isForClass = Object.keys(this.ownClassChanges()).length > 0;
      if (isForClass) await this.mergeClassChoices();
      const now = this.current.value;
      const writes: [string, string][] = [[PREFERENCES_KEY, makePreferences(now)]];
      if (isForClass) writes.push([CLASS_KEY, makeClassChoices(now)]);
      await this.store.change(writes.filter(([key]) => !this.newer.has(key)));
      this.classChoices = classChoicesOf(now);
    });
  }

  /** For choices that are not worth a message if a read-only or full workbook cannot keep them. */
  set(changes: Partial<Preferences>): void {
    this.keep(changes).catch(ignoreHostError);
  }

  /** For what is still being typed: it is stored when the typing pauses. */
  setSoon(changes: Partial<Preferences>): void {
    this.draft(changes);
    this.storeSoon();
  }

  get answerWay(): Answering {
    if (this.usualAnswerWay === "pupil") return "pupil";
    return this.current.value.answerWay ?? this.usualAnswerWay;
  }

  /** Until a way is chosen, Viper Buzz stops the die: by its looks or by its rules. */
  rollWay(setup: Setup | null): RollWay {
    const isViperBuzz = setup && (setup.theme === "viper" || hasViperBuzzRules(setup.rules));
    return this.current.value.rollWay ?? (isViperBuzz ? "stop" : "button");
  }

  private async mergeClassChoices(): Promise<void> {
    const stored = this.read(await this.store.read(), CLASS_KEY, parseClassChoices);
    if (!stored) return;
    const own = this.ownClassChanges();
    this.classChoices = stored;
    this.draft({ ...stored, ...own });
  }

  private ownClassChanges(): Partial<ClassChoices> {
    const known = new Map(Object.entries(this.classChoices));
    const now = Object.entries(classChoicesOf(this.current.peek()));
    return Object.fromEntries(now.filter(([name, value]) => value !== known.get(name)));
  }

  private read<T extends object>(
    entries: ReadonlyMap<string, string>,
    key: string,
    parse: (text: string) => T | string,
  ): T | null {
    const stored = parse(entries.get(key) ?? "");
    if (stored === "newer") this.newer.add(key);
    return typeof stored === "string" ? null : stored;
  }

  /** One at a time, so that each sees what the one before has stored. */
  private inTurn(job: () => Promise<void>): Promise<void> {
    return (this.lastJob = this.lastJob.then(job, job));
  }
}

function hasViperBuzzRules(rules: Rules): boolean {
  return (["enterOn", "againOn", "hit"] as const).every(
    (name) => String(rules[name]) === String(RULE_SETS["viper-buzz"][name]),
  );
}
