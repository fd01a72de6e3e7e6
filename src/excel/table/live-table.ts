import { batch, signal } from "@preact/signals";
import { BOARDS } from "../../core/table/boards";
import { say } from "../../core/text/say";
import type { SetupSource } from "../../session/setup-source";
import type { ExcelQueue } from "../queue";
import { TableSheet } from "./table-sheet";
import { ExcelError } from "../excel-error";
import type { Setup } from "../../core/game/setup";
import { isTableSheet, type Reading } from "../../core/table/reading";
import {
  isSameSetup,
  SETTING_KEYS,
  SETTINGS,
  showSetting,
  type SettingKey,
} from "../../core/table/settings";

const REREAD_MS = 2_000;

/** What the UpDown sheet says now. It follows edits, and an edit never makes it write. */
export class LiveTable implements SetupSource {
  /** Null before the first read, and while there is no sheet. */
  readonly reading = signal<Reading | null>(null);
  /** The latest set-up without problems. It stays the same object until the board changes. */
  readonly lastGood = signal<Setup | null>(null);
  /** The last good set-up before the latest change of board or rules. */
  readonly previous = signal<Setup | null>(null);
  /** Something that has happened to the sheet, in words for the user. */
  readonly news = signal<string | null>(null);
  /** Whether the latest change to the board was made here, and not by a co-author. */
  editedHere = false;
  readonly sheet: TableSheet;

  private sheetName: string | null = null;
  private isOpen = false;
  private unread: { isLocal: boolean } | null = null;
  private isFollowing = false;

  constructor(queue: ExcelQueue) {
    this.sheet = new TableSheet(queue);
  }

  /** Reads the sheet, making it if need be, and starts to follow it. */
  async open(): Promise<void> {
    this.isOpen = true;
    await this.refresh();
  }

  /** Reads afresh. A sheet that has gone is made again, with the last good board. */
  async refresh(): Promise<Reading> {
    try {
      const reading = await this.sheet.readOrCreate(this.lastGood.peek() ?? undefined);
      this.take(reading, this.unread?.isLocal ?? this.editedHere);
      return reading;
    } finally {
      // Even where no sheet can be made, the user may add one. A failure is made up for next time.
      if (this.isOpen)
        await this.sheet.watch((isLocal) => this.follow(isLocal)).catch(ignoreExcelError);
    }
  }

  async forNewGame(): Promise<Setup | null> {
    try {
      const { setup, problems } = await this.refresh();
      return problems.length === 0 ? setup : null;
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

  /** Writes a set-up's settings, or just those in `keys`. */
  async saveSettings(setup: Setup, keys?: readonly SettingKey[]): Promise<void> {
    await this.sheet.saveSettings(setup, keys);
    await this.reread(true);
  }

  select(address?: string): Promise<void> {
    return this.sheet.select(address);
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
        ignoreExcelError(error);
        setTimeout(() => this.follow(isLocal), REREAD_MS);
      }
    }
    this.isFollowing = false;
  }

  private take(reading: Reading | null, isLocal: boolean): void {
    const before = this.lastGood.peek();
    const good = reading?.problems.length === 0 ? reading.setup : null;
    const news = this.sheetNews() ?? lostSetting(this.reading.peek(), reading);
    this.sheetName = this.sheet.name;
    batch(() => {
      this.reading.value = reading;
      if (news !== undefined) this.news.value = news;
      if (!good || (before && isSameSetup(before, good))) return;
      this.editedHere = isLocal;
      const { offset, theme } = good;
      if (before && !isSameSetup({ ...before, offset, theme }, good)) this.previous.value = before;
      this.lastGood.value = good;
    });
  }

  private sheetNews(): string | undefined {
    const { name } = this.sheet;
    if (name === this.sheetName || (name !== null && isTableSheet(name))) return undefined;
    return name === null ? say("tableGone") : say("tableRenamed", { name });
  }
}

/** Deleting a jump's whole row also deletes the setting beside it, which is easy to miss. */
function lostSetting(before: Reading | null, now: Reading | null): string | undefined {
  if (!before || !now || Object.keys(now.settingCells).length === 0) return undefined;
  const old = before.settings;
  const lost = SETTING_KEYS.find(
    (key) => !now.settingCells[key] && showSetting(key, old) !== showSetting(key, now.settings),
  );
  return (
    lost &&
    say("settingGone", { setting: SETTINGS[lost].label, value: showSetting(lost, now.settings) })
  );
}

function ignoreExcelError(error: unknown): void {
  if (!(error instanceof ExcelError)) throw error;
}
