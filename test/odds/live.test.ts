import fc from "fast-check";
import { expect, it } from "vitest";
import { throwDice } from "../../src/core/game/dice";
import { applyAction, play } from "../../src/core/game/actions";
import { pieceOn } from "../../src/core/game/piece-state";
import { seededRandom } from "../../src/core/game/random";
import { analyze } from "../../src/core/odds/analyze";
import { LiveChances, momentOf } from "../../src/core/odds/live";
import { alwaysDeadlocked, check, classic, makeBoard, tinyBoard, trapped } from "./boards";
import { expectClose, opening, playEveryWay, settled } from "./reference";
import { playOn } from "../support/actions";

const at = (live, game) => live.at(momentOf(game));

/** The last throw is left open, if it calls for a pick or an answer. */
function after(game, rolls, random) {
  for (let n = 0; n < rolls; n++) {
    game = play(settled(game).at(-1).game, throwDice(game.setup.rules, random));
  }
  return game;
}

it("starts from the chances by seat", () => {
  const { bySeat, estimated } = at(new LiveChances(classic), opening(classic, 4));
  expectClose(bySeat, analyze(classic, 4).winChanceBySeat);
  expect(estimated).toBe(false);
});

it("is right for two players at any moment, under any rules", () => {
  const property = fc.property(tinyBoard, fc.nat(), (each, seed) => {
    const live = new LiveChances(each);
    const game = after(opening(each, 2), 1 + (seed % 5), seededRandom(seed));
    fc.pre(!game.over && at(live, game) !== null && analyze(each, 1).rolls.mean < 60);
    const { bySeat, estimated } = at(live, game);
    expectClose(bySeat, playEveryWay(game, 5000).wins, estimated ? 0.02 : 1e-9);
  });
  check(property, 20);
});

it.each([false, true])("follows three players to second place, with Hit %s", (hit) => {
  const small = makeBoard(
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
  expect(at(live, early).estimated).toBe(hit);
  expectClose(at(live, early).bySeat, playEveryWay(early, 1000).wins, hit ? 0.015 : 1e-9);

  const won = after(early, 1000, random);
  expect(at(live, won).bySeat).toEqual([0, 1, 2].map((seat) => Number(seat === won.places[0])));

  const forSecond = playOn(won);
  expect(at(live, forSecond).estimated).toBe(false);
  expectClose(at(live, forSecond).bySeat, playEveryWay(forSecond, 1000).wins);
});

it("copes with a piece left on the head of a new snake", () => {
  const small = makeBoard(4, 4, [[14, 3]], { hit: true });
  const game = { ...opening(small, 2), pieces: [14, 9].map(pieceOn) };
  expectClose(at(new LiveChances(small), game).bySeat, playEveryWay(game, 1000).wins);
});

it("has no chances for traps or an endless game", () => {
  for (const each of [trapped, alwaysDeadlocked]) {
    expect(at(new LiveChances(each), opening(each, 2))).toBeNull();
  }
});

it("counts a missed turn that is still to come, also once the teacher has moved the piece", () => {
  const small = makeBoard(4, 3, [[11, 3]], { miss: [2] });
  const toMiss = play(opening(small, 2), [2]);
  for (const game of [toMiss, applyAction(toMiss, { kind: "place", seat: 0, square: 11 })]) {
    expect(game.toMiss).toEqual([0]);
    expectClose(at(new LiveChances(small), game).bySeat, playEveryWay(game, 1000).wins);
  }
});

it("shares a game that was finished in a tie", () => {
  const tied = applyAction(opening(classic, 2), { kind: "finish" });
  expect(at(new LiveChances(classic), tied).bySeat).toEqual([0.5, 0.5]);
});
