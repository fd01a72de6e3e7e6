import { batch, computed, signal } from "@preact/signals";
import { BOARDS } from "../../../core/table/boards";
import { isTableSheet } from "../../../core/table/read";
import type { Reading } from "../../../core/table/read";
import { ignoreHostError } from "../../../session/host-error";
import type { LiveQuestions } from "../questions/live-questions";
import type { ExcelQueue } from "../queue";
import { TableSheet, type SheetIdentity } from "./table-sheet";
import { ExcelError } from "../excel-error";
import type { Question } from "../../../core/quiz/question";
import type { Setup } from "../../../core/game/setup";
import { isReadyToAsk, type QuestionReading } from "../../../core/table/questions/reading";
import {
  isSameSetup,
  SETTING_KEYS,
  showSetting,
  type SettingKey,
  type Settings,
} from "../../../core/table/settings";

const REREAD_MS = 2_000;
const NO_QUESTIONS: readonly Question[] = [];

/** Why the sheet in use may not be the one that the user expects. */
export type SheetState =
  { readonly kind: "gone" | "made" } | { readonly kind: "renamed"; readonly name: string };

/** What the UpDown sheet says now. It follows edits, and an edit never makes it write. */
export class LiveTable {
  /** Null before the first read, and while there is no sheet. */
  readonly reading = signal<Reading | null>(null);
  /** The latest set-up without problems. It stays the same object until the board changes. */
  readonly lastGood = signal<Setup | null>(null);
  /** What the Questions sheet says. Null before it is read, and while there is none. */
  readonly questionReading = signal<QuestionReading | null>(null);
  /** What the last edit pasted over the list, if that has inherited its wrong answers. */
  readonly pastedOver = signal<readonly Question[] | null>(null);
  readonly questions = computed(() => this.questionReading.value?.questions ?? NO_QUESTIONS);
  readonly asks = computed(() => (this.reading.value?.settings.ask ?? "never") !== "never");
  /** Ask on is set, and the questions have problems or there are none. */
  readonly lacksQuestions = computed((): boolean => {
    const reading = this.questionReading.value;
    return this.asks.value && (reading ? !isReadyToAsk(reading) : !this.sheet.questionsId.value);
  });
  /** The last good set-up before the latest change of board or rules. */
  readonly previous = signal<Setup | null>(null);
  /** Null once it is no longer so, or the user has closed the message. */
  readonly sheetNews = signal<SheetState | null>(null);
  /** The values of settings that have gone from the sheet, and are still missing. */
  readonly lostSettings = signal<Partial<Settings> | null>(null);
  /** Whether the latest change to the board was made here, and not by a co-author. */
  editedHere = false;
  readonly sheet: TableSheet;

  /** The sheet that `reading` is of. */
  private seen: SheetIdentity | null = null;
  private isGlancing = false;
  private isOpen = false;
  private unread: { isLocal: boolean } | null = null;
  private isFollowing = false;
  private replacements = 0;
  private liveQuestions: LiveQuestions | undefined;

  constructor(private readonly queue: ExcelQueue) {
    this.sheet = new TableSheet(queue);
    this.sheet.questionsId.subscribe((id) => {
      // Code that failed to load is fetched again, and the failure told, when a quiz starts.
      if (id ?? this.liveQuestions) this.readQuestions().catch(() => undefined);
    });
  }

  /** Reads the sheet, making it if need be, and starts to follow it. */
  async open(): Promise<void> {
    this.isOpen = true;
    await this.refresh();
    if (await this.sheet.putBackOverwritten().catch(ignoreHostError)) await this.reread();
  }

  /** Reads afresh. A sheet that has gone is made again, with the last good board. */
  async refresh(): Promise<Reading> {
    try {
      const reading = await this.sheet.readOrCreate(this.lastGood.peek() ?? undefined);
      this.take(reading, this.unread?.isLocal ?? this.editedHere);
      return reading;
    } finally {
      // Even where no sheet can be made, the user may add one. A failure is made up for next time.
      const onBurst = (isLocal: boolean): void => this.follow(isLocal);
      const onSwitch = (): void => void this.checkNames();
      if (this.isOpen) await this.sheet.watch(onBurst, onSwitch).catch(ignoreHostError);
    }
  }

