import { afterEach, beforeEach, expect, vi } from "vitest";
// Fetched on demand, which takes real time unless they are there already.
import "../../src/hosts/excel/classroom/theory";
import "../../src/hosts/excel/questions/live-questions";
import "../../src/hosts/excel/table/edits";
import type { LineUp } from "../../src/session/games";
import {
  cellsOfGame,
  cellsOfPieces,
  gameOf,
  makePane,
  open,
  ourShapes,
  start,
  withPane,
  type Playing,
  type PlayOptions,
} from "./harness";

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
  await until(() => isDone);
  return work;
}

export async function opened(options: PlayOptions = {}): Promise<Playing> {
  const playing = await makePane(options);
  await finished(open(playing, options.preferences));
  return playing;
}

/** A game of two people at instant speed, unless told otherwise, with the traffic so far forgotten. */
export async function started(options: PlayOptions & Partial<LineUp> = {}): Promise<Playing> {
  const playing = await opened(options);
  await finished(start(playing, options));
  await wait(2000);
  expect(ourShapes(playing.host).length).toBeGreaterThan(0);
  playing.host.traffic.reset();
  return playing;
}

/** Plays these faces, one roll each. */
export async function roll({ pane }: Playing, ...faces: number[]): Promise<void> {
  for (const face of faces) await finished(pane.session.enter([face]));
}

export function expectPiecesInPlace(playing: Playing, context?: string): void {
  expect(cellsOfPieces(playing.host), context).toEqual(cellsOfGame(gameOf(playing)));
}

/** The workbook is opened again, and Resume is pressed. */
export async function resumed(playing: Playing): Promise<Playing> {
  const next = withPane(await playing.reopen());
  await finished(open(next));
  await finished(next.pane.games.resume());
  return next;
}
