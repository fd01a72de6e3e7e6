import { afterEach, describe, expect, test, vi } from "vitest";
import { ExcelQueue } from "../../src/hosts/excel/queue";
import { listBackups } from "../../src/hosts/excel/table/other-sheets";
import { replaceTable, restoreTable } from "../../src/hosts/excel/table/replace-table";
import { TableSheet } from "../../src/hosts/excel/table/table-sheet";
import { listJumps } from "../../src/core/game/board";
import { BOARDS } from "../../src/core/table/boards";
import { DEFAULT_SETTINGS, keysInUse } from "../../src/core/table/settings";
import { LiveTable } from "../../src/hosts/excel/table/live-table";
import { cellAt, cellsIn } from "../../src/files/xlsx/cells";
import { finished } from "../play/fake-time";
import { openExcel } from "../support/office";

const { classic, little, nepal } = BOARDS;
const PLAIN = [
  ["From", "To"],
  [4, 14],
  [16, 6],
];
const MINE = [["My board"], ["From", "To", "Note"], [4, 14, "'=mind"], [16, 6]];

async function open(sheets) {
  const { library, host, reopen } = await openExcel({ sheets, log: true, computes: true });
  return { host, reopen, table: new TableSheet(new ExcelQueue(library)) };
}

afterEach(() => vi.useRealTimers());

/** Skips the queue's pauses between tries, and waits for batches that land late. */
async function atOnce(work) {
  vi.useFakeTimers();
  const result = await finished(work());
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  return result;
}

const CALM = { kind: "late", milliseconds: 300 };
const LATE = { kind: "late", milliseconds: 15_000 };
const failing = (...steps) => steps.map((atAction) => ({ kind: "fail", atAction }));

function upset(host, batch, mishap) {
  host.conditions.latency = 300;
  for (let good = 0; good < batch; good++) host.inject(CALM);
  host.inject(mishap);
}

/** A co-author types a new text every 200 ms, for longer than a late batch takes. */
function keepTyping(host, addressAt) {
  const typed = [];
  for (let at = 0; at < 100; at++) {
    setTimeout(
      () => {
        if (!host.sheetNames.includes("UpDown")) return;
        typed.push(`note ${at}`);
        host.coauthor.paste("UpDown", addressAt(typed.length), [[`note ${at}`]]);
      },
      50 + at * 200,
    );
  }
  return typed;
}

const replace = (table, setup) => replaceTable(table, setup, async () => ({ setup }));
const everyValue = (host) => host.sheetNames.flatMap((name) => host.values(name).flat());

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
    expect(host.sheet("UpDown").validations).toHaveLength(keysInUse(DEFAULT_SETTINGS).length);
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
    expect(host.sheet("UpDown").validations).toHaveLength(keysInUse(DEFAULT_SETTINGS).length);
    const seen = host.book.sheets.filter(({ visibility }) => visibility !== "VeryHidden");
    expect(seen.map(({ name }) => name)).toEqual(["Sheet1", "UpDown"]);
  });

  test.each([LATE, ...failing(3, 12, 60)])("keeps what is typed after %o", async (mishap) => {
    const { host, table } = await open({ Sheet1: [] });
    upset(host, 1, mishap);
    let typed;
    await atOnce(() => {
      typed = keepTyping(host, (count) => `B${count + 1}`);
      return table.readOrCreate();
    });
    expect(typed.length).toBeGreaterThan(19);
    expect(host.values("UpDown").flat()).toEqual(expect.arrayContaining([...typed, "Theme"]));
  });
});

describe("picking a board", () => {
  test("backs the table up out of sight, and rewrites the same sheet", async () => {
    const { host, table } = await open({ Sheet1: [], UpDown: MINE });
    const [id, mine] = [host.sheet("UpDown").id, host.values("UpDown")];
    await replace(table, little.setup);
    expect(host.values("UpDown backup")).toEqual(mine);
    expect(host.sheet("UpDown backup").visibility).toBe("Hidden");
    expect(host.sheet("UpDown").id).toBe(id);
    expect([host.activeSheet.name, host.book.names]).toEqual(["Sheet1", []]);
    expect(await table.read()).toMatchObject({ setup: little.setup, notes: [] });
  });

  test.each([
    CALM,
    LATE,
    { kind: "hang", applied: true },
    ...failing(1, 2, 5, 6, 7, 8, 9, 10, 12, 15, 40),
  ])("loses nothing that is typed meanwhile, in spite of %o", async (mishap) => {
    const { host, table } = await open({ UpDown: MINE });
    upset(host, 1, mishap);
    let typed;
    await atOnce(() => {
      typed = keepTyping(host, (count) => `J${count}`);
      return replace(table, little.setup);
    });
    expect(everyValue(host)).toEqual(expect.arrayContaining([...typed, ...MINE.flat()]));
    expect((await table.read()).setup).toEqual(little.setup);
    for (const name of host.sheetNames.slice(1)) {
      expect([name, host.sheet(name).visibility]).toEqual([
        expect.stringMatching(/^UpDown backup/),
        "Hidden",
      ]);
    }
  });

  test.each([CALM, LATE, ...failing(7, 14, 99)])(
    "a backup comes back with its formulas and formats, in spite of %o",
    async (mishap) => {
      const { host, table } = await open({ UpDown: MINE });
      host.user.type("UpDown", "H1", "=A3");
      host.user.format("UpDown", "A3", { fill: "#FFFF00" });
      await host.calculated();
      const { cells } = structuredClone(host.sheet("UpDown"));
      await replace(table, little.setup);
      const [backup] = await listBackups(table);
      const picked = host.values("UpDown");
      upset(host, 5, mishap);
      await atOnce(() => restoreTable(table, backup));
      expect(cellsIn(host.sheet("UpDown"))).toEqual(cellsIn({ cells }));
      expect(host.values("UpDown backup 2")).toEqual(picked);
      expect(host.traffic.log.some(({ error }) => error)).toBe(mishap !== CALM);
    },
  );

  test("many backups are listed in three round trips", async () => {
    const backups = Array.from({ length: 30 }, (_, at) => [`UpDown backup ${at}`, at ? MINE : []]);
    const { host, table } = await open({ UpDown: PLAIN, ...Object.fromEntries(backups) });
    expect(await listBackups(table)).toHaveLength(30);
    expect(host.traffic.count).toBe(3);
  });

  test("a batch that lands late does not undo a newer pick", async () => {
    const { host, table } = await open({ UpDown: MINE });
    upset(host, 1, LATE);
    await atOnce(() => replace(table, little.setup).then(() => replace(table, nepal.setup)));
    expect(host.traffic.log[1].error).toBe("ItemAlreadyExists");
    expect((await table.read()).setup).toEqual(nepal.setup);
  });

  test("leaves the table alone where no backup can be made", async () => {
    const { host, table } = await open({ UpDown: MINE });
    const mine = host.values("UpDown");
    host.user.protectWorkbook();
    await expect(replace(table, little.setup)).rejects.toThrow(/workbook is protected/);
    expect(host.values("UpDown")).toEqual(mine);
  });
});

