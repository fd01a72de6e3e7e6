import { signal } from "@preact/signals";
import type { Setup } from "../../../core/game/setup";
import { BOARDS } from "../../../core/table/boards";
import { cellAt, parseAddress } from "../../../core/table/grid";
import { isQuestionsSheet } from "../../../core/table/questions/reading";
import {
  isTableSheet,
  overfull,
  TABLE_SHEET,
  readTable,
  type Reading,
} from "../../../core/table/read";
import type { SettingKey } from "../../../core/table/settings";
import { writeTable } from "../../../core/table/write";
import { readGrid } from "../cell-reader";
import { queueWrites } from "../cell-writer";
import type { Context } from "../job";
import { OVERWRITTEN_SHEET } from "../own-sheets";
import type { ExcelQueue } from "../queue";
import { Unmarked } from "../unmarked";
import { rangeAt } from "../ranges";
import { writeSettings } from "../../../core/table/write-settings";
import { CellEdits, type CellPlan } from "./cell-edits";
import { LateBatchGuard } from "./late-batch-guard";
import { TableWatch } from "./watch";

export interface SheetIdentity {
  readonly id: string;
  readonly name: string;
}

interface Located {
  readonly sheet: Excel.Worksheet | null;
  readonly sheets: readonly Excel.Worksheet[];
  readonly questions: Excel.Worksheet | null;
}

export interface FoundSheet extends Located {
  readonly sheet: Excel.Worksheet;
}

/** The worksheet that holds the board and the rules. */
export class TableSheet {
  readonly guard = new LateBatchGuard();
  /** The names of all the workbook's sheets when they were last seen, as one text. */
  readonly names = signal("");
  /** The id of the Questions sheet, if there was one among them. */
  readonly questionsId = signal<string | null>(null);
  /** The id of the sheet that was made with Classic for want of any board, beside other sheets. */
  madeBesideWork: string | null = null;
  private known: SheetIdentity | null = null;
  private readonly unmarked = new Unmarked();
  /** What is left to write on a sheet whose making failed part-way. */
  private finishing: CellEdits | null = null;
  private watching: Promise<void> | null = null;

  constructor(private readonly queue: ExcelQueue) {}

  /** The sheet as it was last seen, or null if it was not there. */
  get identity(): SheetIdentity | null {
    return this.known;
  }

  /** Null without a sheet. It never writes. */
  read(): Promise<Reading | null> {
    return this.inspect(async (context, { sheet }) => sheet && readSheet(context, sheet));
  }

  /** Runs a job on the sheets that there are, and makes none. */
  inspect<T>(job: (context: Context, located: Located) => Promise<T>): Promise<T> {
    return this.queue.run(async (context) => job(context, await this.locate(context)));
  }

  /** Brings `identity` and `names` up to date, in one round trip and one try. */
  async glance(): Promise<void> {
    await this.queue.attempt((context) => this.locate(context));
  }

  /** Where there is no sheet, makes one that holds `setup`. */
  readOrCreate(setup?: Setup): Promise<Reading> {
    return this.edit(setup, (context, { sheet }) => readSheet(context, sheet));
  }

  /** Runs a job that may write through the guard. A missing sheet is first made, with `setup`. */
  edit<T>(
    setup: Setup | undefined,
    job: (context: Context, found: FoundSheet) => Promise<T>,
  ): Promise<T> {
    return this.queue.run(async (context) => {
      await this.guard.shutOut(context);
      const located = await this.locate(context);
      const { sheet, sheets } = located;
      if (sheet) context.changing.add(sheet.id);
      if (sheet && !this.unmarked.has(sheet.id)) return job(context, { ...located, sheet });
      const made = await this.make(context, sheet, setup ?? BOARDS.classic.setup);
      const isBlank = await isActiveSheetBlank(context);
      if (isBlank) made.activate();
      if (!setup && (!isBlank || sheets.length > 1)) this.madeBesideWork = made.id;
      return job(context, { ...located, sheet: made });
    });
  }

  /** Writes a set-up's settings, or just those in `keys`, and leaves the jumps as they are. */
  saveSettings(setup: Setup, keys?: readonly SettingKey[]): Promise<void> {
    return this.editCells(setup, (grid) => writeSettings(grid, setup, keys));
  }

