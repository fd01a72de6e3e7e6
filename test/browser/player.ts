import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { gridOf } from "../../src/core/table/grid";
import type { Rows } from "../../src/files/xlsx/blank";
import type { Setup } from "../../src/core/game/setup";
import { writeTable } from "../../src/core/table/write";
import { openPreview, type Preview, type PreviewOptions } from "../support/browser";
import { launchBrowser } from "../support/chromium";
import { setUp } from "../support/first-screen";

/** One browser for a file. Each preview is closed after its test, which fails on any page error. */
export function usePreviews(): (options?: PreviewOptions & { setup?: Setup }) => Promise<Preview> {
  let browser: Browser;
  const previews: Preview[] = [];
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    const errors = previews.flatMap((preview) => preview.errors);
    await Promise.all(previews.splice(0).map((preview) => preview.close()));
    expect(errors).toEqual([]);
  });
  return async ({ setup, ...options } = {}) => {
    const sheets = setup && { UpDown: gridOf(writeTable(setup)).rows as Rows };
    const preview = await openPreview({ browser, sheets, ...options });
    previews.push(preview);
    return preview;
  };
}

export const button = ({ pane }: Preview, name: string | RegExp) =>
  pane.getByRole("button", { name, exact: true });

export const press = (preview: Preview, name: string | RegExp) => button(preview, name).click();

export const logLines = ({ pane }: Preview) => pane.getByRole("log").locator("p").allInnerTexts();

/** Everyone's square as the pane gives it, with 0 for the start. */
export async function squaresInPane({ pane }: Preview): Promise<number[]> {
  const squares = await pane.locator(".standings b").allInnerTexts();
  return squares.map((square) => Number(square) || 0);
}

/** Sets Speed or Dice during a game, and closes More again. */
export async function choose({ pane }: Preview, label: string, option: string): Promise<void> {
  const more = pane.getByRole("button", { name: "More", exact: true });
  await more.click();
  await pane.getByLabel(label, { exact: true }).selectOption(option);
  await more.click();
}

export async function startGame(preview: Preview, speed: string = "Instant"): Promise<void> {
  await setUp(preview.pane, { Speed: speed });
  await press(preview, "Start game");
  await untilReady(preview);
}

/** Waits until a person may roll, or the game is over. True if it is over. */
export async function untilReady({ pane }: Preview): Promise<boolean> {
  await pane.locator(":is(.roll, .faces button):not([aria-disabled]), .finish").first().waitFor();
  return pane.locator(".finish").isVisible();
}

/** Does something that rolls, and waits for the turn to come back. True if the game is over. */
export async function takeTurn(
  preview: Preview,
  roll = () => press(preview, "Roll"),
): Promise<boolean> {
  const { length } = await logLines(preview);
  await roll();
  await preview.pane.getByRole("log").locator("p").nth(length).waitFor();
  return untilReady(preview);
}

/** The cell that each piece's centre lies in, as the page has laid them out. */
export function cellsOnPage({ page }: Preview): Promise<(string | undefined)[]> {
  return page.evaluate(() => {
    const pieces = [...document.querySelectorAll<HTMLElement>('[data-shape^="UpDown piece"]')];
    pieces.sort((a, b) => a.dataset.shape!.localeCompare(b.dataset.shape!));
    return pieces.map((piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      const under = document.elementsFromPoint(x + width / 2, y + height / 2);
      return under.map((element) => (element as HTMLElement).dataset.cell).find(Boolean);
    });
  });
}

/** Under Settings, or under More in a game, which is closed again. */
export async function switchOn({ pane }: Preview, label: RegExp, isOn = true): Promise<void> {
  const more = pane.getByRole("button", { name: "More", exact: true });
  const way = (await more.isVisible())
    ? more
    : pane.getByRole("button", { name: /^(Settings|Done)$/ });
  await way.click();
  await pane.getByText("For young players").click();
  await pane.getByLabel(label).setChecked(isOn);
  await pane.getByText("For young players").click();
  await way.click();
}
