import type { Browser, ViewportSize } from "playwright-core";
import { printFigure, printTarget, rounded } from "./print";

export interface FrameCount {
  frames: number;
  milliseconds: number;
}

const EMPTY_MS = 4000;

const IDLE = `(async () => {
  const began = performance.now();
  let frames = 0;
  while (performance.now() - began < ${EMPTY_MS}) await new Promise(requestAnimationFrame), frames++;
  return { frames, milliseconds: performance.now() - began };
})()`;

const perSecond = ({ frames, milliseconds }: FrameCount): number => (1000 * frames) / milliseconds;

export function total(counts: readonly FrameCount[]): FrameCount {
  const sum = (part: keyof FrameCount): number => counts.reduce((all, each) => all + each[part], 0);
  return { frames: sum("frames"), milliseconds: sum("milliseconds") };
}

export async function emptyPage(browser: Browser, viewport: ViewportSize): Promise<FrameCount> {
  const page = await browser.newPage({ viewport });
  const count = await page.evaluate<FrameCount>(IDLE);
  await page.close();
  return count;
}

export function printFrames(what: string, busy: FrameCount, empty: FrameCount): void {
  printFigure("Frames a second on an empty page", rounded(perSecond(empty)));
  const share = perSecond(busy) / perSecond(empty);
  printTarget(what, `${rounded(100 * share)}%`, "at least 90%", share >= 0.9);
}
