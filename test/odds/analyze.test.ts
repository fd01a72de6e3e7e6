import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sum } from "../../src/core/game/dice";
import { findTraps } from "../../src/core/game/traps";
import { analyze } from "../../src/core/odds/analyze";
import { isEndless } from "../../src/core/odds/endless";
import {
  alwaysDeadlocked,
  anyBoard,
  check,
  classic,
  makeBoard,
  playableBoard,
  runOfTwos,
  tinyBoard,
  sometimesDeadlocked,
  trapped,
  wall,
  withRules,
} from "./boards";
import { expectClose, opening, playEveryWay } from "./reference";

const isShort = (each) => analyze(each, 1).rolls.mean < 60;
const shortBoard = playableBoard.filter(isShort);

function figuresOf(byLength) {
  const mean = sum(byLength.map((chance, n) => chance * n));
  const peak = byLength.reduce((a, b) => Math.max(a, b));
  let within = 0;
  return {
    mean,
    sd: Math.sqrt(sum(byLength.map((chance, n) => chance * (n - mean) ** 2))),
    median: byLength.findIndex((chance) => (within += chance) >= 0.5 - 1e-12),
    mode: byLength.findIndex((chance) => chance >= peak * (1 - 1e-12)),
    min: byLength.findIndex((chance) => chance > 0),
  };
}

function expectRollsOfRealGame(each) {
  const { byLength, means } = playEveryWay(opening(each, 1), 1e6);
  const { mean, sd, ...whole } = figuresOf(byLength);
  const { rolls, turns, questions } = analyze(each, 1);
  expectClose([turns.mean, questions?.mean ?? 0], [means.turns, means.questions], 1e-8);
  expectClose([rolls.mean, rolls.sd], [mean, sd], 1e-8);
  expect(rolls).toMatchObject(whole);
}

describe("against the real game, played every way", () => {
  it("gives one piece's rolls under any rules", () => {
    check(fc.property(shortBoard, expectRollsOfRealGame), 60);
  });

  it("gives two players' chances, with hits or without", () => {
    const property = fc.property(tinyBoard.filter(isShort), (each) => {
      const { winChanceBySeat, estimated } = analyze(each, 2);
      fc.pre(winChanceBySeat !== null);
      const { hit, three, miss } = each.rules;
      expect(estimated).toBe(hit && (three !== "none" || miss.length > 0));
      const { wins } = playEveryWay(opening(each, 2), 5000);
      expectClose(winChanceBySeat, wins, estimated ? 0.01 : 1e-9);
    });
    check(property, 25);
  });

  it("gives the chance of finishing where there are traps", () => {
    const withTraps = anyBoard.filter((each) => findTraps(each).length > 0);
    const property = fc.property(withTraps, (each) => {
      const analysis = analyze(each, 2);
      expect(analysis).not.toHaveProperty("rolls");
      expectClose(analysis.finishChance, playEveryWay(opening(each, 1), 5000).wins[0]);
    });
    check(property, 15);
  });

  it("estimates three players' chances under Hit to within 0.01, the same each time", () => {
    const small = makeBoard(
      4,
      3,
      [
        [2, 7],
        [11, 3],
      ],
      { hit: true, againOn: [6] },
    );
    const analysis = analyze(small, 3);
    expect(analysis.estimated).toBe(true);
    expectClose(analysis.winChanceBySeat, playEveryWay(opening(small, 3), 1000).wins, 0.01);
    expect(analyze(small, 3)).toEqual(analysis);
  });

  it.each([
    [2, 1e-9],
    [3, 0.01],
  ])("leaves out the games that %i players can never end", (players, tolerance) => {
    const { wins } = playEveryWay(opening(sometimesDeadlocked, players), 300);
    expect(sum(wins)).toBeLessThan(0.8);
    expectClose(analyze(sometimesDeadlocked, players).winChanceBySeat, wins, tolerance);
  });
});

