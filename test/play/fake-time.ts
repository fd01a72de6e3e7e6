import { expect } from "vitest";
// Fetched on demand, which takes real time unless they are there already.
import "../../src/hosts/excel/classroom/theory";
import "../../src/hosts/excel/questions/live-questions";
import "../../src/hosts/excel/table/edits";
import type { LineUp } from "../../src/session/games";
import { finished, wait } from "../support/fake-time";
import {
  cellsOfGame,
  cellsOfPieces,
  gameOf,
  makePane,
  open,
  ourShapes,
  start,
  withPane,
  withQueueAsOne,
  type Playing,
  type PlayOptions,
} from "./harness";

export * from "../support/fake-time";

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

export function expectPiecesInPlace(playing: Playing, context?: string): void {
  expect(withQueueAsOne(cellsOfPieces(playing.host), gameOf(playing)), context).toEqual(
    cellsOfGame(gameOf(playing)),
  );
}

/** The workbook is opened again, and Resume is pressed. */
export async function resumed(playing: Playing): Promise<Playing> {
  const next = withPane(await playing.reopen());
  await finished(open(next));
  await finished(next.pane.games.resume());
  return next;
}
