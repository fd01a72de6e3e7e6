import type { Setup } from "../../core/game/setup";
import { BOARDS } from "../../core/table/boards";
import { parseAddress } from "../../core/table/grid";
import { readTableOnDemand } from "../../core/table/read-on-demand";
import { isTableSheet, overfull, TABLE_SHEET, type Reading } from "../../core/table/reading";
import type { SettingKey } from "../../core/table/settings";
import { writeSettings, writeTable, type CellWrite } from "../../core/table/write";
import { readGrid } from "../cell-reader";
import { queueWrites } from "../cell-writer";
import type { Context, ExcelQueue } from "../queue";
import { Unmarked } from "../unmarked";
import { rangeAt } from "../ranges";
import { backUp } from "./backup";
import { TableWatch } from "./watch";

interface Located {
  readonly sheet: Excel.Worksheet | null;
  readonly sheets: readonly Excel.Worksheet[];
}

/** The worksheet that holds the board and the rules. */
export class TableSheet {
  private known: { readonly id: string; readonly name: string } | null = null;
  private readonly unmarked = new Unmarked();
  private watching: Promise<void> | null = null;

  constructor(private readonly queue: ExcelQueue) {}

  /** What the sheet was called when it was last seen, or null if it was not there. */
  get name(): string | null {
    return this.known?.name ?? null;
  }

  /** Null without a sheet. It never writes. */
  read(): Promise<Reading | null> {
    return this.queue.run(async (context) => {
      const { sheet } = await this.locate(context);
      return sheet && readSheet(context, sheet);
    });
  }

  /** Where there is no sheet, makes one that holds `setup`. */
  readOrCreate(setup: Setup = BOARDS.classic.setup): Promise<Reading> {
    return this.queue.run(async (context) => readSheet(context, await this.ensure(context, setup)));
  }

  /**
   * Puts another board on the same sheet, so that formulas which point at it keep working.
   * Gives the name of the sheet that keeps the old table, or null if there was none to keep.
   */
  async replace(setup: Setup): Promise<string | null> {
    // Two jobs, so that a second try at writing never backs up a half-written table.
    const backup = await this.queue.run(async (context) => {
      const { sheet, sheets } = await this.locate(context);
      return sheet && backUp(context, sheet, sheets);
    });
    await this.queue.run(async (context) => {
      const sheet = await this.ensure(context, setup);
      const everything = sheet.getRange().untrack();
      everything.dataValidation.clear();
      everything.clear("All");
      queueWrites(sheet, writeTable(setup));
    });
    return backup;
  }

  /** Writes a set-up's settings, or just those in `keys`, and leaves the jumps as they are. */
  async saveSettings(setup: Setup, keys?: readonly SettingKey[]): Promise<void> {
    // Planned once: to a second try, half-written settings would look like the user's cells.
    let writes: CellWrite[] | undefined;
    await this.queue.run(async (context) => {
      const sheet = await this.ensure(context, setup);
      const grid = writes ? null : await readGrid(context, sheet);
      writes ??= grid ? writeSettings(grid, setup, keys) : [];
      queueWrites(sheet, writes);
    });
  }

  /** Goes to the sheet, if it is there, and to a cell of it. */
  select(address?: string): Promise<void> {
    return this.queue.run(async (context) => {
      const { sheet } = await this.locate(context);
      if (!sheet) return;
      if (sheet.visibility !== "Visible") sheet.visibility = "Visible";
      sheet.activate();
      const spot = address && parseAddress(address);
      if (spot) rangeAt(sheet, spot.row, spot.column).select();
    });
  }

  /** Calls back after each burst of changes. Calling it again does nothing, unless it failed. */
  watch(onBurst: (isLocal: boolean) => void): Promise<void> {
    if (this.watching) return this.watching;
    const watch = new TableWatch({
      concerns: (id) => id === this.known?.id,
      isSeeking: () => !isTableSheet(this.name ?? ""),
      onBurst,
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
    return { sheet, sheets: list.items };
  }

  private async ensure(context: Context, setup: Setup): Promise<Excel.Worksheet> {
    const { sheet: found } = await this.locate(context);
    if (found && !this.unmarked.has(found.id)) return found;

    const sheet = found ?? context.workbook.worksheets.add(TABLE_SHEET).load("id");
    queueWrites(sheet, writeTable(setup));
    await this.unmarked.syncAdding(context, [sheet]);
    this.unmarked.clear();
    this.known = { id: sheet.id, name: TABLE_SHEET };
    if (await isActiveSheetBlank(context)) sheet.activate();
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

async function readSheet(context: Context, sheet: Excel.Worksheet): Promise<Reading> {
  const grid = await readGrid(context, sheet);
  return grid ? readTableOnDemand(grid) : overfull();
}