describe("saving settings", () => {
  const viper = BOARDS["viper-buzz"].setup;

  test("goes round the user's cells, even a formula that shows nothing", async () => {
    const { host, table } = await open({ UpDown: PLAIN });
    host.user.type("UpDown", "E5", '=""');
    await host.calculated();
    const mine = host.values("UpDown", "A1:E20");
    await table.saveSettings(viper);
    expect(host.values("UpDown", "A1:E20")).toEqual(mine);
    expect(await table.read()).toMatchObject({
      jumps: PLAIN.slice(1),
      setup: { rules: viper.rules },
    });
  });

  /** The batches that come before the one that writes. */
  const READS = 7;
  const changeOvershoot = (table) =>
    table.saveSettings({ ...viper, rules: { ...viper.rules, overshoot: "win" } }, ["overshoot"]);
  const typedIn = (host) => {
    const { formula, value } = cellAt(host.sheet("UpDown"), 0, 4);
    return formula ?? value;
  };

  test.each([CALM, LATE, ...failing(2, 6, 20, 999)])(
    "a value typed in the cell while the write is on its way stays, in spite of %o",
    async (mishap) => {
      for (const typed of ["bounce", "=H1"]) {
        const { host, table } = await open({ UpDown: [[4, 14, "", "Overshoot", "stay"]] });
        upset(host, READS, mishap);
        await atOnce(() => {
          setTimeout(() => host.user.type("UpDown", "E1", typed), 1_000);
          return changeOvershoot(table);
        });
        expect(typedIn(host)).toBe(typed);
      }
    },
  );

  test.each(["goes on", "is closed"])(
    "a value that was written over is put back, though Excel never answers and the pane %s",
    async (fate) => {
      for (const typed of ["bounce", "=H1"]) {
        const excel = await open({ UpDown: [[4, 14, "", "Overshoot", "stay"]] });
        const { host, table } = excel;
        upset(host, READS, { kind: "hang", applied: true });
        const submit = host.submit.bind(host);
        const landed = new Promise((done) => {
          vi.spyOn(host, "submit").mockImplementation((...batch) => {
            const writes = host.traffic.count === READS;
            if (writes) host.user.type("UpDown", "E1", typed);
            submit(...batch);
            if (writes) setTimeout(done, 1000);
          });
        });
        await atOnce(async () => {
          const saving = changeOvershoot(table);
          await landed;
          expect(typedIn(host)).toBe("win");
          if (fate === "goes on") await saving;
          else saving.catch(() => undefined);
        });
        if (fate === "is closed")
          await new LiveTable(new ExcelQueue((await excel.reopen()).library)).open();
        expect(typedIn(host)).toBe(typed);
      }
    },
  );

  test("a value is put back from the sample of version 1's note", async () => {
    const row = (value) => [[4, 14, "", "Overshoot", value]];
    const excel = await open({ UpDown: row("win"), "UpDown overwritten": row("bounce") });
    const note = '{"version":1,"cells":[{"row":0,"column":4,"over":"stay","value":"win"}]}';
    excel.host.book.settings["UpDown.overwritten"] = JSON.stringify(note);
    await new LiveTable(new ExcelQueue((await excel.reopen()).library)).open();
    expect(typedIn(excel.host)).toBe("bounce");
  });

  test("a write that lands late does not undo a newer one", async () => {
    const { host, table } = await open({ Sheet1: [] });
    await table.readOrCreate();
    upset(host, READS, LATE);
    await atOnce(() => table.saveSettings(viper).then(() => table.saveSettings(classic.setup)));
    expect((await table.read()).setup).toEqual(classic.setup);
  });

  test("writes one block of settings, even if its batch fails part-way", async () => {
    const { host, table } = await open({ UpDown: PLAIN });
    for (let good = 0; good < READS; good++) host.inject({ kind: "late", milliseconds: 0 });
    host.inject({ kind: "fail", atAction: 420 });
    await atOnce(() => table.saveSettings(viper));
    expect(host.traffic.log[READS].error).toBeTruthy();
    expect(
      host
        .values("UpDown")
        .flat()
        .filter((cell) => cell === "Size"),
    ).toHaveLength(1);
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
