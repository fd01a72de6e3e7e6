import { expect, test, vi } from "vitest";
import { secondsLeftAt } from "../../src/core/game/clock";
import { plainEntrants } from "../../src/core/game/players";
import { pauseClock, runClock } from "../../src/session/lesson-clock";
import {
  finished,
  gameOf,
  resumed,
  roll,
  started,
  under,
  until,
  useFakeTime,
  wait,
} from "./harness";

useFakeTime();

/** A minute on the clock, and a question on a square that nobody reaches. */
async function timed({ rules = {}, hasClock = true, ...lineUp } = {}) {
  const playing = await started({
    setup: under({ ask: [99], ...rules }),
    questions: [["7 × 8", "56"]],
    preferences: { hasClock, lessonMinutes: 1 },
    players: plainEntrants(3),
    ...lineUp,
  });
  return { ...playing, stop: runClock(playing.pane.session) };
}

const left = ({ pane }) => Math.round(secondsLeftAt(pane.session.running.value.clock, Date.now()));

test("when time is up, the round is played to its end, whoever started it", async () => {
  const playing = await timed({ firstSeat: 1 });
  await roll(playing, 2, 2, 2, 3);
  await wait(60_000);
  await roll(playing, 5);
  expect(gameOf(playing).over).toBe(false);
  await roll(playing, 5);
  await until(() => playing.pane.session.phase.value === "over");
  expect(gameOf(playing)).toMatchObject({ turns: [2, 2, 2], over: true, places: [0, 2] });
});

test("a missed turn counts as had, an extra roll is played, and a BOT has its go", async () => {
  const playing = await timed({
    rules: { miss: [2], bonus: [5] },
    players: plainEntrants(3, 1),
    random: () => 0,
  });
  await roll(playing, 3, 2);
  await until(() => playing.pane.session.canRoll.value);
  await wait(60_000);
  await roll(playing, 2, 1);
  await until(() => gameOf(playing).over);
  expect(gameOf(playing).turns).toEqual([2, 1, 2]);
});

test("Undo takes the finish back for good, and playing on gives one more round", async () => {
  const playing = await timed();
  const { session } = playing.pane;
  await wait(60_000);
  await roll(playing, 2, 3, 5);
  await finished(session.undo());
  await wait(60_000);
  expect(gameOf(playing)).toMatchObject({ over: false, positions: [2, 3, 5] });
  await roll(playing, 1, 2);
  expect(gameOf(playing).over).toBe(false);
  await roll(playing, 1);
  expect(gameOf(playing).over).toBe(true);
});

test("it stands still when paused, away from the game and while the workbook is closed", async () => {
  const playing = await timed();
  const { session } = playing.pane;
  await wait(10_000);
  pauseClock(session, true);
  await wait(100_000);
  pauseClock(session, false);
  await wait(5_000);
  playing.stop();
  await wait(100_000);
  expect(left(playing)).toBe(45);

  runClock(session);
  await wait(5_000);
  await roll(playing, 2);
  await wait(2_000);
  // A closed pane has no timers.
  vi.clearAllTimers();
  await wait(100_000);
  const next = await resumed(playing);
  runClock(next.pane.session);
  await wait(10_000);
  expect(left(next)).toBe(30);
});

test("a game has none unless it is switched on and questions are asked", async () => {
  for (const options of [{ hasClock: false }, { rules: { ask: "never" } }]) {
    expect((await timed(options)).pane.session.running.value.clock).toBeUndefined();
  }
});

test("the last round outlasts a reload", async () => {
  const playing = await timed();
  await roll(playing, 2);
  await wait(65_000);
  const next = await resumed(playing);
  runClock(next.pane.session);
  expect(left(next)).toBe(0);
  await roll(next, 3, 5);
  await until(() => gameOf(next).over);
  expect(gameOf(next).turns).toEqual([1, 1, 1]);
});

test.each(["the menu", "a reload"])("%s during the last move gives no other round", async (way) => {
  let playing = await timed({ preferences: { speed: "slow", hasClock: true, lessonMinutes: 1 } });
  await wait(60_000);
  await roll(playing, 2, 3);
  void playing.pane.session.enter([5]);
  await wait(300);
  expect(playing.pane.session.phase.value).toBe("moving");
  playing.stop();
  if (way === "a reload") playing = await resumed(playing);
  await until(() => playing.pane.session.phase.value === "over");
  expect(gameOf(playing)).toMatchObject({ positions: [2, 3, 5], over: true, places: [2] });
});
