import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { makeLink } from "../../src/core/storage/link";
import { withBoard } from "../../src/core/storage/one-file";
import { BOARDS } from "../../src/core/table/boards";
import { servePreview } from "../../src/tools/preview/server";
import { DIST } from "../support/browser";
import { seedPage } from "../support/dice";
import { lacksFirefox, launchFirefox } from "../support/firefox";

const LITTLE = BOARDS.little.setup;
const LINK = makeLink({ setup: LITTLE, questions: [] });

async function open(address: string) {
  const browser = await launchFirefox();
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  await page.evaluateOnNewDocument(seedPage());
  await page.goto(address);
  const at = (path: string) => page.locator(`::-p-xpath(${path})`);
  const texts = (selector: string) =>
    page.$$eval(selector, (all) => all.map((each) => each.textContent));
  const button = (name: string) =>
    at(
      `//button[not(@aria-disabled)][@aria-label="${name}" or text()="${name}" or span="${name}"]`,
    );
  return {
    page,
    texts,
    button,
    fill: (label: string, value: string) => at(`//*[@id=//label[.="${label}"]/@for]`).fill(value),
    async press(...names: string[]) {
      for (const name of names) await button(name).click();
    },
  };
}

async function served() {
  const server = await servePreview({ dist: DIST, port: 0 });
  onTestFinished(() => server.close());
  return `${server.url}play.html#${LINK}`;
}

async function onDisk() {
  const folder = mkdtempSync(join(tmpdir(), "updown-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "game.html");
  writeFileSync(file, withBoard(readFileSync(join(DIST, "game.html"), "utf8"), LINK, new Map()));
  return pathToFileURL(file).href;
}

describe.skipIf(lacksFirefox)("in Firefox", () => {
  test.each([
    ["the page", served],
    ["the one file", onDisk],
  ])("%s plays a game across a reload, goes Back, and works out the odds", async (_, address) => {
    const { page, press, fill, texts, button } = await open(await address());
    const roll = async () => {
      const { length } = await texts(".log p");
      await press("Throw the dice");
      await page.waitForSelector(`.log p:nth-child(${length + 1})`);
      await page.waitForSelector(".roll:not([aria-disabled]), .finish");
    };
    await press("Settings");
    await fill("Speed", "instant");
    await press("Done", "Start game");
    await roll();
    const before = await texts(".log p");
    await page.reload();
    await press("Resume");
    await expect.poll(() => texts(".log p")).toEqual(before);
    while (!(await page.$(".finish"))) await roll();
    expect(await texts(".finish h2")).toEqual([expect.stringMatching(/^(Player 1|BOT) wins!$/)]);
    expect(await page.$$('.scene-board img[alt$="on 30."]')).toHaveLength(1);

    await press("Menu", "Classroom", "Experiment", "+1,000 games");
    await expect
      .poll(() => texts(".card h2").then(String))
      .toMatch(/The average so far: \d+\.\d rolls/);
    await page.evaluate(() => history.back());
    await button("Exact odds").wait();
  });
});
