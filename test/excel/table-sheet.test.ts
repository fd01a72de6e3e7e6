import { afterEach, describe, expect, test, vi } from "vitest";
import { ExcelQueue } from "../../src/excel/queue";
import { TableSheet } from "../../src/excel/table/table-sheet";
import { listJumps } from "../../src/core/game/board";
import { BOARDS } from "../../src/core/table/boards";
import { SETTING_KEYS } from "../../src/core/table/settings";
import { openExcel } from "../support/office";

const { classic, little, nepal } = BOARDS;
const PLAIN = [
  ["From", "To"],
  [4, 14],
  [16, 6],
];
const MINE = [["My board"], ["From", "To", "Note"], [4, 14, "'=mind"], [16, 6]];

async function open(sheets) {
  const { library, host } = await openExcel({ sheets, log: true });
  return { host, table: new TableSheet(new ExcelQueue(library)) };
}

afterEach(() => vi.useRealTimers());

/** Skips the queue's pauses between tries. */
async function atOnce(work) {
  vi.useFakeTimers();
  const result = work();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  return result;
}

describe("reading", () => {
  test("finds the sheet in any case, and writes nothing", async () => {
    const { host, table } = await open({ Sheet1: [], UPDOWN: PLAIN });
    expect((await table.readOrCreate()).jumps).toEqual(PLAIN.slice(1));
    expect(host.traffic.writes).toBe(0);
    expect(host.traffic.count).toBe(3);
  });

  test("tells dates and error values from squares", async () => {
    const { host, table } = await open({ UpDown: PLAIN });
    host.user.paste("UpDown", "A4", [
      ["4/14", 31],
      [28, "=1/0"],
      [50, 60],
    ]);
    host.user.format("UpDown", "A6:B6", { numberFormat: '[Red]"square "0' });
    expect((await table.read()).problems).toMatchObject([
      { cells: ["A4"], message: expect.stringContaining("is a date") },
      { cells: ["B5"], message: expect.stringContaining("shows the error") },
    ]);
  });

  test("a sheet formatted to its last row takes no more than a clean one", async () => {
    const { host, table } = await open({ UpDown: PLAIN });
    host.user.format("UpDown", "A1:Z1048576", { fill: "#FFFF00" });
    expect((await table.read()).jumps).toEqual(PLAIN.slice(1));
    expect(host.traffic.count).toBe(3);
  });

  test("stray values far away are read without the cells between", async () => {
    const { host, table } = await open({ UpDown: PLAIN });
    host.user.type("UpDown", "XFD1048576", "oops");
    host.user.type("UpDown", "XFD2", "oops");
    host.user.paste("UpDown", "A900000", [[50, 60]]);
    expect((await table.read()).jumps).toEqual([...PLAIN.slice(1), [50, 60]]);
    expect(host.traffic.count).toBeLessThanOrEqual(6);
  });

  test("a sheet with too many cells is refused unread", async () => {
    const { host, table } = await open({ UpDown: Array(5_001).fill(Array(20).fill(1)) });
    expect((await table.read()).problems[0].message).toContain("100,000 cells");
    expect(JSON.stringify(host.traffic.log)).toContain("rowCount");
    expect(JSON.stringify(host.traffic.log)).not.toContain("valueTypes");
  });
});

describe("creating", () => {
  test("gives the classic board, with a drop-down or prompt on each setting", async () => {
    const { host, table } = await open({ Sheet1: [] });
    expect(await table.read()).toBeNull();
    expect(await table.readOrCreate()).toMatchObject({
      setup: classic.setup,
      problems: [],
      notes: [],
    });
    expect(host.values("UpDown", "A1:B20")).toEqual([
      ["From", "To"],
      ...listJumps(classic.setup.board),
    ]);
    expect(host.sheet("UpDown").validations).toHaveLength(SETTING_KEYS.length);
  });

  test.each([
    [[], "UpDown"],
    [[["my work"]], "Sheet1"],
  ])("shows the new sheet only in place of a blank one: %j", async (rows, active) => {
    const { host, table } = await open({ Sheet1: rows });
    await table.readOrCreate();
    expect(host.activeSheet.name).toBe(active);
  });

  test.each([1, 3, 12, 60])("is finished after a failure at step %i", async (atAction) => {
    const { host, table } = await open({ Sheet1: [] });
    host.inject({ kind: "late", milliseconds: 0 });
    host.inject({ kind: "fail", atAction });
    const reading = await atOnce(() => table.readOrCreate());
    expect(host.traffic.log.some(({ error }) => error)).toBe(true);
    expect(reading.setup).toEqual(classic.setup);
    expect(host.sheet("UpDown").validations).toHaveLength(SETTING_KEYS.length);
    expect(host.sheetNames).toEqual(["Sheet1", "UpDown"]);
  });
});

