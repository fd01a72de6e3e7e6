import { delay } from "es-toolkit";
import { listJumps } from "../../../core/game/board";
import { CHART_COLOURS, tableBlock, TOP_LEFT, type SheetPlan } from "../../../core/sheets/plan";
import { BOARDS } from "../../../core/table/boards";
import { cellAt } from "../../../core/table/grid";
import { readTable } from "../../../core/table/read";
import { settingsOf } from "../../../core/table/settings";
import { writeTable } from "../../../core/table/write";
import { readFormulas, readGrid } from "../cell-reader";
import { queueWrites } from "../cell-writer";
import { addChart } from "../classroom/chart";
import { Drafts } from "../classroom/drafts";
import { freeSheetName, MARKED } from "../own-sheets";
import { literal, rangeAt } from "../ranges";
import { needed, ok, same, type Probe, type ProbeResult } from "./probe";
import { SCRATCH_NAME, type Scratch, type SheetJob } from "./scratch";

const AWKWARD_TEXTS = ["=1+1", "+1", "-1", "1/2", "007", "TRUE", "O'Brien", "مريم", "🐍"];
const EVENT_WAIT_MS = 3_000;
const LOOK_EVERY_MS = 50;

export function cellProbes(scratch: Scratch): Probe[] {
  const onCleanSheet = (name: string, job: SheetJob): Probe =>
    scratch.probe(name, (context, sheet) => {
      const everything = sheet.getRange().untrack();
      everything.dataValidation.clear();
      everything.clear("All");
      return job(context, sheet);
    });
  return [
    onCleanSheet("Writing and reading the table", tableRoundTrip),
    onCleanSheet("Names stay as typed", textStaysText),
    onCleanSheet("Telling dates and errors from numbers", oddCells),
    onCleanSheet("Copying a sheet as a backup", copySheet),
    onCleanSheet("Going to a sheet and a cell", goToCell),
    onCleanSheet("Hearing of edits", hearEdits),
    onCleanSheet("Hearing of a selection", hearSelection),
    onCleanSheet("Writing a chart on a hidden sheet", chartJob(scratch)),
    onCleanSheet("Inserting a row of results", insertRow),
  ];
}

const tableRoundTrip: SheetJob = async (context, sheet) => {
  const { setup } = BOARDS["viper-buzz"];
  queueWrites(sheet, writeTable(setup));
  const grid = await readGrid(context, sheet);
  const reading = grid && readTable(grid);
  return same([reading?.jumps, reading?.settings], [listJumps(setup.board), settingsOf(setup)]);
};

const textStaysText: SheetJob = async (context, sheet) => {
  const cells = rangeAt(sheet, 0, 0, 1, AWKWARD_TEXTS.length);
  cells.values = [AWKWARD_TEXTS.map(literal)];
  cells.load("values");
  await context.sync();
  return same(cells.values[0], AWKWARD_TEXTS);
};

const oddCells: SheetJob = async (context, sheet) => {
  const cells = rangeAt(sheet, 0, 0, 1, 3);
  cells.numberFormat = [["General", "yyyy-mm-dd", "General"]];
  cells.values = [[38, 38, "#N/A"]];
  const grid = await readGrid(context, sheet);
  const kinds = [0, 1, 2].map((column) => {
    const cell = grid && cellAt(grid, { row: 0, column });
    return cell && typeof cell === "object" ? cell.odd : cell;
  });
  return same(kinds, [38, "date", "error"]);
};

const copySheet: SheetJob = async (context, sheet) => {
  const sheets = context.workbook.worksheets.load("items/name");
  rangeAt(sheet, 0, 0).values = [[38]];
  await context.sync();
  const taken = sheets.items.map(({ name }) => name);
  const copy = sheet.copy("End");
  copy.name = freeSheetName(`${SCRATCH_NAME} copy`, taken);
  rangeAt(sheet, 0, 0).clear("All");
  const used = rangeAt(copy, 0, 0).getBoundingRect(copy.getUsedRange().untrack());
  rangeAt(sheet, 0, 0).copyFrom(used.untrack());
  const cells = await readFormulas(context, sheet);
  copy.delete();
  return same(cells, [{ row: 0, column: 0, value: 38 }]);
};

