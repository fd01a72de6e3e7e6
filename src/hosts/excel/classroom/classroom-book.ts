import { signal } from "@preact/signals";
import { boardLabel } from "../../../core/sheets/board-label";
import { GAME_SHEETS, plansOfGame } from "../../../core/sheets/cells/plans";
import { findGameSource } from "../../../core/sheets/cells/source";
import type { Random } from "../../../core/game/random";
import { codeOf } from "../../../core/sheets/plain-sheet";
import { CannotWrite, type SheetPlan } from "../../../core/sheets/plan";
import { HOME_COLUMNS, resultsPlan } from "../../../core/sheets/results";
import type { ResultColumns } from "../../../core/sheets/results";
import { ResultsList } from "../../../core/sheets/results-list";
import { startHerePlan } from "../../../core/sheets/start-here";
import { BARS_NAME, LIST_NAMES, tallyPlan } from "../../../core/sheets/tally";
import { workingPlan } from "../../../core/sheets/working";
import { findWorkingSource } from "../../../core/sheets/working-source";
import type { Setup } from "../../../core/game/setup";
import type { Distribution } from "../../../core/odds/distribution";
import { shortCode } from "../../../core/text/short-code";
import { filledCells, type Grid } from "../../../core/table/grid";
import { TABLE_SHEET } from "../../../core/table/read";
import { readGrid } from "../cell-reader";
import { ExcelError } from "../excel-error";
import type { Context } from "../job";
import { setHiddenName, MARKED } from "../own-sheets";
import type { ExcelQueue } from "../queue";
import { rangeAt } from "../ranges";
import type { TableSheet } from "../table/table-sheet";
import { rangeOf, rangeOfArea, stillShows } from "./blocks";
import { addChart } from "./chart";
import { listClassSheets, markName, SHEET_NAMES } from "./class-sheets";
import type { ClassSheet, ClassSheetKind } from "./class-sheets";
import { Drafts, type SheetDraft, type FullDraft } from "./drafts";
import { findList, readList } from "./results-sheet";
import { AWAITS_GUESS } from "./theory";

/** The sheet that the user has been taken to. */
export interface Shown {
  readonly name: string;
  /** False if it was there already. */
  readonly isNew: boolean;
}

export interface ListOnSheet {
  readonly name: string;
  /** With formulas as they were typed, and with their values. */
  readonly typed: ResultsList;
  readonly shown: ResultsList;
}

/** The sheet to go to, and the drafts to publish first. */
interface Destination {
  readonly sheetId: string;
  readonly drafts: readonly FullDraft[];
}

/** The classroom's sheets. Each method writes a new one, or goes to one that shows the same. */
export class ClassroomBook {
  /** Goes up when a sheet may have changed. */
  readonly changes = signal(0);
  private isWatching = false;
  private readonly drafts = new Drafts();
  private lastShown: Promise<unknown> = Promise.resolve();

  constructor(private readonly queue: ExcelQueue) {}

  show(kind: Exclude<ClassSheetKind, "results" | "tally">, plan: SheetPlan): Promise<Shown> {
    const subject = codeOf(plan);
    return this.goTo(kind, async (context, all) => {
      for (const { sheet } of all.filter((own) => own.kind === kind && own.subject === subject)) {
        if (await stillShows(context, sheet, plan)) return { sheetId: sheet.id, drafts: [] };
      }
      const draft = this.drafts.begin(context);
      await this.drafts.fill(context, draft, plan, () => {
        if (plan.chart) addChart(draft.sheet, plan.chart);
        if (kind === "start") draft.sheet.showGridlines = false;
      });
      return { sheetId: draft.sheet.id, drafts: [full(draft, kind, subject)] };
    });
  }

  async showWorking(table: TableSheet): Promise<Shown> {
    const { setup, source } = findWorkingSource(...(await this.readTable(table, "The working")));
    return this.show("working", workingPlan(setup, source));
  }

  /** Each sheet has all the names for itself, so that they clash with none of the user's, nor another game's. */
  async showGame(table: TableSheet, players: number, random: Random): Promise<Shown> {
    const source = findGameSource(...(await this.readTable(table, "The game")));
    const plans = plansOfGame(source, players, random);
    const subject = codeOf(plans.rules);
    return this.goTo("game", async (context, all) => {
      const [game, ...others] = GAME_SHEETS.map((kind) =>
        all.findLast((own) => own.kind === kind && own.subject === subject),
      );
      if (game && others.every(Boolean)) return { sheetId: game.sheet.id, drafts: [] };
      const drafts = GAME_SHEETS.map((kind) => ({
        ...this.drafts.begin(context),
        kind,
        plan: plans[kind],
      }));
      for (const { sheet, plan } of drafts) {
        for (const [name, area] of Object.entries(plan.names ?? {}))
          for (const user of drafts) user.sheet.names.add(name, rangeOfArea(sheet, area));
      }
      for (const draft of drafts)
        await this.drafts.fill(
          context,
          draft,
          draft.plan,
          () => draft.plan.chart && addChart(draft.sheet, draft.plan.chart),
        );
      return {
        sheetId: drafts[0]?.sheet.id ?? "",
        drafts: drafts.map((draft) => full(draft, draft.kind, subject)),
      };
    });
  }

  private readTable(table: TableSheet, what: string): Promise<[grid: Grid, name: string]> {
    return this.queue.run(async (context) => {
      const { sheet } = await table.locate(context);
      const grid = sheet && (await readGrid(context, sheet));
      if (grid) return [grid, sheet.name];
      throw new CannotWrite(`${what} needs the ${TABLE_SHEET} sheet, with a board on it.`);
    });
  }

