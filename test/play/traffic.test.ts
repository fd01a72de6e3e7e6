import { describe, expect, test } from "vitest";
import { plainEntrants } from "../../src/core/game/players";
import { removeDrawing } from "../../src/hosts/excel/parts";
import { BATCH_TIMEOUT_MS } from "../../src/hosts/excel/queue";
import { saveWorkbook } from "../../src/hosts/excel/screens/ExcelSave";
import {
  expectPiecesInPlace,
  finished,
  resumed,
  roll,
  started,
  useFakeTime,
  wait,
} from "./fake-time";
import { BOARD, CLASSIC, gameOf } from "./harness";

useFakeTime();

test("nothing is written when nothing has changed", async () => {
  const playing = await started();
  const { host, pane } = playing;
  await roll(playing, 4);
  await finished(pane.preferences.keep({ muted: true }));
  host.traffic.reset();
  for (const sheet of ["UpDown", BOARD, "UpDown", BOARD]) {
    host.user.switchTo(sheet);
    await wait(3000);
  }
  await finished(pane.preferences.keep({ muted: true }));
  await finished(pane.drawing.check());
  expect(host.traffic.count).toBeGreaterThan(2);
  expect(host.traffic.writes).toBe(0);
});

test("a save that Ctrl+Z has put back is found and written again", async () => {
  const playing = await started();
  await roll(playing, 4, 2);
  playing.host.user.undo();
  await finished(playing.pane.drawing.check());
  expect(gameOf(await resumed(playing)).positions).toEqual([14, 2]);
});

test.each([1.06, 0.83, 1.37])("at zoom %f a turn is still one round trip", async (zoom) => {
  const playing = await started({ zoom });
  await roll(playing, 4, 2, 3, 5);
  expect(playing.host.traffic.count).toBe(4);
  expectPiecesInPlace(playing);
});

test("at instant speed a round of four teams is three round trips", async () => {
  const setup = { ...CLASSIC, rules: { ...CLASSIC.rules, ask: "round" } };
  const sheets = {
    Questions: [
      ["7 × 8", 56],
      ["7 × 9", 63],
    ],
  };
  const playing = await started({ setup, sheets, players: plainEntrants(4) });
  const { host, pane } = playing;
  await wait(5000);
  host.traffic.reset();
  await finished(pane.session.press({ on: "show" }));
  for (const seat of [0, 1, 2, 3]) pane.session.tick(seat);
  await finished(pane.session.endAnswers());
  await wait(1000);
  expect([gameOf(playing).rolls, pane.session.phase.value, host.traffic.count]).toEqual([
    4,
    "asking",
    3,
  ]);
  expectPiecesInPlace(playing);
});

test("a small board after a large one is scrolled to", async () => {
  const sized = (side: number) => ({
    ...CLASSIC,
    board: { columns: side, rows: side, jumps: new Map() },
    rules: { ...CLASSIC.rules, dieFaces: 2 },
  });
  const { host, pane } = await started({ setup: sized(40) });
  expect(host.sheet(BOARD).selection.top).toBe(40);
  await finished(
    pane.games.start({ players: plainEntrants(1), firstSeat: 0, seed: null }, sized(2)),
  );
  expect(host.sheet(BOARD).selection).toMatchObject({ top: 0, left: 0 });
});

test("in a protected workbook the drawing can still be removed", async () => {
  const { host, pane } = await started();
  host.user.protectWorkbook();
  await finished(removeDrawing(pane));
  expect(host.sheet(BOARD)).toMatchObject({ shapes: [], visibility: "Visible" });
});

describe("a slow Excel", () => {
  test("is called slow after 3 seconds, and no longer once it answers", async () => {
    const playing = await started();
    const { waiting } = playing.pane.queue;
    playing.host.conditions.latency = 5000;
    void playing.pane.session.enter([4]);
    await wait(2900);
    expect(waiting.value).toBeNull();
    await wait(200);
    expect(waiting.value?.message).toMatch(/Excel is slow/);
    await wait(2000);
    expect(waiting.value).toBeNull();
  });

  test.each([1.2, 2.5])(
    "that needs %f times the timeout gets through, and then comes to rest",
    async (times) => {
      const playing = await started();
      const { host, pane } = playing;
      host.conditions.latency = times * BATCH_TIMEOUT_MS;
      await roll(playing, 4);
      await wait(600_000);
      expect(pane.view.problem.value).toBeNull();
      expectPiecesInPlace(playing);
      host.traffic.reset();
      await roll(playing, 2);
      await wait(600_000);
      expect(host.traffic.count).toBe(1);
    },
  );

  test("may keep Save As open for minutes", async () => {
    const { host, pane } = await started({ api: "1.11" });
    host.inject({ kind: "late", milliseconds: 120_000 });
    await expect(finished(saveWorkbook(pane.queue))).resolves.toBeUndefined();
    expect(host.traffic.count).toBe(1);
  });
});