describe("picking a board", () => {
  test("backs the table up, and rewrites the same sheet", async () => {
    const { host, table } = await open({ Sheet1: [], UpDown: MINE });
    const [id, mine] = [host.sheet("UpDown").id, host.values("UpDown")];
    expect(await table.replace(little.setup)).toBe("UpDown backup");
    expect(host.values("UpDown backup")).toEqual(mine);
    expect(host.sheet("UpDown").id).toBe(id);
    expect(host.activeSheet.name).toBe("Sheet1");
    expect(await table.read()).toMatchObject({ setup: little.setup, notes: [] });
  });

  test("makes no second backup of the same table", async () => {
    const { host, table } = await open({ UpDown: MINE });
    const backups = [];
    for (const { setup } of [little, nepal, little, nepal])
      backups.push(await table.replace(setup));
    expect(backups).toEqual([
      "UpDown backup",
      "UpDown backup 2",
      "UpDown backup 3",
      "UpDown backup 2",
    ]);
    expect(host.sheetNames).toHaveLength(4);
  });

  test("loses nothing wherever a batch fails", async () => {
    let failures = 0;
    for (let batch = 0; batch < 6; batch++) {
      for (const atAction of [1, 2, 3, 4, 5, 6, 8, 40]) {
        const { host, table } = await open({ UpDown: MINE });
        const mine = host.values("UpDown");
        for (let good = 0; good < batch; good++) host.inject({ kind: "late", milliseconds: 0 });
        host.inject({ kind: "fail", atAction });
        const backup = await atOnce(() => table.replace(little.setup));
        failures += host.traffic.log.filter(({ error }) => error).length;
        expect(host.sheetNames).toEqual(["UpDown", backup]);
        expect(host.values(backup)).toEqual(mine);
        expect((await table.read()).setup).toEqual(little.setup);
      }
    }
    expect(failures).toBeGreaterThan(20);
  });

  test("leaves the table alone where no backup can be made", async () => {
    const { host, table } = await open({ UpDown: MINE });
    const mine = host.values("UpDown");
    host.user.protectWorkbook();
    await expect(table.replace(little.setup)).rejects.toThrow(/workbook is protected/);
    expect(host.values("UpDown")).toEqual(mine);
  });
});

describe("saving settings", () => {
  const viper = BOARDS["viper-buzz"].setup;

  test("goes round the user's cells, even a formula that shows nothing", async () => {
    const { host, table } = await open({ UpDown: PLAIN });
    host.user.type("UpDown", "E5", '=""');
    host.user.recalculate("UpDown", "E5", "");
    const mine = host.values("UpDown", "A1:E20");
    await table.saveSettings(viper);
    expect(host.values("UpDown", "A1:E20")).toEqual(mine);
    expect(await table.read()).toMatchObject({
      jumps: PLAIN.slice(1),
      setup: { rules: viper.rules },
    });
  });

  test("writes one block of settings, even if its batch fails part-way", async () => {
    const { host, table } = await open({ UpDown: PLAIN });
    for (let good = 0; good < 3; good++) host.inject({ kind: "late", milliseconds: 0 });
    host.inject({ kind: "fail", atAction: 12 });
    await atOnce(() => table.saveSettings(viper));
    expect(host.traffic.log[3].error).toBeTruthy();
    expect(host.values("UpDown")[0]).toEqual([
      "From",
      "To",
      "",
      "Setting",
      "Value",
      "What it does",
    ]);
    expect((await table.read()).setup.rules).toEqual(viper.rules);
  });
});

test("select goes to a cell, even of a hidden sheet", async () => {
  const { host, table } = await open({ Sheet1: [], UpDown: PLAIN });
  host.user.hideSheet("UpDown");
  await table.select("B3");
  expect(host.activeSheet.name).toBe("UpDown");
  expect(host.activeSheet.selection).toEqual({ top: 2, left: 1, bottom: 2, right: 1 });
});
