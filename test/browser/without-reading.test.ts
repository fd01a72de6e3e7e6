import type { Frame, Page } from "playwright-core";
import { expect, test } from "vitest";
import { BORDER } from "../../src/core/art/board";
import { squareCentre } from "../../src/core/game/squares";
import { axeViolations } from "../support/browser";
import { removePlayer, setUp } from "../support/first-screen";
import { fakeSpeech, giveVoices, heardIn, VOICES } from "../support/speech";
import { usePlayPages } from "./page-player";
import { button, choose, press, startGame, switchOn, untilReady, usePreviews } from "./player";

const open = usePreviews();
const pages = usePlayPages();

/** Taps squares of the classic board, each of which must be large enough for a finger. */
async function tap(page: Page, frame: Frame, ...squares: number[]) {
  for (const square of squares) {
    const board = frame.locator('.count-board [data-shape="UpDown board"]');
    await expect.poll(async () => (await board.boundingBox())?.width).toBeGreaterThan(420);
    const { x, y, width } = (await board.boundingBox())!;
    const side = width / (10 + 2 * BORDER);
    const centre = squareCentre(square, { columns: 10, rows: 10 });
    await page.mouse.click(x + (centre.x + BORDER) * side, y + (centre.y + BORDER) * side);
  }
}

const marks = (frame: Frame) => frame.locator('[data-shape^="UpDown hop"]').count();
const lastHeard = (frame: Frame) => expect.poll(async () => (await heardIn(frame)).at(-1));

test("a child hears the game and taps the squares, in the pane and on the big screen", async () => {
  const preview = await open({ paneWidth: 300, prepare: fakeSpeech });
  const { page, pane } = preview;
  await removePlayer(preview.pane, 2);
  await press(preview, "Settings");
  await pane.getByText("For young players").click();
  await pane.getByLabel(/Count it yourself/).check();
  await giveVoices(pane, [VOICES.remote, VOICES.german]);
  expect(await pane.getByLabel(/Read aloud/).count()).toBe(0);
  await giveVoices(pane, Object.values(VOICES));
  await pane.getByLabel(/Read aloud/).check();
  expect(await axeViolations(pane)).toEqual([]);
  await press(preview, "Done");
  await startGame(preview);
  await choose(preview, "Dice", "Real dice");

  await press(preview, "6");
  await lastHeard(pane).toBe("Local: You are at the start. Count on 6. Where will you land?");
  await tap(page, pane, 5);
  await lastHeard(pane).toMatch(/So close!/);
  await tap(page, pane, 1, 2, 3);
  await lastHeard(pane).toBe("Local: 3");
  expect([await marks(pane), await axeViolations(pane)]).toEqual([3, []]);
  await page.keyboard.type("6\n");
  await untilReady(preview);
  await lastHeard(pane).toBe("Local: Player 1’s turn");

  await press(preview, "Big screen");
  const dialog = page.frameLocator("#dialog");
  await dialog.getByRole("button", { name: "5", exact: true }).click();
  const screen = page.frame("dialog")!;
  await tap(page, screen, 7, 8, 9, 10);
  await expect.poll(() => marks(screen)).toBe(4);
  await dialog.getByRole("button", { name: "Read it again" }).click();
  await expect
    .poll(async () => (await heardIn(pane)).slice(-2))
    .toEqual(["Local: You are on 6. Count on 5. Where will you land?", "Local: 4"]);
  expect(await axeViolations(screen)).toEqual([]);
  await tap(page, screen, 11);
  await dialog.getByText("That’s right!").waitFor();
  await dialog.getByRole("button", { name: /^Close/ }).click();
  await untilReady(preview);
  await lastHeard(pane).toBe("Local: Player 1’s turn");

  await pane.evaluate("window.isStuck = true");
  await press(preview, "Read it again");
  await page.keyboard.press("m");
  await lastHeard(pane).toBe("cut");
  await page.keyboard.press("m");
  await lastHeard(pane).toBe("Local: Player 1’s turn");
  await press(preview, "Menu");
  await lastHeard(pane).toBe("cut");

  await preview.reload();
  await press(preview, "Resume");
  await untilReady(preview);
  expect(await button(preview, "Read it again").count()).toBe(0);
  await giveVoices(preview.pane, [VOICES.local]);
  await lastHeard(preview.pane).toBe("Local: Player 1’s turn");
  await switchOn(preview, /Read aloud/, false);
  await button(preview, "Read it again").waitFor({ state: "detached" });
});

test("on a phone, the play page shows the way ahead large", async () => {
  const page = await pages.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await page.goto(pages.addressOf());
  await setUp(page, { "Count it yourself": true, Dice: "Real dice" });
  await page.getByRole("button", { name: "Start game" }).click();
  await page.getByRole("button", { name: "3", exact: true }).click();
  await tap(page, page.mainFrame(), 1, 2);
  expect(await page.locator("input:focus").count()).toBe(0);
  await expect.poll(() => marks(page.mainFrame())).toBe(2);
  expect(await axeViolations(page.mainFrame())).toEqual([]);
  await tap(page, page.mainFrame(), 3);
  await page.getByText("That’s right!").waitFor();
});