describe("chains that never settle", () => {
  const twoWaits = makeBoard(2, 3, [], {
    dieFaces: 2,
    weights: [1, 999],
    enterOn: [1],
    againOn: [2],
  });
  const periodic = makeBoard(3, 3, [[8, 2]], { dieFaces: 2, weights: [499, 1] });

  it.each([
    ["two long waits", twoWaits],
    ["a periodic loop", periodic],
  ])("%s", (_, each) => {
    expectRollsOfRealGame(each);
    expectClose(analyze(each, 2).winChanceBySeat, playEveryWay(opening(each, 2), 2e5).wins);
  });
});

describe("very long games", () => {
  // Feller's formulas for the wait for k heads in a row.
  it.each([5, 7, 11, 39])("keep their digits on a side of %i", (side) => {
    const k = (side * side - 1) / 2;
    const { rolls } = analyze(runOfTwos(side), 2);
    const sd = 2 ** (k + 1) * Math.sqrt(1 - (2 * k + 1) / 2 ** (k + 1) - 2 ** -(2 * k + 1));
    expectClose([rolls.mean, rolls.sd, rolls.min], [2 ** (k + 1) - 2, sd, k], 1e-12);
  });

  it("keep their digits when only a rare game is long", () => {
    // One game in about 10²⁶ enters a stretch that needs a 2 again, and so waits 10²⁶ rolls.
    const rare = makeBoard(
      2,
      3,
      [
        [2, 6],
        [4, 3],
      ],
      { dieFaces: 2, start: 1, weights: [1, 1e-26] },
    );
    const { mean, sd } = analyze(rare, 1).rolls;
    expectClose([mean, sd], [2, Math.sqrt(2e26)]);
  });

  it("are endless even when the mean overflows", () => {
    const analysis = analyze(withRules(runOfTwos(39), { weights: [1e9, 1] }), 2);
    expect(analysis).toMatchObject({ endless: true, winChanceBySeat: null, estimated: false });
    expect(analysis.rolls).toMatchObject({ mean: Infinity, median: null, mode: null });
  });

  it("are shared fairly among three players under Hit", () => {
    const walls = [10, 20, 30].flatMap((first) => wall(first, 5, 1));
    const { winChanceBySeat } = analyze(makeBoard(10, 10, walls, { hit: true }), 3);
    expectClose(winChanceBySeat, [1 / 3, 1 / 3, 1 / 3], 0.01);
  });
});

describe("corners", () => {
  it("has no spread at all when the die has one face that can come up", () => {
    const { rolls, winChanceBySeat } = analyze(
      makeBoard(40, 40, [], { dieFaces: 2, weights: [1, 0] }),
      2,
    );
    expect(rolls).toEqual({ mean: 1600, sd: 0, median: 1600, mode: 1600, min: 1600 });
    expect(winChanceBySeat).toEqual([1, 0]);
  });

  it("takes one turn when every face rolls again", () => {
    const rules = { againOn: [1, 2, 3, 4, 5, 6], overshoot: "bounce" };
    const { turns, winChanceBySeat } = analyze(withRules(classic, rules), 3);
    expectClose([turns.mean, turns.sd, turns.median, turns.mode], [1, 0, 1, 1]);
    expectClose(winChanceBySeat, [1, 0, 0]);
  });

  it("is exact under Hit up to 150 squares, and says when it is not", () => {
    const estimated = (columns, rows, players) =>
      analyze(makeBoard(columns, rows, [], { hit: true, dieFaces: 20 }), players).estimated;
    expect([estimated(15, 10, 2), estimated(19, 8, 2), estimated(19, 8, 1)]).toEqual([
      false,
      true,
      false,
    ]);
  });

  it("survives being sent from a worker", () => {
    const analysis = analyze(classic, 2);
    expect(structuredClone(analysis)).toStrictEqual(analysis);
  });
});

it.each([
  ["the classic board", classic, 8, false],
  ["a board with traps", trapped, 2, false],
  ["a mean of 8,190 rolls", runOfTwos(5), 1, false],
  ["a mean of 33 million rolls", runOfTwos(7), 1, true],
  ["two pieces that always hit", alwaysDeadlocked, 2, true],
  ["one of them alone", alwaysDeadlocked, 1, false],
  ["two pieces that can get away", sometimesDeadlocked, 2, false],
])("knows whether it is endless: %s", (_, each, players, endless) => {
  expect(isEndless(each, players)).toBe(endless);
  expect(analyze(each, players).endless).toBe(endless);
});
