// A teacher whose school forbids add-ins gives the whole lesson from the play page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { expect, it } from "vitest";
import { analyze } from "../../src/core/odds/analyze";
import { ONE_FILE, parseLink } from "../../src/core/storage/link";
import { BOARDS } from "../../src/core/table/boards";
import { filledCells } from "../../src/core/table/grid";
import { readTable } from "../../src/core/table/read";
import { readXlsxGrid } from "../../src/files/sheet-grid";
import { question, sized, sums } from "../print/jobs";
import { boardShare, lacksPoppler, pagesOf } from "../print/pdf";
import { axeViolations, DIST } from "../support/browser";
import { button, press, roll, shape, startAlone, usePlayPages } from "./page-player";

const { newPage, addressOf } = usePlayPages();
const [CLASSIC, LITTLE] = [BOARDS.classic.setup, BOARDS.little.setup];
const LONG = question(`FIRST ${"How many apples has Mohammed? ".repeat(16)}LAST`);

async function open(address: string, options = {}) {
  const page = await newPage(options);
  await page.goto(address);
  await press(page, "Menu");
  return page;
}

async function expectTidy(page: Page) {
  expect(await axeViolations(page.mainFrame())).toEqual([]);
  expect(await page.locator("main").textContent()).not.toMatch(/\bsheets?\b|Excel|\bpane\b/i);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize()!.width,
  );
}

async function download(page: Page, name: string | RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).dblclick()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const valuesOn = (bytes, sheet) =>
  filledCells(readXlsxGrid(bytes, sheet)).map(({ value }) => value);

it.each([
  ["the site, on a phone", () => addressOf(), { viewport: { width: 360, height: 640 } }],
  ["the one file", () => pathToFileURL(join(DIST, ONE_FILE)).href, { offline: true }],
])("gives the odds, an experiment and their workbooks from %s", async (_, address, options) => {
  const page = await open(address(), options);
  await press(page, "Classroom");
  await page.getByText("39.2 rolls").waitFor();
  await expectTidy(page);
  await press(page, /^Exact odds/);
  await page.getByText("39.2251").waitFor();
  await expectTidy(page);

  await press(page, "Back", /^Experiment/, "+1,000 games");
  await page.getByRole("heading", { name: "1,000 games" }).waitFor();
  await expect.poll(() => page.locator(".experiment-verdict").textContent()).toMatch(/\w/);
  await expectTidy(page);
  expect((await download(page, "Download it as a workbook")).name).toBe("UpDown experiment.xlsx");

  await press(page, "Back", /^Download a workbook/);
  await expectTidy(page);
  const report = await download(page, /^Report/);
  expect(valuesOn(report.bytes, "UpDown report")).toContainEqual(expect.closeTo(39.2251223, 6));
  const working = await download(page, /^Show the working/);
  expect(readTable(readXlsxGrid(working.bytes, "UpDown")).setup).toEqual(CLASSIC);
  expect(valuesOn(working.bytes, "UpDown working").length).toBeGreaterThan(1000);
});

it("designs a board, which outlasts a reload and is played with live chances", async () => {
  const page = await open(addressOf(CLASSIC));
  await press(page, "Classroom");
  await page.getByLabel("Live chances").check();
  await press(page, /^Design a board/, "Find a board");
  await button(page, "Use this board").dblclick();
  await page.getByText("The new board is in use").waitFor();
  await expectTidy(page);

  await page.reload();
  await press(page, "Menu", "Share");
  const address = await page.getByLabel("Link", { exact: true }).inputValue();
  const { setup } = parseLink(address.split("#")[1]);
  expect(setup.board.jumps.size).toBe(12);
  expect(Math.abs(analyze(setup, 1).rolls.mean - 20)).toBeLessThanOrEqual(0.4);

  await press(page, "Back", "New game", "Start game");
  const [first] = analyze(setup, 2).winChanceBySeat;
  await expect
    .poll(() => page.locator("main").innerText())
    .toMatch(new RegExp(`Chance to win\\s+Player 1\\s+${Math.round(100 * first)}%`));
  await expectTidy(page);
});

it("Predict first keeps the mean off every page until the guess", async () => {
  const page = await open(addressOf(CLASSIC));
  await page.getByLabel("Predict first").check();
  await press(page, "Classroom");
  await page.getByLabel("Our guess").fill("25");
  expect(await page.locator("main").textContent()).not.toContain("39.2");
  await press(page, "Show the answer");
  await page.getByText("39.2 rolls").waitFor();
});

it("keeps an own picture with its board, over a reload", async () => {
  const page = await open(addressOf(LITTLE));
  await press(page, "Board and rules", "Own pictures");
  const create = { width: 300, height: 200, channels: 3, background: "#00ff00" };
  const buffer = await sharp({ create }).png().toBuffer();
  for (const what of ["board", "blue pawn"]) {
    const chooser = page.waitForEvent("filechooser");
    await press(page, `Choose a picture for the ${what}`);
    await (await chooser).setFiles({ name: "green.png", mimeType: "image/png", buffer });
    await expect
      .poll(() => button(page, `Remove the picture for the ${what}`).isEnabled())
      .toBe(true);
  }
  await expectTidy(page);

  const holdsPhoto = async (name) =>
    /image%2F|image\/(png|jpeg)/.test(await shape(page, name).getAttribute("src"));
  await page.reload();
  await startAlone(page);
  await roll(page);
  await expectTidy(page);
  expect([await holdsPhoto("board"), await holdsPhoto("piece 1")]).toEqual([true, true]);

  await page.goto(addressOf(CLASSIC));
  await startAlone(page);
  expect([await holdsPhoto("board"), await holdsPhoto("piece 1")]).toEqual([false, false]);
});

it.skipIf(lacksPoppler).each([
  ["a quiz", { ...CLASSIC, rules: { ...CLASSIC.rules, ask: "every" } }, [...sums(24), LONG], 6],
  ["a wide board", sized(14, 4), [], 2],
])(
  "prints %s through the browser, and later only what is shown",
  async (_, setup, questions, count) => {
    const page = await open(addressOf(setup, questions), { locale: "en-GB", colorScheme: "dark" });
    await page.evaluate(() => {
      window.prints = 0;
      window.print = () => window.prints++;
    });
    await press(page, "Classroom", /^Print this board/);
    await button(page, "Print").dblclick();
    await page.getByText("your browser’s print window").waitFor();
    await expectTidy(page);
    expect(await page.evaluate(() => window.prints)).toBe(1);

    const pdf = await page.pdf({ preferCSSPageSize: true });
    const pages = pagesOf(pdf);
    expect(pages.map(({ size }) => size)).toEqual(new Array(count).fill([595, 842]));
    const text = pages.flatMap(({ words }) => words.map((word) => word.text)).join(" ");
    for (const each of questions) expect(text).toContain(each.text);
    expect(text).not.toContain("print window");
    if (questions.length > 0) expect(await boardShare(pdf)).toBeGreaterThan(0.8);
    else expect(Math.max(...pages[0].words.map(({ bottom }) => bottom))).toBeGreaterThan(750);

    await press(page, "Back");
    expect(pagesOf(await page.pdf())[0].words.map((word) => word.text)).toContain("Classroom");
  },
);
