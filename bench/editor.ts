import type { Browser } from "playwright-core";
import type { Jump } from "../src/core/game/board";
import { analyze } from "../src/core/odds/analyze";
import { applyEdit } from "../src/core/table/board-edit";
import { BOARDS } from "../src/core/table/boards";
import { openPreview } from "../test/support/browser";
import { launchBrowser } from "../test/support/chromium";
import { emptyPage, printFrames, total, type FrameCount } from "./frames";
import { printHeading, printTarget } from "./print";

const LAPTOP = { width: 1366, height: 768 };
const SNAKE: Jump = [87, 24];
/** Its tail goes to each in a straight line. */
const ROUTE = [1, 10, 71, 80, 5, 66, 30, 21];
/** Each takes a frame, so the tail is on a new square about every third. */
const STEPS = 24;

interface Drag extends FrameCount {
  /** What each frame showed: the jump in words, and the mean. */
  seen: [string, string][];
}

/** It runs in the page, until `isDropped` is set. */
const WATCH = `window.watched = (async () => {
  const text = (selector) => document.querySelector(selector)?.textContent;
  const [began, seen] = [performance.now(), []];
  while (!window.isDropped) {
    await new Promise(requestAnimationFrame);
    seen.push([text(".editor-next p"), text(".mean")]);
  }
  return { frames: seen.length, milliseconds: performance.now() - began, seen };
})(); 0`;

async function drag(browser: Browser): Promise<Drag> {
  const preview = await openPreview({ browser, viewport: LAPTOP });
  const { page, pane } = preview;
  await pane.getByRole("button", { name: "Make a board" }).click();
  const middles: [number, number][] = [];
  for (const square of [SNAKE[1], ...ROUTE]) {
    const { x, y, width, height } = (await pane
      .locator(`[data-square="${square}"]`)
      .boundingBox())!;
    middles.push([x + width / 2, y + height / 2]);
  }
  await page.waitForTimeout(1000);
  await page.mouse.move(...middles[0]!);
  await page.mouse.down();
  await pane.evaluate(WATCH);
  for (const middle of middles.slice(1)) await page.mouse.move(...middle, { steps: STEPS });
  const watched = await pane.evaluate<Drag>("window.isDropped = true; window.watched");
  await preview.close();
  return watched;
}

function isRight([jump, mean]: Drag["seen"][number]): boolean {
  const edit = { remove: [SNAKE], add: [[SNAKE[0], Number(/\d+$/.exec(jump))] as const] };
  return analyze(applyEdit(BOARDS.classic.setup, edit), 1).rolls?.mean.toFixed(1) === mean;
}

export async function benchEditor(): Promise<void> {
  printHeading("Dragging a snake on the classic board, in Chromium");
  const browser = await launchBrowser();
  const empty: FrameCount[] = [];
  const drags: Drag[] = [];
  for (let round = 0; round < 3; round++) {
    empty.push(await emptyPage(browser, LAPTOP));
    drags.push(await drag(browser));
  }
  await browser.close();

  printFrames("Frames during a drag, against that", total(drags), total(empty));
  const seen = drags.flatMap((each) => each.seen).filter(([jump]) => /\d$/.test(jump));
  const [right, squares] = [seen.filter(isRight).length, new Set(seen.map(([jump]) => jump)).size];
  printTarget(
    `Frames with the right mean, over ${squares} squares`,
    `${right}/${seen.length}`,
    "all",
    right > 0 && right === seen.length,
  );
}