  /** A missing sheet is first made, with `setup`. */
  editCells(setup: Setup | undefined, plan: CellPlan): Promise<void> {
    const edits = new CellEdits(plan);
    return this.edit(setup, (context, { sheet }) => edits.apply(context, sheet, this.guard));
  }

  /** Puts back a value that an earlier pane wrote over, and closed before it could. True if it looked. */
  async putBackOverwritten(): Promise<boolean> {
    if (!this.names.peek().split("/").includes(OVERWRITTEN_SHEET)) return false;
    await this.editCells(undefined, () => []);
    return true;
  }

  /** Goes to the sheet or to the Questions sheet, if it is there, and to a cell of it. */
  select(address?: string, which: "sheet" | "questions" = "sheet"): Promise<void> {
    return this.queue.run(async (context) => {
      const sheet = (await this.locate(context))[which];
      if (!sheet) return;
      if (sheet.visibility !== "Visible") sheet.visibility = "Visible";
      sheet.activate();
      const spot = address && parseAddress(address);
      if (spot) rangeAt(sheet, spot.row, spot.column).select();
    });
  }

  /** Calls back after each burst of changes. Calling it again does nothing, unless it failed. */
  watch(onBurst: (isLocal: boolean) => void, onSwitch?: () => void): Promise<void> {
    if (this.watching) return this.watching;
    const watch = new TableWatch({
      concerns: (id) => id === this.known?.id,
      isSeeking: () => !isTableSheet(this.known?.name ?? ""),
      onBurst,
      onSwitch,
    });
    this.watching = this.queue.run(async (context) => watch.register(context));
    this.watching.catch(() => (this.watching = null));
    return this.watching;
  }

  /** The sheet with the table's name, or else the one that had it earlier. One round trip. */
  async locate(context: Context): Promise<Located> {
    const list = context.workbook.worksheets.load("items/id,items/name,items/visibility");
    await context.sync();
    const named = list.items.filter(({ name }) => isTableSheet(name));
    const sheet =
      named.find(({ name }) => name === name.trim()) ??
      named[0] ??
      list.items.find(({ id }) => id === this.known?.id) ??
      null;
    this.known = sheet && { id: sheet.id, name: sheet.name };
    this.names.value = list.items.map(({ name }) => name).join("/");
    const questions = list.items.find(({ name }) => isQuestionsSheet(name)) ?? null;
    this.questionsId.value = questions?.id ?? null;
    return { sheet, sheets: list.items, questions };
  }

  private async make(
    context: Context,
    halfMade: Excel.Worksheet | null,
    setup: Setup,
  ): Promise<Excel.Worksheet> {
    const writes = writeTable(setup);
    // If this lands late, the name is taken and it ends there.
    const sheet = halfMade ?? context.workbook.worksheets.add(TABLE_SHEET).load("id");
    if (halfMade) {
      this.finishing ??= new CellEdits((grid) =>
        writes.filter((write) => ["", write.value].some((own) => own === cellAt(grid, write))),
      );
      await this.finishing.apply(context, sheet, this.guard);
    } else {
      this.finishing = null;
      queueWrites(sheet, writes);
      await this.unmarked.syncAdding(context, [sheet]);
    }
    this.unmarked.clear();
    this.known = { id: sheet.id, name: TABLE_SHEET };
    return sheet;
  }
}

/** A newcomer should see the table, but nobody is taken away from their own work. */
async function isActiveSheetBlank(context: Context): Promise<boolean> {
  const active = context.workbook.worksheets.getActiveWorksheet();
  const used = active.getUsedRangeOrNullObject(true).untrack().load("rowCount");
  const drawings = [active.shapes.load("items/id"), active.charts.load("items/id")];
  await context.sync();
  return used.isNullObject && drawings.every(({ items }) => items.length === 0);
}

export async function readSheet(context: Context, sheet: Excel.Worksheet): Promise<Reading> {
  const grid = await readGrid(context, sheet);
  return grid ? readTable(grid) : overfull();
}
