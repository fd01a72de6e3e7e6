import { afterEach, beforeEach, vi } from "vitest";
import type { Play } from "../../src/session/play";

/** Animations, latency and timeouts then take no real time, and happen in one fixed order. */
export function useFakeTime(): void {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
}

export async function wait(milliseconds: number): Promise<void> {
  await vi.advanceTimersByTimeAsync(milliseconds);
}

export async function until(isDone: () => unknown): Promise<void> {
  for (let steps = 0; !isDone(); steps++) {
    if (steps > 30_000) throw new Error(`This never came true: ${isDone}`);
    // An import takes real time, which a busy machine can stretch past all these steps.
    if (steps % 1000 === 999) await vi.dynamicImportSettled();
    await vi.advanceTimersToNextTimerAsync();
    await wait(0);
  }
}

/** Lets time run until the work has ended. */
export async function finished<T>(work: Promise<T>): Promise<T> {
  let isDone = false;
  const mark = () => (isDone = true);
  work.then(mark, mark);
  // Work that waits for no timer must not move the clock on to somebody else's.
  await wait(0);
  await until(() => isDone);
  return work;
}

/** Plays these faces, one roll each. */
export async function roll({ pane }: { pane: Play }, ...faces: number[]): Promise<void> {
  for (const face of faces) await finished(pane.session.enter([face]));
}
