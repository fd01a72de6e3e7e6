import { computed, effect, signal, untracked } from "@preact/signals";
import { ExcelQueue } from "../../excel/queue";
import { supports, type OfficeLibrary } from "../../excel/office";
import { OwnSheets } from "../../excel/own-sheets";
import { BoardSheet, type Rasterise } from "../../excel/board/board-sheet";
import { Store } from "../../excel/store/workbook-store";
import type { ExcelError } from "../../excel/excel-error";
import type { Random } from "../../core/game/random";
import type { Setup } from "../../core/game/setup";
import { AUTOSAVE_PREFIX, listSaves, NAMED_SAVE_PREFIX } from "../../core/storage/save";
import { LiveTable } from "../../excel/table/live-table";
import { OwnPictures } from "../../session/own-pictures";
import { Autosave } from "../../session/autosave";
import { answerBoard } from "../../excel/board/answer-board";
import { DiceCup } from "../../session/dice-cup";
import { Match } from "../../session/session";
import { Performer, type Senses } from "../../session/animator";
import { Projector } from "../../excel/board/board-view";
import { LivePreferences } from "../../session/preferences";

export type ScreenName =
  | "opening"
  | "menu"
  | "setup"
  | "play"
  | "load"
  | "save"
  | "tutorial"
  | "exit"
  | "board"
  | "pictures"
  | "classroom"
  | "check";

export interface YesOrNo {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no: string;
}

export type Dialog =
  | { readonly kind: "yes-or-no"; readonly question: YesOrNo; answer(yes: boolean): void }
  | { readonly kind: "password"; readonly mistake?: string; answer(typed: string | null): void };

/** What the pane needs from the browser. Tests and the benchmark bring their own. */
export interface Device extends Senses {
  readonly rasterise: Rasterise;
  readonly random: Random;
}

const PICTURE_FAULT =
  "A picture in this workbook cannot be shown. To see why, open Board and rules, then its pictures.";

/** Everything that one task pane knows, free of the DOM. Each screen is a view of it. */
export class Pane {
  readonly queue: ExcelQueue;
  readonly store: Store;
  readonly sheets = new OwnSheets();
  readonly stage: BoardSheet;
  readonly table: LiveTable;
  readonly pictures: OwnPictures;
  readonly preferences: LivePreferences;
  readonly autosave: Autosave;
  readonly projector: Projector;
  readonly performer: Performer;
  readonly match: Match;

  readonly screen = signal<ScreenName>("opening");
  readonly dialog = signal<Dialog | null>(null);
  /** A message that stays until it is closed, or the screen changes. */
  readonly notice = signal<string | null>(null);
  /** What Excel's queue is waiting for. */
  readonly waiting = signal<ExcelError | null>(null);
  /** Whether this workbook has been played in before. */
  readonly isKnown = signal(false);
  readonly hasUnfinishedGame = computed(() => {
    const game = this.match.game.value;
    return game ? !game.over && game.rolls > 0 : this.autosave.stored.value?.isFinished === false;
  });
  private trail: ScreenName[] = [];

  constructor(
    readonly library: OfficeLibrary,
    readonly device: Device,
  ) {
    this.queue = new ExcelQueue(library);
    this.queue.listen({ onWaiting: (trouble) => (this.waiting.value = trouble) });
    this.store = new Store(this.queue);
    this.stage = new BoardSheet(this.sheets, device.rasterise);
    this.table = new LiveTable(this.queue);
    this.pictures = new OwnPictures(this.store);
    this.preferences = new LivePreferences(this.store);
    this.autosave = new Autosave(this.store);

    const zoom = computed(() => this.preferences.current.value.zoom);
    const looks = computed(() => ({ zoom: zoom.value, photos: this.pictures.photos.value }));
    this.projector = new Projector(this.queue, this.stage, this.autosave, () => looks.peek());
    looks.subscribe(() => void (this.projector.game && this.projector.check()));

    this.performer = new Performer(this.projector, this.preferences, device);
    this.match = new Match({
      projector: this.projector,
      performer: this.performer,
      autosave: this.autosave,
      cup: new DiceCup(device.random),
      preferences: this.preferences,
      isWatched: () => this.screen.value === "play" && !this.dialog.value,
    });
    effect(() => {
      if (this.match.phase.value === "over") untracked(() => void this.recordResult());
    });
  }

