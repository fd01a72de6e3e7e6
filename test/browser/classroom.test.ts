import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { gridOf } from "../../src/core/table/grid";
import { newBook } from "../../src/files/xlsx/blank";
import { analyze } from "../../src/core/odds/analyze";
import { fromHere } from "../../src/core/odds/from-here";
import { GrowingRun } from "../../src/core/sheets/run";
import { AUTOSAVE_PREFIX } from "../../src/core/storage/save";
import { readTable } from "../../src/core/table/read";
import { writeTable } from "../../src/core/table/write";
import { beside, classic, little } from "../classroom/workbook";
import { makeBoard } from "../odds/boards";
import { axeViolations, openPreview } from "../support/browser";
import { launchBrowser } from "../support/chromium";
import { changePlayer, setUp } from "../support/first-screen";
import { storedInPreview } from "../support/stored";

let browser;
let preview;

beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());
afterEach(async () => {
  await preview.close();
  expect(preview.errors).toEqual([]);
});

const button = (name) => preview.pane.getByRole("button", { name });
const press = (name) => button(name).click();
const fill = (name, text) => preview.pane.getByRole("textbox", { name }).fill(text);
const tick = (name) => preview.pane.getByRole("checkbox", { name }).check();
const screen = () => preview.pane.locator("main").innerText();
const says = (text) => expect.poll(screen).toMatch(text);
const values = (sheet) => preview.host((host, name) => host.values(name), sheet);
const type = (address, rows) =>
  preview.host((host, [at, cells]) => host.user.paste("UpDown", at, cells), [address, rows]);

async function open(setup = classic, options = {}) {
  const rows = Array.from(gridOf(writeTable(setup)).rows, (row = []) =>
    Array.from(row, (cell = "") => cell),
  );
  const book = newBook({ UpDown: rows });
  preview = await openPreview({
    browser,
    book,
    paneWidth: 300,
    reducedMotion: "reduce",
    ...options,
  });
  await button("Start game").waitFor();
}

async function goTo(item) {
  await preview.pane.locator("main").focus();
  while (!(await button("Classroom").isVisible())) await preview.page.keyboard.press("Escape");
  if (item) await press(item);
}

async function openExperiment() {
  await press("Experiment");
  await preview.pane.getByText("How sure can we be?").click();
}

async function playToTheEnd() {
  await press("More");
  await preview.pane.getByLabel("Speed").selectOption("Instant");
  while (!/ wins in /.test(await preview.pane.getByRole("log").innerText())) {
    await preview.pane.locator("main").press("Space");
  }
}

async function expectTidy() {
  expect(await axeViolations(preview.pane)).toEqual([]);
  const spill = await preview.pane
    .locator(".body")
    .evaluate((body) => body.scrollWidth - body.clientWidth);
  expect(spill).toBe(0);
}

