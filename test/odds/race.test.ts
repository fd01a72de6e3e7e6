import fc from "fast-check";
import { expect, it } from "vitest";
import { analyze } from "../../src/core/odds/analyze";
import { gameLength } from "../../src/core/odds/race";
import {
  alwaysDeadlocked,
  check,
  classic,
  makeBoard,
  tinyBoard,
  runOfTwos,
  sometimesDeadlocked,
  trapped,
  withRules,
} from "./boards";
import { expectClose, opening, playEveryWay } from "./reference";

function shareWithin(byLength, rolls) {
  return byLength.slice(0, rolls + 1).reduce((a, b) => a + b);
}

function expectRealGame(each, players) {
  const game = gameLength(each, players);
  const { means, byLength } = playEveryWay(opening(each, players), 2000);
  const tolerance = game.estimated.means ? 0.03 : 1e-8;
  expect(game.estimated.means).toBe(each.rules.hit && players > 1);
  expectClose([game.meanRolls, game.meanQuestions], [means.rolls, means.questions], tolerance);
  expectClose(analyze(each, players).race.meanRolls, means.rolls, tolerance / 3);
  const slack = game.estimated.rolls ? 0.015 : 1e-12;
  for (const [percent, rolls] of Object.entries(game.rollsWithin)) {
    expect(shareWithin(byLength, rolls)).toBeGreaterThan(percent / 100 - slack);
    expect(shareWithin(byLength, rolls - 1)).toBeLessThan(percent / 100 + slack);
  }
}

it("is as long as the real game, played every way", () => {
  const property = fc.property(tinyBoard, fc.constantFrom(1, 2, 2), (each, players) => {
    fc.pre(gameLength(each, players)?.meanRolls < 60);
    expectRealGame(each, players);
  });
  check(property, 15);
  expectRealGame(makeBoard(4, 3, [[11, 3]], { ask: "every" }), 3);
});

it("is exact where it can be, and says where it is not", () => {
  const estimated = (rules) => Object.values(gameLength(withRules(classic, rules), 4).estimated);
  expect(estimated({ right: 50 })).toEqual([false, false, false]);
  expect(estimated({ ask: "every" })).toEqual([false, false, true]);
  expect(estimated({ miss: [13] })).toEqual([false, true, false]);
  expect(estimated({ hit: true })).toEqual([true, true, false]);
});

it("counts questions: one for each roll, where no roll is lost", () => {
  const game = gameLength(withRules(classic, { ask: "every", overshoot: "win" }), 4);
  expectClose(game.meanQuestions, game.meanRolls);
  expectClose(Object.values(game.questionsWithin), Object.values(game.rollsWithin), 0.03);
});

it("keeps count through a game that is long enough to be leapt over", () => {
  // A long wait to enter and another to finish, so the chances never settle.
  const weights = [1e-3, 1e-3, 1];
  const rules = { dieFaces: 3, weights, enterOn: [2], againOn: [3], miss: [4], ask: "every" };
  const slow = makeBoard(4, 2, [], rules);
  const { means } = playEveryWay(opening(slow, 2), 1e6);
  const game = gameLength(slow, 2);
  expectClose([game.meanRolls, game.meanQuestions], [means.rolls, means.questions], 1e-8);
});

it("has no length where a game may never end", () => {
  for (const each of [trapped, alwaysDeadlocked, sometimesDeadlocked, runOfTwos(7)]) {
    expect(gameLength(each, 2)).toBeNull();
    expect(analyze(each, 2).race?.meanRolls ?? null).toBeNull();
  }
});