  /** Reads the workbook, and shows the first screen. It draws nothing on the board's sheet. */
  async open(): Promise<void> {
    const entries = await this.store.read();
    this.preferences.load(entries);
    this.pictures.load(entries);
    await this.autosave.load(entries);
    this.isKnown.value = entries.size > 0;
    this.go(this.hasUnfinishedGame.value ? "menu" : "setup");
    if (Object.keys(this.pictures.faults.value).length > 0) this.notify(PICTURE_FAULT);
    await Promise.all([
      this.attempt(() => this.table.open()),
      this.attempt(() => answerBoard(this)),
    ]);
  }

  go(screen: ScreenName): void {
    const current = this.screen.value;
    if (screen === current) return;
    const earlier = this.trail.indexOf(screen);
    const isRoot = screen === "menu" || screen === "play";
    this.trail = isRoot
      ? []
      : earlier >= 0
        ? this.trail.slice(0, earlier)
        : [...this.trail, current];
    this.notice.value = null;
    this.screen.value = screen;
    if (current === "play") void this.match.stopSpinning();
  }

  /** To the screen that led here. The menu leads back to the game, and the game to the menu. */
  back(): void {
    const earlier = this.trail.at(-1);
    if (this.screen.value !== "menu") this.go(earlier && earlier !== "opening" ? earlier : "menu");
    else if (this.match.running.value) this.go("play");
  }

  notify(text: string): void {
    this.notice.value = text;
  }

  /** Runs what the user asked for. If it fails, says why and gives undefined. */
  async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.notify(error instanceof Error ? error.message : String(error));
      return undefined;
    }
  }

  ask(question: YesOrNo): Promise<boolean> {
    return this.prompt((answer) => ({ kind: "yes-or-no", question, answer }));
  }

  /** Null if the player gives up. */
  askPassword(mistake?: string): Promise<string | null> {
    return this.prompt((answer) => ({ kind: "password", mistake, answer }));
  }

  /** Puts a board on the UpDown sheet, and the old table on a backup sheet. */
  async pickBoard(setup: Setup): Promise<void> {
    await this.table.pick(setup);
    // The vipers bring their own way to roll.
    if (setup.theme === "viper") this.preferences.set({ rollWay: null });
  }

  /** Stops play. The game stays in the workbook, for Resume. */
  async exit(): Promise<void> {
    const game = this.match.game.value;
    this.match.close();
    this.go("exit");
    if (game) await this.projector.settle(game);
    this.projector.stop();
    await this.autosave.reload();
  }

  removeDrawing(): Promise<void> {
    this.projector.stop();
    return this.queue.run((context) => this.stage.erase(context, supports(this.library, "1.18")));
  }

  /** Clears the running game, the saves and the seed. */
  async clearForPupils(): Promise<void> {
    this.match.close();
    this.autosave.drop();
    await this.removeDrawing();
    const entries = await this.store.read();
    const saves = [AUTOSAVE_PREFIX, NAMED_SAVE_PREFIX].flatMap((kind) => listSaves(entries, kind));
    await this.store.change(saves.map(({ key }) => [key, null]));
    await this.preferences.keep({ seed: null });
  }

  private async prompt<T>(make: (answer: (value: T) => void) => Dialog): Promise<T> {
    const value = await new Promise<T>((answer) => (this.dialog.value = make(answer)));
    this.dialog.value = null;
    return value;
  }

  private async recordResult(): Promise<void> {
    const session = this.match.running.value;
    if (!session || !this.preferences.current.value.collectResults) return;
    await this.attempt(async () => {
      const { recordResult } = await import("../classroom/record-result");
      await recordResult(this, session.game, session.id);
    });
  }
}