describe("the classroom", () => {
  it("follows each edit, also one made before it was opened", async () => {
    await open();
    await type("A21", [[26, 29]]);
    await goTo("Classroom");
    const longer = analyze(readTable({ top: 0, left: 0, rows: await values("UpDown") }).setup, 1);
    await says(`39.2 → ${longer.rolls.mean.toFixed(1)} rolls`);
    await press("Exact odds");
    await says(/The ladder 26\s→\s29 makes the game longer/);

    await type("A28", [[97, "x"]]);
    await says("the classroom uses the last good board");
  });

  it("says plainly that a board has a trap, and runs no experiment on it", async () => {
    await open({ ...classic, ...makeBoard(10, 10, [], { dice: 2 }) });
    await goTo("Classroom");
    await openExperiment();
    await says("from square 99 it can never finish");
    expect(await button("Run the experiment").isDisabled()).toBe(true);
    await expectTidy();
  });

  it("shows how a slow analysis is going, stops it, and gives a whole game's length", async () => {
    const rules = { dice: 2, moveBy: "either", againOn: [6], three: "back", ask: "every" };
    await open({ ...classic, ...makeBoard(40, 40, [], { ...rules, dieFaces: 20 }) });
    await goTo("Classroom");
    await press("Exact odds");
    await says(/Finding the best picks|Listing every move/);
    await expectTidy();
    await press("Stop");
    await says("Stopped.");
    await press("Work it out");
    await preview.pane.getByRole("progressbar").waitFor();

    // Size and Die faces. The slow board is not solved for the sake of comparison.
    await type("G1", [["6x5", "", "Die faces", 6]]);
    await says(/picks the best die[^]*Mean questions[^]*A whole game of 2 players[^]*9 in 10/);
    expect(await screen()).not.toContain("→");
    await expectTidy();
  });

  it("hides the answer on every page until the class has guessed", async () => {
    await open();
    await goTo("Classroom");
    await openExperiment();
    await press("Run the experiment");
    await says("The exact mean lies");
    await tick("Predict first");
    for (const page of ["Exact odds", "Design a board", "Into the workbook", "Experiment"]) {
      await press("Back");
      expect(await preview.pane.locator("main").innerHTML()).not.toMatch(/39\.2|class="plot"/);
      await press(page);
      expect(await preview.pane.locator("main").innerHTML()).not.toMatch(/39\.2|class="plot"/);
    }
    await press("Show the answer");
    await says("Type a number of rolls");
    await expectTidy();
    await fill("Our guess", "25");
    await press("Show the answer");
    await says(/39\.2 rolls[^]*We guessed 25/);
  });

  it("runs a seeded experiment, cancels a long one, and puts it in the workbook", async () => {
    // Games of about 540 rolls, so that ten million are still going when Cancel is pressed.
    const rules = { ...classic.rules, enterOn: [1], weights: [1, 100, 100, 100, 100, 100] };
    const slow = { ...classic, rules };
    await open(slow, { reducedMotion: "no-preference" });
    await goTo("Classroom");
    await openExperiment();
    await fill("Games", "0");
    await press("Run the experiment");
    await says("from 1 to 10,000,000");

    await fill("Games", "10,000,000");
    await press("Run the experiment");
    await preview.pane.getByRole("progressbar").waitFor();
    expect(preview.page.workers().length).toBeGreaterThan(1);
    await press("Cancel");
    await says(/Stopped after [\d,]+ games/);

    await fill("Games", "500");
    await fill("Seed", "7");
    await press("Run the experiment");
    await says(/\n500 games[^]*The exact mean lies/);
    await press("Put it in the workbook");
    await says("“UpDown experiment” is ready");
    const run = new GrowingRun(slow, 7);
    run.playTo(500);
    expect(beside(await values("UpDown experiment"), "Mean rolls")).toEqual([
      run.findings().summary.meanRolls,
    ]);
  });

  it("builds an experiment up beside a game, which it leaves alone", async () => {
    await open(classic, { reducedMotion: "no-preference" });
    await press("Start game");
    await button(/^Roll/).waitFor();
    await goTo("Classroom");
    const workbook = () => preview.host((host) => JSON.stringify([host.book, host.settings]));
    await openExperiment();
    await press("+1 game");
    await says(/Game 1, roll 2: \d/);
    const before = await workbook();
    await press("Skip");
    await says(/Game 1 took (\d+) rolls[^]*so far: \1\.0 rolls[^]*no confidence interval/);
    await button("+10 games").dblclick();
    await press("+1,000 games");
    await says(/\n1,021 games[^]*The exact mean lies/);
    await press("Back");
    await press("Experiment");
    await press("20 more runs like this");
    await says(/exact mean: \d+ of 21 [^]*/);
    const [, held] = /exact mean: (\d+) of 21/.exec(await screen());
    expect(await preview.pane.locator(".plot-miss").count()).toBe(21 - held);
    await press("Start again");
    await says(/No games yet[^]*of 21/);
    await press("+10 games");
    await says(/\n10 games[^]*The exact mean lies[^]*of 22/);
    expect(await workbook()).toBe(before);

    await type("A21", [[26, 29]]);
    await says("The board has changed since this run");
    await press("+1,000 games");
    await says(/\n1,000 games[^]*Exact mean\s+40\.0[^]*of 1 /);
  });

  it("shows what is left from every square, and for each piece in play", async () => {
    // Every throw earns another, so that after one the piece is on its way to three in a row.
    const setup = {
      ...classic,
      rules: { ...classic.rules, againOn: [1, 2, 3, 4, 5, 6], three: "pass" },
    };
    const left = (square, run, decimals) => {
      const [{ mean, fewest }] = fromHere(setup, [{ square, run, runFrom: 0 }]);
      return `\\s+${mean.toFixed(decimals)}\\s+${fewest}\\s+`;
    };
    await open(setup);
    await goTo("Classroom");
    await tick("Rolls to go");
    await press("Exact odds");
    await preview.pane.getByText("Every square as a table").click();
    await says(new RegExp(`Start${left(0, 0, 2)}[^]*99${left(99, 0, 2)}`));
    await preview.pane.getByLabel("On each square").selectOption("Fewest rolls to go");
    expect(await preview.pane.locator(".map-figure").last().textContent()).toBe("1");
    await goTo("New game");
    await press("Start game");
    await says(new RegExp(`Player 1${left(0, 0, 1)}BOT${left(0, 0, 1)}`));
    await preview.pane.locator("main").press("Space");
    await says("Player 1 rolls");
    const [, square] = /Player 1\s+(\d+)\s/.exec(await screen());
    await says(new RegExp(`Player 1${left(Number(square), 1, 1)}BOT${left(0, 0, 1)}`));
    await expectTidy();
    await goTo(null);
    await tick("Predict first");
    await press(/^Resume/);
    await says("The rolls to go stay hidden");
  });

  it("designs a board, and puts it on the sheet", async () => {
    await open();
    await goTo("Classroom");
    await press("Design a board");
    await press("Find a board");
    await press("Use this board");
    await says("The new board is in use");

    const { setup } = readTable({ top: 0, left: 0, rows: await values("UpDown") });
    expect(setup.board.jumps.size).toBe(12);
    expect(Math.abs(analyze(setup, 1).rolls.mean - 20)).toBeLessThanOrEqual(0.4);
  });

  it("shows live chances, lists the game, logs it, and clears it for pupils", async () => {
    await open(little);
    await goTo("Classroom");
    await tick("Live chances");
    await press(/^Results/);
    await press("Go to the Results sheet");
    await says("“Results” is ready");
    await goTo("New game");
    await press("Start game");
    await says(/Chance to win\s+Player 1\s+53%\s+BOT\s+47%/);
    await expectTidy();
    await playToTheEnd();
    await preview.pane.getByRole("img", { name: "Chart of each player’s chance" }).waitFor();
    await expectTidy();

    const [, moves] = /wins in (\d+) moves/.exec(await screen());
    await expect
      .poll(async () => (await values("Results"))[1].slice(0, 2))
      .toEqual([Number(moves), 2]);
    await goTo("Classroom");
    await press("Into the workbook");
    await press("Game log");
    await says("“UpDown log” is ready");
    expect((await values("UpDown log")).at(-1).join()).toContain(`wins in ${moves} moves`);

    await press("Back");
    const keys = () => storedInPreview(preview).then(Object.keys);
    const games = async () => (await keys()).filter((key) => key.startsWith(AUTOSAVE_PREFIX));
    await press("Prepare for pupils");
    await press("Cancel");
    expect(await games()).toHaveLength(1);
    await press("Prepare for pupils");
    await press("Clear and prepare");
    await says("“Start here” is ready");
    expect(await games()).toEqual([]);
    expect(await preview.host((host) => host.settings["Office.AutoShowTaskpaneWithDocument"])).toBe(
      true,
    );
  });

  it("is switched to Predict first unseen, keeps it, and hides theory on the sheets", async () => {
    await open(little);
    const series = () =>
      preview.host((host) => host.sheet("Results").charts[0].series.map(({ name }) => name));
    const inView = () =>
      preview.host((host) =>
        host.book.sheets.flatMap(({ name, visibility }) => (visibility === "Visible" ? name : [])),
      );
    const expectHidden = async () => {
      await expect.poll(series).toEqual(["Results"]);
      await expect.poll(inView).toEqual(expect.not.arrayContaining(["UpDown report"]));
      expect(await inView()).not.toContain("Results counted");
    };
    await goTo("Classroom");
    await tick("Live chances");
    await press("Into the workbook");
    await press("Report");
    await says("“UpDown report” is ready");
    await press("Back");
    await press(/^Results/);
    await press("Go to the Results sheet");
    await says("0 games on “Results”");
    const all = await series();
    expect(all).toHaveLength(3);
    await preview.host((host) => host.user.addHistogram("Results", "A2:A9"));
    await goTo(null);
    await tick("Predict first");
    await expectHidden();

    await preview.reload();
    await press("Start game");
    await says("stay hidden until the class has guessed");
    await goTo("Classroom");
    await press("Design a board");
    await says("How many rolls does one piece need");
    await press("Back");
    await press(/^Results/);
    await preview.host((host) =>
      host.user.paste("Results", "A2", [[8], [11], [2], [14], ["many"], ["=AVERAGE(A2:A6)"]]),
    );
    await says(/3 games on “Results”\s+Our mean rolls\s+11\.0/);
    await says("row 4: no game can be that short");
    expect(await preview.pane.locator("main").innerHTML()).not.toMatch(/Exact|plot-curve/);

    await fill("Our guess", "9");
    await press("Show the answer");
    await says(`Exact, for games like ours\n${analyze(little, 1).rolls.mean.toFixed(1)}`);
    await expect.poll(series).toEqual(all);
    await expect.poll(inView).toEqual(expect.arrayContaining(["UpDown report", "Results counted"]));
    await expectTidy();

    await press("Back");
    await press("Prepare for pupils");
    await press("Clear and prepare");
    await says("“Start here” is ready");
    await expectHidden();
    await goTo(null);
  });

  it("lists a seeded game once, and hands out nothing of the teacher's", async () => {
    await open(little);
    await goTo("Classroom");
    await press(/^Results/);
    await press("Go to the Results sheet");
    await says("“Results” is ready");
    await preview.host((host) => host.user.paste("Results", "A2", [[12], ["=AVERAGE(A:A)"]]));
    const rolls = async () => (await values("Results")).slice(1).flatMap(([each]) => each || []);
    await goTo("New game");
    await changePlayer(preview.pane, 1, { name: "Teacher" });
    await setUp(preview.pane, { Seed: "7" });
    for (const words of [/ wins in /, /counts it once/]) {
      await press("Start game");
      await playToTheEnd();
      await says(words);
      await expect.poll(rolls).toEqual([12, expect.any(Number), "=AVERAGE(A:A)"]);
      await goTo("New game");
    }

    await goTo("Classroom");
    await press(/^Results/);
    await press("Go to the Results sheet");
    await says("2 games on");
    await press("Back");
    await preview.pane.getByLabel("Hand on the seed, 7").check();
    await press("Prepare for pupils");
    await press("Clear and prepare");
    await says("is ready. Now save");
    await expect.poll(rolls).toEqual([12, "=AVERAGE(A:A)"]);
    const handedOut = await preview.host((host) => JSON.stringify(host.book));
    expect(handedOut).not.toMatch(/Teacher|instant/);
    expect((await storedInPreview(preview))["UpDown.class"]).toContain('"seed":7');
  });

  it("takes a double click once, and uses no board found for other rules", async () => {
    await open(classic, { reducedMotion: "no-preference" });
    await goTo("Classroom");
    await openExperiment();
    await button("Run the experiment").dblclick({ delay: 60 });
    await says(/\n1,000 games[^]*The exact mean lies/);
    await press("Back");
    await press("Design a board");
    await button("Find a board").dblclick({ delay: 30 });
    await says("Found:");

    // Pressed before the pane has heard of the edit.
    const before = await values("UpDown");
    const use = await button("Use this board").elementHandle();
    await type("G1", [["12x12"]]);
    await use.evaluate((element) => element.click());
    await says("have changed since that board was found");
    const { setup } = readTable({ top: 0, left: 0, rows: await values("UpDown") });
    expect(setup.board).toEqual({
      ...readTable({ top: 0, left: 0, rows: before }).setup.board,
      columns: 12,
      rows: 12,
    });
  });

  it.each(["light", "dark"])("has no fault that axe can find, in the %s", async (colorScheme) => {
    await open(classic, { colorScheme });
    await goTo("Classroom");
    await says("39.2 rolls");
    await expectTidy();
    for (const [page, action, text] of [
      ["Exact odds", null, "What each jump is worth"],
      ["Experiment", "Run the experiment", "The exact mean lies"],
      ["Design a board", "Find a board", "Found:"],
      ["Into the workbook", "Report", "is ready"],
    ]) {
      await (page === "Experiment" ? openExperiment() : press(page));
      if (action) await press(action);
      await says(text);
      await expectTidy();
      await preview.page.keyboard.press("Escape");
    }
  });
});
