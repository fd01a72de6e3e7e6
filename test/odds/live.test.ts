import fc from "fast-check";
import { expect, it } from "vitest";
import { throwDice } from "../../src/core/game/dice";
import { play } from "../../src/core/game/actions";
import { pieceOn } from "../../src/core/game/piece-state";
import { seededRandom } from "../../src/core/game/seeded";
import { analyze } from "../../src/core/odds/analyze";
import { LiveChances } from "../../src/core/odds/live";
import { alwaysDeadlocked, check, classic, course, playableCourse, trapped } from "./courses";
import { expectClose, opening, playEveryWay } from "./reference";
import { playOn } from "../support/actions";

function after(game, rolls, random) {
  for (let n = 0; n < rolls; n++) game = play(game, throwDice(game.setup.rules, random));
  return game;
}

it("starts from the chances by seat", () => {
  const { bySeat, estimated } = new LiveChances(classic).at(opening(classic, 4));
  expectClose(bySeat, analyze(classic, 4).winChanceBySeat);
  expect(estimated).toBe(false);
});

it("is exact for two players at any moment, under any rules", () => {
  const property = fc.property(playableCourse, fc.nat(), (each, seed) => {
    const live = new LiveChances(each);
    const game = after(opening(each, 2), 1 + (seed % 5), seededRandom(seed));
    fc.pre(!game.over && live.at(game) !== null && analyze(each, 1).rolls.mean < 60);
    expectClose(live.at(game).bySeat, playEveryWay(game, 5000).wins);
  });
  check(property, 30);
});

it.each([false, true])("follows three players to second place, with Hit %s", (hit) => {
  const small = course(
    4,
    3,
    [
      [2, 7],
      [11, 3],
    ],
    { hit, againOn: [6] },
  );
  const live = new LiveChances(small);
  const random = seededRandom(5);

  const early = after(opening(small, 3), 2, random);
  expect(live.at(early).estimated).toBe(hit);
  expectClose(live.at(early).bySeat, playEveryWay(early, 1000).wins, hit ? 0.015 : 1e-9);

  const won = after(early, 1000, random);
  expect(live.at(won).bySeat).toEqual([0, 1, 2].map((seat) => Number(seat === won.places[0])));

  const forSecond = playOn(won);
  expect(live.at(forSecond).estimated).toBe(false);
  expectClose(live.at(forSecond).bySeat, playEveryWay(forSecond, 1000).wins);
});

it("copes with a piece left on the head of a new snake", () => {
  const small = course(4, 4, [[14, 3]], { hit: true });
  const game = { ...opening(small, 2), pieces: [14, 9].map(pieceOn) };
  expectClose(new LiveChances(small).at(game).bySeat, playEveryWay(game, 1000).wins);
});

it("has no chances for traps or an endless game", () => {
  for (const each of [trapped, alwaysDeadlocked]) {
    expect(new LiveChances(each).at(opening(each, 2))).toBeNull();
  }
});