const goToCell: SheetJob = async (context, sheet) => {
  sheet.load("id");
  sheet.visibility = "Visible";
  sheet.position = 0;
  sheet.activate();
  rangeAt(sheet, 2, 1).select();
  const active = context.workbook.worksheets.getActiveWorksheet().load("id,position");
  await context.sync();
  return same([active.id === sheet.id, active.position], [true, 0]);
};

/**
 * Only an edit can be made from here; of the other events, it checks that Excel takes a handler.
 * The handlers stay: to remove one, office.js unregisters the event, which the pane listens to too.
 */
const hearEdits: SheetJob = async (context, sheet) => {
  const { worksheets } = context.workbook;
  const changed = new Set<string>();
  const ignore = async (): Promise<void> => undefined;
  sheet.load("id");
  await context.sync();
  worksheets.onChanged.add(async ({ worksheetId }) => changed.add(worksheetId));
  worksheets.onActivated.add(ignore);
  worksheets.onAdded.add(ignore);
  worksheets.onCalculated.add(ignore);
  worksheets.onColumnSorted.add(ignore);
  worksheets.onDeleted.add(ignore);
  worksheets.onRowSorted.add(ignore);
  worksheets.onSingleClicked.add(ignore);
  await context.sync();
  rangeAt(sheet, 0, 0).values = [[38]];
  await context.sync();
  return untilHeard("onChanged", () => changed.has(sheet.id));
};

const hearSelection: SheetJob = async (context, sheet) => {
  const heard: string[] = [];
  sheet.onSelectionChanged.add(async ({ address }) => heard.push(address));
  sheet.activate();
  await context.sync();
  rangeAt(sheet, 3, 2).select();
  await context.sync();
  return untilHeard("onSelectionChanged for C4", () => heard.includes("C4"));
};

async function untilHeard(event: string, isHeard: () => boolean): Promise<ProbeResult> {
  for (let waited = 0; waited < EVENT_WAIT_MS; waited += LOOK_EVERY_MS) {
    if (isHeard()) return ok();
    await delay(LOOK_EVERY_MS);
  }
  return needed(false, `no ${event} within ${EVENT_WAIT_MS} ms`);
}

function chartJob({ role }: Scratch): SheetJob {
  return async (context) => {
    const drafts = new Drafts();
    const plan = chartPlan(2);
    const draft = drafts.begin(context);
    const { sheet } = draft;
    const mark = `${role.mark}_chart`;
    // With this name and mark, the end of the check deletes it.
    sheet.name = `${SCRATCH_NAME} ${draft.id}`;
    sheet.names.add(mark, MARKED);
    await drafts.fill(context, draft, plan, () => addChart(sheet, plan.chart));
    await drafts.publish(context, [{ ...role, mark, sheetId: sheet.id }]);
    const charts = sheet.charts.load("items/series/items/name");
    const cells = await readFormulas(context, sheet);
    const series = charts.items.map((chart) => chart.series.items.map(({ name }) => name));
    return same({ series, cells: cells?.length }, { series: [["Games", "Exact"]], cells: 9 });
  };
}

/** Only the list's own columns move down, and a name that is missing stops the batch. */
const insertRow: SheetJob = async (context, sheet) => {
  const cells = rangeAt(sheet, 0, 0, 1, 2);
  cells.values = [[1, 2]];
  rangeAt(sheet, 0, 0).insert("Down").untrack().values = [[3]];
  await context.sync();
  sheet.names.getItem("UpDown_missing").delete();
  rangeAt(sheet, 0, 1).values = [[4]];
  await context.sync().catch(() => undefined);
  const after = rangeAt(sheet, 0, 0, 2, 2).load("values");
  await context.sync();
  return same(after.values.flat(), [3, 2, 1, ""]);
};

function chartPlan(points: number): Required<Pick<SheetPlan, "blocks" | "chart">> {
  const rows = Array.from({ length: points }, (_, index) => [index + 1, index + 2, index + 2.5]);
  const block = tableBlock("figures", TOP_LEFT, [["Rolls", "Games", "Exact"], ...rows]);
  return {
    blocks: [block],
    chart: {
      title: "A trial",
      xTitle: "Rolls",
      yTitle: "Games",
      block,
      series: [
        { column: 1, kind: "ColumnClustered", colour: CHART_COLOURS.seen },
        { column: 2, kind: "Line", colour: CHART_COLOURS.exact },
      ],
      area: { row: 0, column: 4, rows: 12, columns: 6 },
    },
  };
}
