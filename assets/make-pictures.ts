// Takes the pictures of the README and the site, on the play page: npm run pictures
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { servePreview } from "../src/tools/preview/server";
import { DIST } from "../test/support/browser";
import { launchBrowser } from "../test/support/chromium";
import { changePlayer } from "../test/support/first-screen";

const WINDOW = { width: 1200, height: 720 };
const FOLDER = join(__dirname, "pictures");

async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

/** Each leads from the first screen to what its picture shows. */
const SCENES: Record<string, (page: Page) => Promise<void>> = {
  async play(page) {
    await press(page, "Add a person", "Add a person");
    await changePlayer(page, 4, { name: "Gran" });
  },
  async quiz(page) {
    await press(page, "Class quiz", "2", "5", "10", "7", "8", "9", /^Add \d+ questions/, "Next");
    await page
      .getByLabel("Class list")
      .fill([..."ABCDEFGH"].map((each) => `Pupil ${each}`).join("\n"));
    await press(page, "Deal", "Next", "Start game", "Show answer", /Stars/, /Frogs/);
  },
  async make(page) {
    await press(page, "Make a board");
    await page.getByText("39.2").waitFor();
  },
  async experiment(page) {
    await press(page, "Menu", "Classroom", /^Experiment/, "+1,000 games");
    await page.getByRole("heading", { name: "1,000 games" }).waitFor();
  },
};

async function main(): Promise<void> {
  const [browser, server] = await Promise.all([
    launchBrowser(),
    servePreview({ dist: DIST, port: 0 }),
  ]);
  mkdirSync(FOLDER, { recursive: true });
  try {
    for (const [name, reach] of Object.entries(SCENES)) {
      const page = await browser.newPage({ viewport: WINDOW, reducedMotion: "reduce" });
      await page.goto(`${server.url}play.html`);
      await reach(page);
      await page.mouse.move(0, 0);
      const png = await page.screenshot({ style: "* { outline: none !important }" });
      const { size } = await sharp(png)
        .webp({ quality: 80 })
        .toFile(join(FOLDER, `${name}.webp`));
      console.log(`assets/pictures/${name}.webp: ${Math.round(size / 1000)} KB`);
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

void main();
