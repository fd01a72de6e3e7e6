import { expect, test } from "vitest";
import { listen } from "../support/listen";
import { roll, started, useFakeTime } from "./fake-time";
import { BOARD } from "./harness";

useFakeTime();

test.each([
  ["fast", 900, 0],
  ["slow", 50, 0],
  ["normal", 300, 400],
] as const)("the voice keeps step with %s hops, at %i ms a word", async (speed, takes, latency) => {
  const playing = await started({ preferences: { speed }, latency });
  const cells = [];
  const voice = listen(playing, takes, () =>
    cells.push(playing.host.cellUnder(BOARD, "UpDown piece 1")),
  );
  expect(await voice.all()).toEqual(["Player 1’s turn"]);
  await roll(playing, 3);
  expect(await voice.all()).toEqual([
    "1",
    "2",
    "3",
    "Player 1 rolls 3 and moves to 3.",
    "Player 2’s turn",
  ]);
  // Each number begins as the piece leaves the square before.
  expect(cells.slice(1, 5)).toEqual(["A11", "B11", "C11", "D11"]);
  expect(voice.cut).toEqual([]);
});
