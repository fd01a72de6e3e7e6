import type { Setup } from "../../core/game/setup";
import type { Distribution } from "../../core/odds/distribution";
import { CannotWrite, type SheetPlan } from "../../core/classroom/plan";
import { startHerePlan } from "../../core/classroom/start-here";
import { tallyPlan } from "../../core/classroom/tally";
import { WORKING_SHEET, workingPlan } from "../../core/classroom/working";
import { findWorkingSource } from "../../core/classroom/working-source";
import { TABLE_SHEET } from "../../core/table/read";
import { readGrid } from "../cell-reader";
import { BATCH_TIMEOUT_MS, type ExcelQueue } from "../queue";
import type { OwnSheets, SheetRole } from "../own-sheets";
import type { TableSheet } from "../table/table-sheet";
import { ExcelError } from "../excel-error";
import { prepareList, RESULTS } from "./results-sheet";
import { SheetWriter, type Written } from "./sheet-writer";

const ROLES = {
  report: { mark: "UpDown_report", name: "UpDown report" },
  experiment: { mark: "UpDown_experiment", name: "UpDown experiment" },
  log: { mark: "UpDown_log", name: "UpDown log" },
  working: { mark: "UpDown_working", name: WORKING_SHEET },
  tally: { mark: "UpDown_tally", name: "UpDown tally" },
  start: { mark: "UpDown_start", name: "Start here" },
} as const satisfies Record<string, SheetRole>;

const AUTO_SHOW = "Office.AutoShowTaskpaneWithDocument";

/** The sheet that the user has been taken to. */
export interface Shown {
  readonly name: string;
  readonly displaced: boolean;
}

/** The classroom's sheets. Each method may be called again, and then refreshes its sheet. */
export class ClassroomBook {
  private readonly writer: SheetWriter;

  constructor(
    private readonly queue: ExcelQueue,
    private readonly sheets: OwnSheets,
  ) {
    this.writer = new SheetWriter(sheets);
  }

  show(which: "report" | "experiment" | "log" | "working", plan: SheetPlan): Promise<Shown> {
    return this.queue.run(async (context) =>
      goTo(await this.writer.write(context, ROLES[which], plan)),
    );
  }

  async showWorking(table: TableSheet): Promise<Shown> {
    const { setup, source } = await this.queue.run(async (context) => {
      const { sheet } = await table.locate(context);
      const grid = sheet && (await readGrid(context, sheet));
      if (grid) return findWorkingSource(grid, sheet.name);
      throw new CannotWrite(`The working needs the ${TABLE_SHEET} sheet, with a board on it.`);
    });
    return this.show("working", workingPlan(setup, source));
  }

  /** The tally has a sheet of its own, so that pupils can sort and delete the list's rows. */
  showResults(setup: Setup, distribution: Distribution): Promise<Shown> {
    return this.queue.run(async (context) => {
      const { sheet } = await this.sheets.ensure(context, RESULTS);
      const source = { sheet: sheet.name, columns: await prepareList(context, sheet) };
      const plan = tallyPlan(setup, distribution, source);
      return goTo({ ...(await this.writer.write(context, ROLES.tally, plan, sheet)), sheet });
    });
  }

  showStartHere(setup: Setup): Promise<Shown> {
    return this.queue.run(async (context) => {
      const results = await this.sheets.find(context, RESULTS);
      const plan = startHerePlan(setup, results?.name ?? null);
      const written = await this.writer.write(context, ROLES.start, plan);
      written.sheet.position = 0;
      written.sheet.showGridlines = false;
      return goTo(written);
    });
  }

  /** Makes the pane open with this workbook, for whoever has the add-in. */
  openWithWorkbook(): Promise<void> {
    const { settings } = this.queue.library.Office.context.document;
    // Saving writes back a whole copy of the settings, so the copy is fresh and the queue is held.
    return this.queue.run(async () => {
      await answered((done) => settings.refreshAsync(done));
      settings.set(AUTO_SHOW, true);
      await answered((done) => settings.saveAsync(done));
    });
  }
}

function answered(
  call: (done: (result: Office.AsyncResult<unknown>) => void) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ExcelError("silent")), BATCH_TIMEOUT_MS);
    call(({ error }) => {
      clearTimeout(timer);
      if (error) reject(new ExcelError("failed", error));
      else resolve();
    });
  });
}

function goTo({ sheet, displaced }: Written): Shown {
  // A hidden sheet cannot be activated.
  sheet.visibility = "Visible";
  sheet.activate();
  return { name: sheet.name, displaced };
}
