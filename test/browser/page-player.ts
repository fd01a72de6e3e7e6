import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { makeLink } from "../../src/core/storage/link";
import { servePreview, type PreviewServer } from "../../src/tools/preview/server";
import { DIST } from "../support/browser";
import { launchBrowser } from "../support/chromium";
import { removePlayer, setUp } from "../support/first-screen";

/** One browser for a file. Each page starts with empty storage, and fails its test on any error. */
export function usePlayPages() {
  let browser: Browser;
  let server: PreviewServer;
  const errors: string[] = [];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), servePreview({ dist: DIST, port: 0 })]);
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  return {
    addressOf: (setup?, questions = []) =>
      `${server.url}play.html${setup ? `#${makeLink({ setup, questions })}` : ""}`,
    async newPage(options: BrowserContextOptions = {}) {
      const context = await browser.newContext({
        viewport: { width: 1366, height: 768 },
        ...options,
      });
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      return context.newPage();
    },
  };
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

export const shape = (page: Page, name: string) => page.locator(`[data-shape="UpDown ${name}"]`);
export const logOf = (page: Page) => page.getByRole("log").locator("p").allTextContents();

/** Starts a seeded game at instant speed, with nobody else. */
export async function startAlone(page: Page) {
  await button(page, "Start game").waitFor();
  if ((await page.locator(".player").count()) > 1) await removePlayer(page, 2);
  await setUp(page, { Speed: "Instant", Seed: "2" });
  await press(page, "Start game");
  await button(page, "Roll").waitFor();
}

export async function roll(page: Page) {
  const { length } = await logOf(page);
  await page.locator(".roll:not([aria-disabled])").press("Space");
  await page.getByRole("log").locator("p").nth(length).waitFor();
  await page.locator(".roll:not([aria-disabled]), .finish").waitFor();
}

export async function playToTheEnd(page: Page) {
  while (!(await shape(page, "banner").isVisible())) await roll(page);
}
