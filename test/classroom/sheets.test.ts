import { describe, expect, it } from "vitest";
import { play } from "../../src/core/game/actions";
import { newGame } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { figuresOf } from "../../src/core/sheets/figures";
import { reportPlan } from "../../src/core/sheets/report";
import { gameLogPlan } from "../../src/core/sheets/game-log";
import { makeBoard, wall } from "../odds/boards";
import { finished, useFakeTime, wait } from "../play/fake-time";
import {
  beside,
  classic,
  classroomOn,
  delayBatch,
  experiment,
  LATE_MS,
  failBatch,
  little,
  openClassroom,
  plotted,
  report,
  wonGame,
} from "./workbook";
// A workbook with a game log, as the first release left it. Never change it.
import firstRelease from "./version-1.json";

const REPORT = "UpDown report";
const EXPERIMENT = "UpDown experiment";
const LOG = "UpDown log";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const log = (game) => gameLogPlan(game, () => "#336699");
const contents = (host, sheet) =>
  host
    .values(sheet)
    .flat()
    .filter((value) => value !== "")
    .map(String)
    .sort();

/** What the sheet holds when nobody has touched it. */
async function untouched(which, plan) {
  const { book, host } = await openClassroom();
  const { name } = await book.show(which, plan);
  return { cells: contents(host, name), chart: plotted(host, host.sheet(name).charts[0]) };
}

it("leaves whole a sheet that version 1 wrote", async () => {
  const plan = log(wonGame(little, plainEntrants(3), 2));
  const { book, host } = await openClassroom({ book: structuredClone(firstRelease) });
  const old = structuredClone(host.sheet(LOG));
  const { name } = await book.show("log", plan);
  expect(host.sheet(LOG)).toEqual(old);
  expect(contents(host, LOG)).toContain("Old hand");
  expect(name).toBe(`${LOG} 2`);
  expect(contents(host, name)).toEqual((await untouched("log", plan)).cells);
});

describe("the report", () => {
  it("gives the classic board's figures, with a chart of its lengths", async () => {
    const { book, host } = await openClassroom();
    await book.show("report", report(classic));

    const rows = host.values(REPORT);
    expect(host.activeSheet.name).toBe(REPORT);
    expect(beside(rows, "Mean rolls")[0]).toBeCloseTo(39.2251223, 7);
    expect(beside(rows, "Fewest rolls")).toEqual([7]);
    const chances = rows.flatMap(([label], row) => (/^Chance/.test(label) ? `B${row + 1}` : []));
    const formats = chances.map((address) => host.cell(REPORT, address).style.numberFormat);
    expect(formats).toEqual(["0.00%", "0.00%", "0.00%"]);
    const [series] = plotted(host, host.sheet(REPORT).charts[0]);
    expect(series.categories[series.values.findIndex((chance) => chance > 0)]).toBe(7);
    expect(sum(series.values)).toBeCloseTo(0.995, 3);
    expect(host.trackedObjects).toBe(0);
  });

  it("has no tables and no chart when the board has a trap", async () => {
    const trapped = { ...classic, ...makeBoard(10, 10, wall(50, 6, 2)) };
    const { book, host } = await openClassroom();
    await book.show("report", report(trapped));

    const cells = contents(host, REPORT);
    expect(cells.join()).toContain("A piece can get trapped");
    expect(cells).toHaveLength(7);
    expect(host.sheet(REPORT).charts).toEqual([]);
  });
});

describe("the experiment", () => {
  it("lists the first 10,000 games, and charts them all, in small batches", async () => {
    const { book, host } = await openClassroom();
    await book.show("experiment", experiment(classic, 30_000));

    expect(host.values(EXPERIMENT)).toHaveLength(5 + 10_000);
    const [played, exact] = plotted(host, host.sheet(EXPERIMENT).charts[0]);
    expect([played.chartType, exact.chartType]).toEqual(["ColumnClustered", "Line"]);
    expect(sum(played.values)).toBe(30_000);
    expect(sum(exact.values)).toBeCloseTo(30_000, 4);
    expect(Math.max(...host.traffic.log.map(({ bytes }) => bytes))).toBeLessThan(150_000);
  });
});

describe("the log", () => {
  const names = ["=1+1", "<img src=x>", "O'Brien", "مريم", "🐍", "'007", "1/2", "-5"];
  const entrants = plainEntrants(8).map((entrant, seat) => ({ ...entrant, name: names[seat] }));

  it("keeps every name as text", async () => {
    const { book, host } = await openClassroom();
    const game = wonGame(little, entrants);
    await book.show("log", log(game));

    expect(names.map((_, seat) => host.cell(LOG, `B${21 + seat}`).value)).toEqual(names);
    expect(host.values(LOG)).toHaveLength(20 + game.rolls);
    expect(plotted(host, host.sheet(LOG).charts[0])[game.places[0]].values.at(-1)).toBe(30);
  });

  it("stops at 10,000 rolls, and says so", async () => {
    const { book, host } = await openClassroom();
    let game = newGame({ ...little, rules: { ...little.rules, enterOn: [6] } }, entrants);
    while (game.rolls < 10_050) game = play(game, [1]);
    await book.show("log", log(game));

    expect(host.cell(LOG, "A2").value).toContain("Only the first 10,000 rolls");
    expect(host.values(LOG)).toHaveLength(20 + 10_000);
  });
});

