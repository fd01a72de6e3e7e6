import type { Browser, Frame } from "playwright-core";
import { openPreview } from "../test/support/browser";
import { launchBrowser } from "../test/support/chromium";
import { removePlayer } from "../test/support/first-screen";
import { emptyPage, printFrames, total, type FrameCount } from "./frames";
import { printHeading, printTarget, rounded } from "./print";

const PROJECTOR = { width: 1920, height: 1080 };
/** Entered as real dice, so that each run shows the same moves, with ladders and a snake. */
const FACES = [2, 2, 2, 3, 5, 6, 4];
const LATENCY = 300;

/** Presses a face, and counts the frames until the next can be pressed. It runs in the page. */
const ROLL = `async (face) => {
  const button = document.querySelector('.faces [aria-label="' + face + '"]');
  const frame = () => new Promise(requestAnimationFrame);
  const began = performance.now();
  let frames = 0;
  button.click();
  do await frame(), frames++;
  while (button.ariaDisabled);
  return { frames, milliseconds: performance.now() - began };
}`;

async function rolls(browser: Browser, latency: number): Promise<FrameCount> {
  const preview = await openPreview({ browser, viewport: PROJECTOR });
  const { page, pane } = preview;
  const press = (name: string | RegExp): Promise<void> =>
    pane.getByRole("button", { name, exact: true }).click();
  await removePlayer(preview.pane, 2);
  await press("Start game");
  await press("More");
  await pane.getByLabel("Dice", { exact: true }).selectOption("Real dice");
  await press("Big screen");
  await page
    .frameLocator("#dialog")
    .locator(".faces button:not([aria-disabled])")
    .first()
    .waitFor();
  await page.waitForTimeout(2000);
  await preview.host((host, ms) => void (host.conditions.latency = ms), latency);

  const screen = page.frame("dialog") as Frame;
  const counts: FrameCount[] = [];
  for (const face of FACES) counts.push(await screen.evaluate<FrameCount>(`(${ROLL})(${face})`));
  await preview.close();
  // The first also starts the sound, which happens once.
  return total(counts.slice(1));
}

export async function benchBigScreen(): Promise<void> {
  printHeading("The big screen at 1920 × 1080, in Chromium");
  const browser = await launchBrowser();
  const runs: Record<"empty" | "prompt" | "slow", FrameCount[]> = {
    empty: [],
    prompt: [],
    slow: [],
  };
  // They take turns, so that a busy spell on the machine slows them all alike.
  for (let round = 0; round < 2; round++) {
    runs.empty.push(await emptyPage(browser, PROJECTOR));
    runs.prompt.push(await rolls(browser, 0));
    runs.slow.push(await rolls(browser, LATENCY));
  }
  await browser.close();

  const [empty, prompt, slow] = [total(runs.empty), total(runs.prompt), total(runs.slow)];
  printFrames("Frames during a move, against that", total([prompt, slow]), empty);
  const ratio = slow.milliseconds / prompt.milliseconds;
  printTarget(
    `A roll with ${LATENCY} ms on each batch`,
    `${rounded(ratio)} ×`,
    "at most 1.05 ×",
    ratio <= 1.05,
  );
}