  async forNewGame(): Promise<Setup | null> {
    try {
      const { setup, problems } = await this.refresh();
      if (this.asks.peek()) await this.readQuestions();
      return problems.length > 0 || this.lacksQuestions.peek() ? null : setup;
    } catch (error) {
      // A workbook that cannot be given an UpDown sheet can still be played in the pane.
      if (error instanceof ExcelError && error.lasting) return BOARDS.classic.setup;
      throw error;
    }
  }

  /** Reads afresh, and never writes. `isLocal` says that this pane has just changed the sheet. */
  async reread(isLocal?: true): Promise<void> {
    this.take(await this.sheet.read(), isLocal ?? this.unread?.isLocal ?? this.editedHere);
  }

  /** Reads the Questions sheet afresh, and follows it from then on. */
  async readQuestions(): Promise<void> {
    // The reader comes with the Questions screen, and most workbooks have no such sheet.
    const { LiveQuestions } = await import("../questions/live-questions");
    await (this.liveQuestions ??= new LiveQuestions(this.queue, this)).read();
  }

  /** Reads a table once this pane has put it in the old one's place, which loses no settings. */
  async takeReplaced<Outcome>(replacing: Promise<Outcome>): Promise<Outcome> {
    this.replacements++;
    try {
      const outcome = await replacing;
      await this.reread(true);
      return outcome;
    } finally {
      this.replacements--;
    }
  }

  /** Excel tells of no renaming, so this is called whenever there may have been one. */
  async checkNames(): Promise<void> {
    if (!this.isOpen || this.isGlancing) return;
    this.isGlancing = true;
    await this.sheet.glance().catch(ignoreHostError);
    this.isGlancing = false;
    if (this.hasMoved()) this.follow(false);
  }

  /** Writes a set-up's settings, or just those in `keys`. */
  async saveSettings(setup: Setup, keys?: readonly SettingKey[]): Promise<void> {
    await this.sheet.saveSettings(setup, keys);
    await this.reread(true);
  }

  /** Bursts that end while a read is under way share the next one. */
  private follow(isLocal: boolean): void {
    this.unread = { isLocal: isLocal || !!this.unread?.isLocal };
    if (!this.isFollowing) void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.isFollowing = true;
    for (let burst; (burst = this.unread);) {
      const { isLocal } = burst;
      this.unread = null;
      try {
        this.take(await this.sheet.read(), isLocal);
      } catch (error) {
        ignoreHostError(error);
        setTimeout(() => this.follow(isLocal), REREAD_MS);
      }
    }
    this.isFollowing = false;
  }

  private hasMoved(): boolean {
    const { identity } = this.sheet;
    return identity?.id !== this.seen?.id || identity?.name !== this.seen?.name;
  }

  private take(reading: Reading | null, isLocal: boolean): void {
    const before = this.lastGood.peek();
    const good = reading?.problems.length === 0 ? reading.setup : null;
    const isSameSheet = this.sheet.identity?.id === this.seen?.id;
    batch(() => {
      if (this.hasMoved()) this.sheetNews.value = this.sheetState();
      this.seen = this.sheet.identity;
      const old = isSameSheet && this.replacements === 0 ? this.reading.peek() : null;
      this.lostSettings.value = old && reading && findLost(old, reading, this.lostSettings.peek());
      this.reading.value = reading;
      if (!good || (before && isSameSetup(before, good) && before.board.name === good.board.name))
        return;
      if (before && this.sheetNews.peek()?.kind === "made") this.sheetNews.value = null;
      this.editedHere = isLocal;
      const { offset, theme } = good;
      if (before && !isSameSetup({ ...before, offset, theme }, good)) this.previous.value = before;
      this.lastGood.value = good;
    });
  }

  private sheetState(): SheetState | null {
    const { identity, madeBesideWork } = this.sheet;
    if (!identity) return { kind: "gone" };
    if (!isTableSheet(identity.name)) return { kind: "renamed", name: identity.name };
    return identity.id === madeBesideWork && !this.seen ? { kind: "made" } : null;
  }
}

/** A deleted row or column may take a setting with it, which is easy to miss. */
function findLost(
  before: Reading,
  now: Reading,
  lostEarlier: Partial<Settings> | null,
): Partial<Settings> | null {
  // A sheet that was refused unread shows no settings, though it may have them all.
  if (!now.setup && now.jumps.length + Object.keys(now.settingCells).length === 0) return null;
  const old = { ...before.settings, ...lostEarlier };
  const keys = SETTING_KEYS.filter(
    (key) => !now.settingCells[key] && showSetting(key, old) !== showSetting(key, now.settings),
  );
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, old[key]])) : null;
}