  /** The tally has a sheet of its own, so that pupils can sort and delete the list's rows. */
  showResults(setup: Setup, curve: Distribution, awaitsGuess: boolean = false): Promise<Shown> {
    const label = boardLabel(setup);
    return this.goTo("results", async (context, all) => {
      const old = await findList(context, all, label);
      if (old && all.some(({ kind, subject }) => kind === "tally" && subject === old.id)) {
        return { sheetId: old.sheet.id, drafts: [] };
      }
      const columns = old ? (await readList(context, old.sheet)).columns : HOME_COLUMNS;
      // Version 1's list, which has no id, is found only along with its tally.
      const list = old ? { id: old.id ?? "", sheet: old.sheet } : this.drafts.begin(context);
      if (!old) await this.drafts.fill(context, list, resultsPlan(setup));

      const plan = tallyPlan(setup, curve);
      const tally = this.drafts.begin(context);
      nameColumns(tally.sheet, list.sheet, columns);
      await this.drafts.fill(context, tally, plan, () => {
        const { chart } = plan;
        setHiddenName(tally.sheet.names, BARS_NAME, rangeOf(tally.sheet, chart.block));
        if (awaitsGuess) setHiddenName(tally.sheet.names, AWAITS_GUESS, MARKED);
        const series = awaitsGuess ? ([chart.series[0]] as const) : chart.series;
        // A list that has outlived its tally is in use, so the new chart goes beside the figures.
        if (old) addChart(tally.sheet, { ...chart, area: plan.spareArea });
        else addChart(list.sheet, { ...chart, series }, tally.sheet);
      });
      const counted = { ...full(tally, "tally", list.id), isHidden: awaitsGuess };
      const drafts = old ? [counted] : [full(list, "results", shortCode(label)), counted];
      return { sheetId: (old && !awaitsGuess ? tally : list).sheet.id, drafts };
    });
  }

  async showStartHere(setup: Setup): Promise<Shown> {
    const results = await this.withList(setup, async (_, { sheet }) => sheet.name);
    return this.show("start", startHerePlan(setup, results));
  }

  /** Null if the board has no Results sheet. */
  readResults(setup: Setup): Promise<ListOnSheet | null> {
    return this.withList(setup, async (context, { sheet }) => {
      const typed = await readList(context, sheet);
      const grid = typed.hasFormulas && (await readGrid(context, sheet));
      return { name: sheet.name, typed, shown: grid ? new ResultsList(filledCells(grid)) : typed };
    });
  }

  /** Makes `changes` count edits too. It cannot be stopped: that would end the table's events. */
  async watch(): Promise<void> {
    if (this.isWatching) return;
    this.isWatching = true;
    const count = async (): Promise<void> => void this.changes.value++;
    try {
      await this.queue.run(async ({ workbook: { worksheets } }) => {
        worksheets.onChanged.add(count);
        worksheets.onDeleted.add(count);
      });
    } catch (error) {
      this.isWatching = false;
      throw error;
    }
  }

  /** The sheets of these kinds, hidden ones too. */
  async namesOf(...kinds: ClassSheetKind[]): Promise<string[]> {
    return (await this.queue.run(listClassSheets))
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ sheet }) => sheet.name);
  }

  private withList<T>(
    setup: Setup,
    job: (context: Context, list: ClassSheet) => Promise<T>,
  ): Promise<T | null> {
    return this.queue.run(async (context) => {
      const list = await findList(context, await listClassSheets(context), boardLabel(setup));
      return list && job(context, list);
    });
  }

  /** One at a time, so that a second press finds the sheet of the first. */
  private goTo(
    kind: ClassSheetKind,
    prepare: (context: Context, all: readonly ClassSheet[]) => Promise<Destination>,
  ): Promise<Shown> {
    const work = async (): Promise<Shown> => {
      const { sheetId, drafts } = await this.queue.run(async (context) => {
        await this.drafts.sweep(context);
        return prepare(context, await listClassSheets(context));
      });
      if (drafts.length > 0)
        await this.queue.run((context) => this.drafts.publish(context, drafts));
      const name = await this.queue.run((context) => activate(context, sheetId, kind === "start"));
      this.changes.value++;
      return { name, isNew: drafts.length > 0 };
    };
    return (this.lastShown = this.lastShown.then(work, work));
  }
}

function full({ id, sheet }: SheetDraft, kind: ClassSheetKind, subject: string): FullDraft {
  return { sheetId: sheet.id, name: SHEET_NAMES[kind], mark: markName({ kind, subject, id }) };
}

/** The tally's formulas reach the list through these, since its sheet has yet to get its name. */
function nameColumns(tally: Excel.Worksheet, list: Excel.Worksheet, columns: ResultColumns): void {
  for (const [field, name] of LIST_NAMES) {
    tally.names.add(name, rangeAt(list, 0, columns[field]).getEntireColumn().untrack());
  }
}

async function activate(context: Context, sheetId: string, isFirst: boolean): Promise<string> {
  const sheet = context.workbook.worksheets.getItemOrNullObject(sheetId);
  sheet.load("name,visibility,position");
  await context.sync();
  if (sheet.isNullObject) throw new ExcelError("failed");
  if (sheet.visibility !== "Visible") sheet.visibility = "Visible";
  if (isFirst && sheet.position > 0) sheet.position = 0;
  sheet.activate();
  return sheet.name;
}
