import { describe, expect, it } from "vitest";
import { newGame, play } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { gameLogPlan } from "../../src/core/classroom/game-log";
import { course, wall } from "../odds/courses";
import {
  beside,
  classic,
  classroomOn,
  experiment,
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

it("refreshes a sheet that version 1 wrote, and leaves none of its old rows", async () => {
  const plan = log(wonGame(little, plainEntrants(3), 2));
  const { book, host } = await openClassroom({ book: structuredClone(firstRelease) });
  expect(contents(host, LOG)).toContain("Old hand");
  await book.show("log", plan);
  expect(contents(host, LOG)).toEqual((await untouched("log", plan)).cells);
  expect(host.sheet(LOG).charts).toHaveLength(1);
});

describe("the report", () => {
  it("gives the classic board's figures, with a chart of its lengths", async () => {
    const { book, host } = await openClassroom();
    await book.show("report", report(classic));

    const rows = host.values(REPORT);
    expect(host.activeSheet.name).toBe(REPORT);
    expect(beside(rows, "Mean rolls")[0]).toBeCloseTo(39.2251223, 7);
    expect(beside(rows, "Fewest rolls")).toEqual([7]);
    const [series] = plotted(host, host.sheet(REPORT).charts[0]);
    expect(series.categories[series.values.findIndex((chance) => chance > 0)]).toBe(7);
    expect(sum(series.values)).toBeCloseTo(0.995, 3);
    expect(host.trackedObjects).toBe(0);
  });

  it("leaves nothing of a longer report, or of its chart, when the board has a trap", async () => {
    const trapped = { ...classic, ...course(10, 10, wall(50, 6, 2)) };
    const { book, host } = await openClassroom();
    await book.show("report", report(classic));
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
    expect(Math.max(...host.traffic.log.map(({ bytes }) => bytes))).toBeLessThan(1e6);
  });
});

describe("the log", () => {
  const names = ["=1+1", "<img src=x>", "O'Brien", "مريم", "🐍", "'007", "1/2", "-5"];
  const entrants = plainEntrants(8).map((entrant, seat) => ({ ...entrant, name: names[seat] }));

  it("keeps every name as text, and a refresh knows those rows as its own", async () => {
    const { book, host } = await openClassroom();
    const game = wonGame(little, entrants);
    await book.show("log", log(game));

    expect(names.map((_, seat) => host.cell(LOG, `B${21 + seat}`).value)).toEqual(names);
    expect(host.values(LOG)).toHaveLength(20 + game.rolls);
    expect(plotted(host, host.sheet(LOG).charts[0])[game.places[0]].values.at(-1)).toBe(30);

    const next = log(wonGame(little));
    await book.show("log", next);
    const fresh = await untouched("log", next);
    expect(contents(host, LOG)).toEqual(fresh.cells);
    expect(plotted(host, host.sheet(LOG).charts[0])).toEqual(fresh.chart);
  });

  it("stops at 10,000 rolls, and says so", async () => {
    const { book, host } = await openClassroom();
    let game = newGame({ ...little, rules: { ...little.rules, enterOn: [6] } }, entrants);
    while (game.rolls < 10_050) game = play(game, [1]);
    await book.show("log", log(game));
    await book.show("log", log(game));

    expect(host.cell(LOG, "A2").value).toContain("Only the first 10,000 rolls");
    expect(host.values(LOG)).toHaveLength(20 + 10_000);
  });
});

describe("a refresh", () => {
  const [first, second] = [experiment(classic, 30), experiment(little, 200, 2)];
  const MINE = "mine";

  // Each gives the cell that the user typed in, and how many of our old cells share its row.
  it.each([
    ["far away", "XFD1048576", 0],
    ["beside the figures", "C7", 0],
    ["just under the figures", "A15", 0],
    ["just under the games", "Q36", 0],
    ["under the histogram", "N38", 0],
    ["behind the chart", "F9", 0],
    ["over one of our figures", "B8", 1],
    ["over a bar of the histogram", "N7", 2],
  ])("keeps a cell typed %s", async (_, address, neighbours) => {
    const { book, host } = await openClassroom();
    await book.show("experiment", first);
    host.user.type(EXPERIMENT, address, MINE);
    await book.show("experiment", second);
    await book.show("experiment", second);

    expect(host.cell(EXPERIMENT, address).value).toBe(MINE);
    host.user.clear(EXPERIMENT, address);
    const fresh = await untouched("experiment", second);
    expect(contents(host, EXPERIMENT)).toHaveLength(fresh.cells.length + neighbours);
    expect(contents(host, EXPERIMENT)).toEqual(expect.arrayContaining(fresh.cells));
    expect(host.sheet(EXPERIMENT).charts.map((chart) => plotted(host, chart))).toEqual([
      fresh.chart,
    ]);
  });

  it("follows inserted, deleted and sorted rows, in a pane opened later", async () => {
    const opened = await openClassroom();
    const { host } = opened;
    await opened.book.show("experiment", first);
    host.user.sort(EXPERIMENT, "Q6:R35", 1);
    host.user.deleteLines(EXPERIMENT, "9:9");
    host.user.insertLines(EXPERIMENT, "7:7");
    host.user.insertLines(EXPERIMENT, "1:2");
    host.user.insertLines(EXPERIMENT, "A:A");
    const mine = { A1: "Class 5", B9: "a note", N9: "another", S9: "=SUM(S10:S12)" };
    for (const [address, text] of Object.entries(mine)) host.user.type(EXPERIMENT, address, text);

    const shown = await classroomOn(await opened.reopen()).book.show("experiment", second);

    const fresh = await untouched("experiment", second);
    for (const [address, text] of Object.entries(mine)) {
      expect(host.values(EXPERIMENT, address)).toEqual([[text]]);
    }
    expect(contents(host, EXPERIMENT)).toEqual([...fresh.cells, ...Object.values(mine)].sort());
    expect(host.cell(EXPERIMENT, "B3").value).toBe("Experiment against theory");
    expect(plotted(host, host.sheet(EXPERIMENT).charts[0])).toEqual(fresh.chart);
    expect(shown.displaced).toBe(true);
  });

  it("keeps a copy of our figures that the user has pasted beside them", async () => {
    const { book, host } = await openClassroom();
    await book.show("experiment", first);
    const copy = host.values(EXPERIMENT, "Q5:R35");
    host.user.paste(EXPERIMENT, "S5", copy);
    await book.show("experiment", second);
    expect(host.values(EXPERIMENT, "S5:T35")).toEqual(copy);
  });

  it("leaves the user's sheet, charts and shapes alone, though they have our names", async () => {
    const { book, host } = await openClassroom({ sheets: { [REPORT]: [[MINE]] } });
    const { name } = await book.show("report", report(little));
    const [ours] = host.sheet(name).charts;
    Object.assign(ours, { left: 5, width: 200 });
    host.user.addChart(name, { name: ours.name });
    host.user.addShape(name, { name: ours.name });
    const theirs = structuredClone([host.sheet(name).charts[1], host.sheet(name).shapes]);
    host.user.renameSheet(name, "Odds");

    await book.show("report", report(classic));
    expect(host.sheetNames).toEqual([REPORT, "Odds"]);
    expect(host.values(REPORT)).toEqual([[MINE]]);
    expect(host.sheet("Odds").charts[0]).toMatchObject({ id: ours.id, left: 5, width: 200 });

    host.sheet("Odds").charts.shift();
    await book.show("report", report(classic));
    expect(host.sheet("Odds").charts).toHaveLength(2);
    expect([host.sheet("Odds").charts[0], host.sheet("Odds").shapes]).toEqual(theirs);
  });

  it("knows its chart if the id has changed, as it may in another Excel", async () => {
    const { book, host } = await openClassroom();
    await book.show("experiment", first);
    Object.assign(host.sheet(EXPERIMENT).charts[0], { id: "{another}" });
    await book.show("experiment", second);

    const charts = host.sheet(EXPERIMENT).charts.map((chart) => plotted(host, chart));
    expect(charts).toEqual([(await untouched("experiment", second)).chart]);
  });

  it("overwrites nothing if its record is damaged", async () => {
    const { book, host } = await openClassroom();
    await book.show("experiment", first);
    const before = host.values(EXPERIMENT, "A1:R35");
    host.book.settings["UpDown.sheet.UpDown_experiment"] = '"{"';
    await book.show("experiment", second);

    const after = host.values(EXPERIMENT, "A1:R35");
    const kept = before.map((row, y) => row.map((value, x) => value && after[y][x]));
    expect(kept).toEqual(before);
  });

  it.each([
    ["a new sheet", null],
    ["an old one", first],
  ])("ends the same wherever a batch failed on %s", async (_, earlier) => {
    const plan = experiment(little, 20, 3);
    const fresh = await untouched("experiment", plan);
    const { book, queue, host } = await openClassroom();
    // No second try by the queue: the user has to ask again.
    queue.run = queue.attempt;
    const reset = async () => {
      if (host.sheetNames.includes(EXPERIMENT)) host.user.deleteSheet(EXPERIMENT);
      if (earlier) await book.show("experiment", earlier);
      host.traffic.reset();
    };
    await reset();
    await book.show("experiment", plan);
    const batches = host.traffic.log.map(({ request }) => request.Actions.length);

    let failures = 0;
    for (const [batch, actions] of batches.entries()) {
      for (let action = 0; action < actions; action += actions > 30 ? 3 : 1) {
        await reset();
        failBatch(host, batch, action);
        await book.show("experiment", plan).catch(() => failures++);
        await book.show("experiment", plan);
        const where = `batch ${batch}, action ${action}`;
        expect(host.sheetNames, where).toEqual(["Sheet1", EXPERIMENT]);
        expect(contents(host, EXPERIMENT), where).toEqual(fresh.cells);
        const charts = host.sheet(EXPERIMENT).charts.map((chart) => plotted(host, chart));
        expect(charts, where).toEqual([fresh.chart]);
      }
    }
    expect(failures).toBeGreaterThan(50);
  });
});

describe("preparing for pupils", () => {
  it("puts Start here first, and opens the pane without losing newer settings", async () => {
    const { book, host } = await openClassroom();
    await book.showStartHere(little);
    await book.openWithWorkbook();

    expect(host.sheetNames).toEqual(["Start here", "Sheet1"]);
    expect(contents(host, "Start here").join()).toContain("The first to reach 30 wins.");
    expect(host.settings["Office.AutoShowTaskpaneWithDocument"]).toBe(true);
    expect(host.settings).toHaveProperty(["UpDown.sheet.UpDown_start"]);
  });
});
