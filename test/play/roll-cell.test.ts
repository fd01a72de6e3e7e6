import { describe, expect, test } from "vitest";
import { plainEntrants } from "../../src/core/game/players";
import { RollPresses } from "../../src/hosts/excel/board/roll-presses";
import { removeDrawing } from "../../src/hosts/excel/parts";
import { finished, resumed, roll, started, useFakeTime, wait } from "./fake-time";
import { BOARD, CLASSIC, gameOf } from "./harness";

useFakeTime();

const ROLL = "M5";
const filled = ({ host }) => host.values(BOARD).flat().filter(Boolean);

describe.each([0, 300])("with %i ms on each batch", (latency) => {
  test("each click rolls once, whether or not the pointer moves or lingers", async () => {
    const playing = await started({ latency });
    const { user } = playing.host;
    const clicks = [
      () => user.click(BOARD, ROLL),
      () => user.click(BOARD, ROLL, { moves: true }),
      async () => {
        user.select(BOARD, ROLL);
        await wait(2000);
        user.endClick(BOARD, ROLL);
      },
    ];
    for (const [done, kind] of [0, 0, 1, 1, 0, 2, 2, 1, 2, 0].entries()) {
      await clicks[kind]!();
      await wait(2000);
      expect(gameOf(playing).rolls, `click ${done}`).toBe(done + 1);
    }
  });
});

test("arrow keys pass through it without rolling, and a click from beside it rolls", async () => {
  const playing = await started();
  for (const cell of ["L5", ROLL, "N5", ROLL, "M6"]) playing.host.user.select(BOARD, cell);
  await wait(1000);
  expect(gameOf(playing).rolls).toBe(0);
  playing.host.user.click(BOARD, ROLL);
  await wait(1000);
  expect(gameOf(playing).rolls).toBe(1);
});

test("a click that is reported before its selection counts once too", () => {
  const presses = new RollPresses();
  const cell = { row: 4, column: 12 };
  expect([presses.click(), presses.select(cell, cell)]).toEqual([true, false]);
});

test("a turn that it starts is still one round trip, with the selection parked away", async () => {
  const { host } = await started();
  host.user.click(BOARD, ROLL);
  await wait(1000);
  expect(host.traffic.count).toBe(1);
  expect(host.sheet(BOARD).selection).toMatchObject({ top: 4, left: 10 });
});

test("Space and Enter on it do not destroy it", async () => {
  const playing = await started();
  const { host } = playing;
  for (const cell of ["L5", ROLL]) host.user.select(BOARD, cell);
  host.user.startTyping(" ").enter();
  await wait(2000);
  expect([host.values(BOARD, ROLL), filled(playing)]).toEqual([[["► Roll"]], ["► Roll"]]);
});

test("Space after a click leaves nothing behind at Exit", async () => {
  const { host, pane } = await started();
  host.user.click(BOARD, ROLL);
  await wait(1000);
  host.user.startTyping(" ").enter();
  await finished(pane.games.exit());
  await finished(removeDrawing(pane));
  expect([filled({ host }), host.sheet(BOARD).visibility]).toEqual([[], "Hidden"]);
});

test("it is known by its name and not its words, and as version 1 left it", async () => {
  const playing = await started();
  const { host } = playing;
  const named = () => host.sheet(BOARD).names.find(({ name }) => name === "UpDown_roll")!;
  playing.close();
  named().comment = "► Tirar";
  host.user.type(BOARD, ROLL, "► Tirar");
  const next = await resumed(playing);
  expect(filled(next)).toEqual(["► Roll"]);

  next.close();
  host.sheet(BOARD).names = host.sheet(BOARD).names.filter((item) => item !== named());
  host.user.insertLines(BOARD, "1:2");
  expect([filled(await resumed(next)), host.values(BOARD, ROLL)]).toEqual([
    ["► Roll"],
    [["► Roll"]],
  ]);
});

test("it is there only while it can roll", async () => {
  const board = { ...CLASSIC.board, jumps: new Map([[2, 100]]) };
  const playing = await started({ setup: { ...CLASSIC, board }, players: plainEntrants(2) });
  const { session, preferences, games } = playing.pane;
  const steps: [() => Promise<unknown>, boolean][] = [
    [() => preferences.keep({ rollWay: "real" }), false],
    [() => preferences.keep({ rollWay: "button" }), true],
    [() => roll(playing, 2), false],
    [() => session.playOn(), true],
    [() => games.exit(), false],
  ];
  for (const [step, isThere] of steps) {
    await finished(step());
    await wait(1000);
    expect(filled(playing), String(step)).toEqual(isThere ? ["► Roll"] : []);
    expect(Boolean(playing.host.style(BOARD, ROLL).fill)).toBe(isThere);
  }
});
