import { expect, test } from "vitest";
import { play } from "../../src/core/game/actions";
import { newGame } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { DEFAULT_RULES } from "../../src/core/game/rules";
import type { Setup } from "../../src/core/game/setup";
import { HITS } from "../../src/core/game/reach";
import { buildChain } from "../../src/core/odds/picks";

const setup: Setup = {
  board: { columns: 4, rows: 3, jumps: new Map([[5, 1]]) },
  rules: { ...DEFAULT_RULES, hit: true },
  offset: 1,
  theme: "jungle",
};

test.each([
  ["landing on square 2 bumps a piece", [2, 2], [1, 2], [0]],
  ["landing on square 1 bumps nobody", [1, 1], [1, 1], []],
  ["sliding to square 1 bumps nobody", [1, 5], [1, 1], []],
])("%s", (_, faces, positions, hitSeats) => {
  const game = faces.reduce((soFar, face) => play(soFar, [face]), newGame(setup, plainEntrants(2)));
  expect(game).toMatchObject({ positions, event: { hitSeats } });
});

test("the odds know of a bump on every square but the first and the last", () => {
  const { targets, marks, squares } = buildChain(setup);
  const bumpedOn = new Set(
    [...targets].filter((_, edge) => marks[edge] & HITS).map((to) => squares[to]),
  );
  expect([...bumpedOn].sort((a, b) => a - b)).toEqual([2, 3, 4, 6, 7, 8, 9, 10, 11]);
});
