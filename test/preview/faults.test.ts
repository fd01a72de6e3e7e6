import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { ExcelQueue } from "../../src/hosts/excel/queue";
import { rangeAt } from "../../src/hosts/excel/ranges";
import { openExcel, openPane } from "../support/office";
import { onSheet } from "./on-sheet";

let excel, host, user;

beforeEach(async () => {
  vi.useFakeTimers();
  excel = await openExcel({
    computes: true,
    sheets: {
      Table: [
        [2, "b"],
        [1, "a"],
      ],
      Other: [],
    },
  });
  ({ host } = excel);
  ({ user } = host);
});
afterEach(() => vi.useRealTimers());

/** Sends a batch, lets time pass, and gives "done", an error's code, or "waiting". */
async function outcome(job, { library } = excel, milliseconds = 10) {
  const state = { now: "waiting" };
  onSheet(library, job).then(
    () => (state.now = "done"),
    ({ code }) => (state.now = code),
  );
  await vi.advanceTimersByTimeAsync(milliseconds);
  return state.now;
}

const write = (value) => (sheet) => (rangeAt(sheet, 0, 0).values = [[value]]);
const store = (value) => (sheet) => sheet.context.workbook.settings.add("key", value);
const addSheet = (sheet) => sheet.context.workbook.worksheets.add();
const read = (sheet) => sheet.load("name");
const firstCell = () => host.cell("Table", "A1").value;

describe("a batch", () => {
  test("that fails part-way keeps what it did, and tells what it had loaded", async () => {
    let loaded;
    host.inject({ kind: "fail", atAction: Infinity });
    const job = (sheet) => [(loaded = read(sheet)), write("first")(sheet), write("last")(sheet)];
    expect(await outcome(job)).toBe("GeneralException");
    expect([loaded.name, firstCell()]).toEqual(["Table", "first"]);
  });

  test.each([
    [true, "new"],
    [false, 2],
  ])("that hangs never settles (applied: %s)", async (applied, value) => {
    host.inject({ kind: "hang", applied });
    expect(await outcome(write("new"), excel, 600_000)).toBe("waiting");
    expect(firstCell()).toBe(value);
  });

  test("that is late lands on top of newer work", async () => {
    host.inject({ kind: "late", milliseconds: 15_000 });
    expect([await outcome(write("old")), await outcome(write("new"))]).toEqual(["waiting", "done"]);
    await vi.advanceTimersByTimeAsync(15_000);
    expect([firstCell(), host.traffic.mostInFlight]).toEqual(["old", 2]);
  });

  test("takes as long as the latency", async () => {
    host.conditions.latency = 300;
    expect([await outcome(read, excel, 299), await outcome(read, excel, 301)]).toEqual([
      "waiting",
      "done",
    ]);
  });

  test("from a pane that has closed still lands", async () => {
    host.conditions.latency = 300;
    await outcome(write("sent"));
    excel.close();
    await vi.advanceTimersByTimeAsync(300);
    expect(firstCell()).toBe("sent");
  });
});

const EDITING = "InvalidOperationInCellEditMode";
const DENIED = "AccessDenied";

test.each([
  [
    "a cell is being edited",
    () => (host.conditions.editing = true),
    [EDITING, EDITING, EDITING, EDITING],
  ],
  ["the sheet is protected", () => user.protectSheet("Table"), ["done", DENIED, "done", "done"]],
  [
    "another workbook is in front",
    () => (host.conditions.inactive = true),
    ["done", "done", "GeneralException", "done"],
  ],
  ["the workbook is protected", () => user.protectWorkbook(), ["done", "done", DENIED, "done"]],
  [
    "the file is read-only",
    () => (host.conditions.readOnly = true),
    ["done", DENIED, DENIED, DENIED],
  ],
  [
    "storage is full",
    () => (host.conditions.storageFull = true),
    ["done", "done", "done", "GeneralException"],
  ],
])("reading, writing, adding a sheet and storing, when %s", async (_, arrange, expected) => {
  arrange();
  const outcomes = [];
  for (const job of [read, write(1), addSheet, store(1)]) outcomes.push(await outcome(job));
  expect(outcomes).toEqual(expected);
});

test("Ctrl+Z takes back one batch or one act at a time, until a sheet is protected", async () => {
  user.type("Table", "A1", "typed");
  await outcome((sheet) => [
    write("written")(sheet),
    store(1)(sheet),
    sheet.shapes.addTextBox("x"),
  ]);
  user.undo();
  expect([firstCell(), host.settings, host.sheet("Table").shapes]).toEqual(["typed", {}, []]);
  user.type("Other", "A1", "later");
  user.renameSheet("Other", "Renamed");
  user.undo();
  expect(host.values("Renamed", "A1")).not.toEqual([["later"]]);
  user.protectSheet("Renamed");
  user.undo();
  expect(firstCell()).toBe("typed");
});