describe("choosing a sheet again", () => {
  it("goes to the one that shows the same, with its notes, or writes a new one", async () => {
    const opened = await openClassroom({ sheets: { [REPORT]: [["mine"]] } });
    const { host } = opened;
    const twice = [1, 2].map(() => opened.book.show("report", report(classic)));
    expect(await Promise.all(twice)).toEqual([
      { name: `${REPORT} 2`, isNew: true },
      { name: `${REPORT} 2`, isNew: false },
    ]);
    host.user.renameSheet(`${REPORT} 2`, "Odds");
    host.user.type("Odds", "C7", "a note");
    host.user.addHistogram("Odds", "N6:N20");
    const odds = structuredClone(host.sheet("Odds"));

    const { book } = classroomOn(await opened.reopen());
    const { name } = await book.show("report", report(little));
    expect(host.cell(name, "A1").value).toBe("The exact odds: Quick game");
    host.traffic.reset();
    await book.show("report", report(classic));
    expect(host.activeSheet.name).toBe("Odds");
    expect(host.sheet("Odds")).toEqual(odds);
    expect(host.values(REPORT)).toEqual([["mine"]]);

    host.user.type("Odds", "B7", "40");
    expect(await book.show("report", report(classic))).toEqual({
      name: `${REPORT} 3`,
      isNew: true,
    });
    expect(host.cell("Odds", "B7").value).toBe(40);
  });

  it("never takes a copy for its own", async () => {
    const { book, host } = await openClassroom();
    await book.show("report", report(little));
    host.user.copySheet(REPORT);
    host.user.deleteSheet(REPORT);
    host.user.renameSheet(`${REPORT} (2)`, REPORT);
    expect((await book.show("report", report(little))).name).toBe(`${REPORT} 2`);
  });
});

describe("writing a sheet", () => {
  useFakeTime();
  const plan = experiment(little, 20, 3);
  const visible = (host) =>
    host.book.sheets.filter(({ visibility }) => visibility === "Visible").map(({ name }) => name);

  async function batchesOf(wanted) {
    const { book, host } = await finished(openClassroom());
    host.traffic.reset();
    await finished(book.show("experiment", wanted));
    const sizes = host.traffic.log.map(({ request }) => request.Actions.length);
    const chart = plotted(host, host.sheet(EXPERIMENT).charts[0]);
    return { sizes, cells: contents(host, EXPERIMENT), chart };
  }

  it("ends with one whole sheet, wherever a batch failed", async () => {
    const { sizes, cells, chart } = await batchesOf(plan);
    const { book, host } = await finished(openClassroom());
    for (const [batch, actions] of sizes.entries()) {
      for (let action = 0; action < actions; action += action > 12 ? 7 : 1) {
        const where = `batch ${batch}, action ${action}`;
        failBatch(host, batch, action);
        await finished(book.show("experiment", plan));
        expect(visible(host), where).toEqual(["Sheet1", EXPERIMENT]);
        expect(contents(host, EXPERIMENT), where).toEqual(cells);
        const charts = host.sheet(EXPERIMENT).charts.map((each) => plotted(host, each));
        expect(charts, where).toEqual([chart]);
        const drafts = host.book.sheets.filter(({ visibility }) => visibility === "VeryHidden");
        expect(drafts, where).toEqual([]);
        for (const name of host.sheetNames.slice(1)) host.user.deleteSheet(name);
      }
    }
  });

  it("keeps what is typed on it before any late batch lands", async () => {
    const long = experiment(little, 4000);
    const { sizes, cells } = await batchesOf(long);
    for (const batch of sizes.keys()) {
      const { book, host } = await finished(openClassroom());
      delayBatch(host, batch);
      await finished(book.show("experiment", long));
      expect(contents(host, EXPERIMENT)).toEqual(cells);
      for (const cell of ["A1", "R6", "R4000"]) host.user.type(EXPERIMENT, cell, "mine");
      host.user.renameSheet(EXPERIMENT, "Mine");
      const mine = structuredClone(host.sheet("Mine"));
      await wait(LATE_MS);
      expect(host.sheet("Mine"), `batch ${batch}`).toEqual(mine);
      expect(visible(host)).toEqual(["Sheet1", "Mine"]);
    }
  });

  it("shows nothing half-written when Ctrl+Z takes a batch back", async () => {
    const long = experiment(little, 4000);
    const { sizes, cells } = await batchesOf(long);
    for (const batch of sizes.keys()) {
      const { book, host } = await finished(openClassroom());
      host.conditions.latency = 100;
      const writing = book.show("experiment", long);
      await wait(100 * batch + 150);
      host.user.undo();
      await finished(writing);
      for (let presses = 0; presses < 5; presses++) host.user.undo();
      expect(contents(host, EXPERIMENT), `batch ${batch}`).toEqual(cells);
    }
  });

  it("gets the working through a slow connection, with no batch sent twice", async () => {
    const { book, table, queue, host } = await finished(openClassroom());
    let lateBatches = 0;
    queue.onLateBatch(() => lateBatches++);
    await finished(table.readOrCreate(classic));
    host.conditions.latencyPerKilobyte = 15;
    host.traffic.reset();
    await finished(book.showWorking(table));
    const sent = host.traffic.log.map(({ bytes }) => bytes);
    expect(Math.max(...sent)).toBeLessThan(150_000);
    expect(lateBatches).toBe(0);
    expect(host.sheetNames.at(-1)).toBe("UpDown working");
  });
});

it("says so in the report where the jumps' worths would take too long", () => {
  const figures = figuresOf(little, 2);
  const says = (worths) =>
    JSON.stringify(reportPlan(little, { ...figures, worths })).includes("worth is left out");
  expect([says(null), says(figures.worths)]).toEqual([true, false]);
});
