import { expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { finished, gameOf, resumed, roll, started, useFakeTime } from "./harness";

useFakeTime();

const { setup } = BOARDS.little;

test("a game is started, resumed and played to its banner", async () => {
  const first = await started({ setup });
  await roll(first, 2);

  const playing = await resumed(first);
  const { session } = playing.pane;
  expect(gameOf(playing).positions).toEqual([14, 0]);
  while (session.phase.value !== "over") await finished(session.roll());
  expect(playing.scenes.at(-1)?.sprites.at(-1)?.words).toMatch(/^Player \d wins in \d+ moves!$/);
});

test("an error in mid-move reaches the caller, and the game goes on", async () => {
  const playSound = () => {
    throw new TypeError("no sound");
  };
  const playing = await started({ setup, playSound });
  const { session } = playing.pane;
  await expect(roll(playing, 2)).rejects.toThrow("no sound");
  expect([session.phase.value, session.shown.value?.positions]).toEqual(["ready", [14, 0]]);
});