test("shapes follow inserted and resized rows as their placement says", () => {
  for (const placement of ["TwoCell", "OneCell", "Absolute"]) {
    user.addShape("Table", { name: placement, placement, top: 15, height: 30 });
  }
  user.insertLines("Table", "1:2");
  user.resizeLines("Table", "4:4", 45);
  const boxes = host.sheet("Table").shapes.map(({ top, height }) => [top, height]);
  expect(boxes).toEqual([
    [45, 60],
    [45, 30],
    [15, 30],
  ]);
  expect(host.values("Table", "A3:B4")).toEqual([
    [2, "b"],
    [1, "a"],
  ]);
});

test("Ctrl+Z goes back 100 steps, and no further", () => {
  for (let step = 1; step <= 120; step++) user.type("Table", "A1", step);
  for (let step = 1; step <= 120; step++) user.undo();
  expect(firstCell()).toBe(20);
});

test("a batch can take longer the larger it is", async () => {
  host.conditions.latencyPerKilobyte = 100;
  expect(await outcome(write("x"), excel, 1000)).toBe("done");
  expect(await outcome(write("x".repeat(20_000)), excel, 1000)).toBe("waiting");
  await vi.advanceTimersByTimeAsync(1200);
  expect(firstCell()).toHaveLength(20_000);
});

test("a selection is heard only when it changes, and a click only if the pointer is still", async () => {
  const heard = [];
  await outcome(({ onSelectionChanged, onSingleClicked }) => {
    onSelectionChanged.add(async ({ address }) => heard.push(`selected ${address}`));
    onSingleClicked.add(async ({ address }) => heard.push(`clicked ${address}`));
  });
  user.click("Table", "B2");
  user.click("Table", "B2");
  user.click("Table", "C3", { moves: true });
  user.click("Table", "C3", { moves: true });
  await outcome((sheet) => [2, 3].map((at) => rangeAt(sheet, at, at).select()));
  expect(heard).toEqual(["selected B2", "clicked B2", "clicked B2", "selected C3", "selected D4"]);
});

test.each([
  ["enter", " "],
  ["escape", 2],
])("Space starts an edit, and %s leaves %j in the cell", async (key, value) => {
  const typing = user.startTyping(" ");
  expect(await outcome(read)).toBe(EDITING);
  typing[key]();
  expect([await outcome(read), firstCell()]).toEqual(["done", value]);
});

test.each([
  ["inactive", true, (sheet) => sheet.activate()],
  ["inactive", true, (sheet) => sheet.delete()],
  ["inactive", true, (sheet) => (sheet.showGridlines = false)],
  ["inactive", true, (sheet) => sheet.freezePanes.freezeRows(1)],
  ["failed", true, (sheet) => rangeAt(sheet, 0, 0).load("nothing")],
  ["failed", false, (sheet) => sheet.activate()],
])("the queue says %s when another workbook is in front: %s (%#)", async (kind, inactive, job) => {
  user.hideSheet("Other");
  host.conditions.inactive = inactive;
  const trouble = new ExcelQueue(excel.library)
    .attempt(async ({ workbook }) => job(workbook.worksheets.getItem("Other")))
    .catch((error) => error);
  await vi.advanceTimersByTimeAsync(10);
  expect(await trouble).toMatchObject({ kind });
});

test("a defined name follows its cells and its sheet", async () => {
  await outcome((sheet) => sheet.names.add("Block", rangeAt(sheet, 1, 1, 3, 1)));
  const formula = () => host.activeSheet.names[0].formula;
  user.insertLines("Table", "3:4");
  user.deleteLines("Table", "A:A");
  user.renameSheet("Table", "Sam's");
  expect(formula()).toBe("='Sam''s'!$A$2:$A$6");
  user.deleteLines("Sam's", "1:9");
  expect(formula()).toBe("='Sam''s'!#REF!");
});

test("each act raises its own event, and a co-author hears only of changes", async () => {
  const listen = async (pane) => {
    const heard = [];
    const events = [
      "onChanged",
      "onRowSorted",
      "onCalculated",
      "onActivated",
      "onSingleClicked",
      "onDeleted",
    ];
    await outcome(({ context }) => {
      for (const event of events) {
        context.workbook.worksheets[event].add(async ({ source = "" }) =>
          heard.push(`${event} ${source}`.trim()),
        );
      }
    }, pane);
    return heard;
  };
  const [here, there] = [await listen(excel), await listen(await openPane(host, "coauthor"))];
  user.type("Table", "C1", "=A1");
  user.sort("Table", "A1:B2");
  await vi.advanceTimersByTimeAsync(10);
  user.click("Other", "A1");
  host.coauthor.deleteSheet("Table");
  await vi.advanceTimersByTimeAsync(10);
  expect(here).toEqual([
    "onChanged Local",
    "onRowSorted Local",
    "onCalculated",
    "onActivated",
    "onSingleClicked",
    "onDeleted Remote",
  ]);
  expect(there).toEqual([
    "onChanged Remote",
    "onRowSorted Remote",
    "onCalculated",
    "onDeleted Local",
  ]);
});

test("document.settings saves its stale copy over the workbook's settings", async () => {
  await outcome(store("newer"));
  const { settings } = excel.library.Office.context.document;
  settings.set("shown", true);
  expect(host.settings).toEqual({ key: "newer" });
  settings.saveAsync();
  expect(host.settings).toEqual({ shown: true });
});
