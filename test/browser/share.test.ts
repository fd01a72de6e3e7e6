import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { afterAll, expect, it } from "vitest";
import { parseLink } from "../../src/core/storage/link";
import { RULE_SETS } from "../../src/core/game/rules";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { writeTable } from "../../src/core/table/write";
import { shortCode } from "../../src/core/text/short-code";
import { axeViolations, DIST } from "../support/browser";
import { changePlayer, setUp } from "../support/first-screen";
import { button, playToTheEnd, press, roll, startAlone, usePlayPages } from "./page-player";
import { press as pressInPane, usePreviews } from "./player";

const open = usePreviews();
const { newPage, addressOf } = usePlayPages();
const folder = fs.mkdtempSync(join(tmpdir(), "updown mailed "));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const LITTLE = BOARDS.little.setup;
const QUIZ = { ...LITTLE, rules: { ...LITTLE.rules, ask: "every" as const } };
const MARKUP = "</script><img src=x onerror=alert(1)> $& <!--";

async function openShare(questions: string[][]) {
  const sheets = {
    UpDown: gridOf(writeTable(QUIZ)).rows,
    Questions: [["Question", "Answer"], ...questions],
  };
  const preview = await open({
    sheets,
    paneWidth: 300,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await changePlayer(preview.pane, 1, { name: "Amira" });
  for (const name of ["Menu", "Share"]) await pressInPane(preview, name);
  return preview;
}

/** Rows that hardly compress. */
const manyQuestions = (count: number) =>
  Array.from({ length: count }, (_, row) => [
    Array.from({ length: 20 }, (_, word) => shortCode(`${word} ${row}.`)).join(" "),
    "yes",
  ]);

const boardIn = (address: string) => parseLink(new URL(address).hash.slice(1));

it("gives a link and a QR code with the board, rules and questions, and no name", async () => {
  const preview = await openShare([[MARKUP, "56"]]);
  const { pane, page } = preview;
  const address = await pane.getByLabel("Link", { exact: true }).inputValue();
  expect(boardIn(address)).toEqual({
    setup: QUIZ,
    questions: [{ text: MARKUP, answer: "56", wrong: [], square: null, topic: "" }],
  });
  const shot = sharp(await pane.getByAltText("QR code").screenshot())
    .ensureAlpha()
    .raw();
  const { data, info } = await shot.toBuffer({ resolveWithObject: true });
  expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(address);
  await pressInPane(preview, "Copy the link");
  await pane.getByText("Copied.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(address);
  expect(await pane.locator("main").innerText()).toContain("works only on this computer");
  expect(await pane.locator("main").innerText()).not.toContain("pictures");
  expect(await axeViolations(pane)).toEqual([]);

  const [pupil] = await Promise.all([
    page.context().waitForEvent("page"),
    pane.getByRole("link", { name: "Try it" }).click(),
  ]);
  await startAlone(pupil);
  await press(pupil, "Roll");
  await pupil.getByText(MARKUP, { exact: true }).waitFor();

  for (const name of ["Back", "Board and rules", "Own pictures"]) await pressInPane(preview, name);
  await pane.locator("input[type=file]").last().setInputFiles("assets/icon-64.png");
  await pane.locator('[aria-label^="Remove the picture"]:not([aria-disabled])').waitFor();
  for (const name of ["Back", "Back", "Share"]) await pressInPane(preview, name);
  await pane.getByText("pictures are left out").waitFor();
});

it.each([
  [20, "too much here for a QR code", 1],
  [700, "too many questions for a link", 0],
  [0, "There is no link until", 0],
])("with %i long questions, says: %s", async (count, words, links) => {
  const { pane } = await openShare(manyQuestions(count));
  await pane.getByText(words).waitFor();
  expect(await pane.getByAltText("QR code").count()).toBe(0);
  expect(await pane.getByLabel("Link", { exact: true }).count()).toBe(links);
});

function updown(...args: string[]) {
  return spawnSync(process.execPath, [join(DIST, "cli.js"), "export", ...args], {
    cwd: folder,
    encoding: "utf8",
  });
}

async function openFromDisk(name: string) {
  const page = await newPage({ offline: true });
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  const address = pathToFileURL(join(folder, name)).href;
  await page.goto(address);
  return {
    page,
    strays: () => asked.filter((url) => url !== address && !/^(data|blob):/.test(url)),
  };
}

async function saveOneFile(page: Page, name: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save as one file"),
  ]);
  await download.saveAs(join(folder, name));
}

it("exports a page that plays from disk, with every screen, and overwrites nothing unasked", async () => {
  fs.writeFileSync(join(folder, "game.html"), "mine");
  fs.writeFileSync(join(folder, "quiz.csv"), `Question,Answer\n${MARKUP},56`);
  expect(updown("little", "--out", "game.html")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(fs.readFileSync(join(folder, "game.html"), "utf8")).toBe("mine");
  expect(updown("--out", "quiz.csv", "--force").stderr).toContain(".html");
  expect(updown("--out", "nowhere/game.html").stderr).toContain("no such folder");
  expect(updown("--ask", "every", "--out", "empty.html").stderr).toContain("no questions");
  expect(fs.readdirSync(folder).sort()).toEqual(["game.html", "quiz.csv"]);
  const quiz = ["--ask", "30", "--questions", "quiz.csv"];
  expect(updown("little", ...quiz, "--force").stdout).toMatch(/6 × 5 squares.*1 question/);

  const { page, strays } = await openFromDisk("game.html");
  await press(page, "Menu", "Tutorial", "Back", "Load", "Back", "Questions");
  await page.getByText(MARKUP, { exact: true }).waitFor();
  await page.getByLabel("Ask on").selectOption("never");
  await press(page, "Back", "Board and rules", "Make a random board", /^Random board/);
  await page.locator("input[type=file]").setInputFiles("test/cases/tables/plain.xlsx");
  await page.getByText("plain.xlsx is open").waitFor();
  await press(page, "New game");
  await startAlone(page);
  await roll(page);
  await page.reload();
  await press(page, "Resume");
  await button(page, "Roll").waitFor();
  await playToTheEnd(page);
  expect(await axeViolations(page.mainFrame())).toEqual([]);
  expect(strays()).toEqual([]);
});

it.each(["site", "disk"])("finds a large board's best picks in a worker, from %s", async (from) => {
  const board = { columns: 32, rows: 32, jumps: new Map([[4, 14]]) };
  const rules = { ...RULE_SETS.choice, againOn: [6], three: "back" };
  let page = await newPage();
  await page.goto(addressOf({ ...LITTLE, board, rules }));
  if (from === "disk") {
    await press(page, "Menu");
    await saveOneFile(page, "large.html");
    ({ page } = await openFromDisk("large.html"));
  }
  await setUp(page, { "Who starts": "BOT" });
  await Promise.all([page.waitForEvent("worker"), press(page, "Start game")]);
  await page.getByRole("log").getByText("BOT rolls").first().waitFor();
  await expect.poll(() => page.workers()).toEqual([]);
});

it("saves itself as one file from the site, and again from that file, with nobody's name", async () => {
  const online = await newPage();
  await online.goto(addressOf(LITTLE));
  await press(online, "Menu");
  await saveOneFile(online, "first.html");

  const first = await openFromDisk("first.html");
  await changePlayer(first.page, 1, { name: "Zenobia" });
  await press(first.page, "Menu");
  await saveOneFile(first.page, "second.html");
  expect(fs.readFileSync(join(folder, "second.html"), "utf8").includes("Zenobia")).toBe(false);

  const { page, strays } = await openFromDisk("second.html");
  await startAlone(page);
  await page.getByAltText("A board of 30 squares").waitFor();
  await playToTheEnd(page);
  expect([...first.strays(), ...strays()]).toEqual([]);
});
