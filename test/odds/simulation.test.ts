import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sum } from "../../src/core/game/dice";
import { analyze } from "../../src/core/odds/analyze";
import { chanceOf } from "../../src/core/odds/distribution";
import { rollDistribution } from "../../src/core/odds/lengths";
import { Simulation, SimulationError } from "../../src/core/odds/simulation";
import { studentT } from "../../src/core/odds/tally";
import {
  alwaysDeadlocked,
  check,
  classic,
  makeBoard,
  playableBoard,
  runOfTwos,
  sometimesDeadlocked,
  trapped,
  withRules,
} from "./boards";
import { expectClose } from "./reference";

function simulate(each, games, players = 1, seed = 1, slice = Infinity) {
  const simulation = new Simulation(each, { games, players, seed });
  while (!simulation.done) simulation.run(slice);
  return { ...simulation.summary(), firstGames: simulation.firstGames() };
}

describe("against the exact figures", () => {
  it("agrees across random rules, to within 4.5 standard errors", () => {
    const games = 20_000;
    const property = fc.property(
      playableBoard,
      fc.integer({ min: 2, max: 5 }),
      fc.nat(),
      (each, many, seed) => {
        const players = each.rules.hit ? 2 : many;
        const { rolls, winChanceBySeat, race } = analyze(each, players);
        fc.pre(rolls.mean < 100 && winChanceBySeat !== null && sum(winChanceBySeat) > 1 - 1e-9);
        const off = Math.abs(simulate(each, games, 1, seed).meanRolls - rolls.mean);
        expect(off).toBeLessThanOrEqual((4.5 * rolls.sd) / Math.sqrt(games) + 1e-9);
        const { winShareBySeat, meanRolls, sd } = simulate(each, games, players, seed);
        expectClose(meanRolls / race.meanRolls, 1, (5 * sd) / meanRolls / Math.sqrt(games) + 1e-9);
        expectClose(winShareBySeat, winChanceBySeat, (4.5 * 0.5) / Math.sqrt(games));
      },
    );
    check(property, 60);
  });

  it.each([
    ["an ordinary die", classic],
    ["a loaded die", withRules(classic, { weights: [1, 0, 1e-4, 2, 3, 7] })],
    ["two dice", withRules(classic, { dice: 2, overshoot: "bounce" })],
    ["two dice of 20", withRules(classic, { dice: 2, dieFaces: 20, overshoot: "bounce" })],
    ["a coin on 400 squares", makeBoard(20, 20, [[390, 350]], { dieFaces: 2 })],
  ])("passes a chi-squared test with %s", (_, each) => {
    const games = 500_000;
    const distribution = rollDistribution(each);
    const terms = simulate(each, games).histogram.counts.flatMap((count, bin) => {
      const expected = games * chanceOf(distribution, bin + 1);
      return expected < 20 ? [] : [(count - expected) ** 2 / expected];
    });
    expect(terms.length).toBeGreaterThan(50);
    expect(Math.abs(sum(terms) - terms.length)).toBeLessThan(4 * Math.sqrt(2 * terms.length));
  });

  it("does not favour short games in a small experiment, whose interval holds 95% of the time", () => {
    const runs = Array.from({ length: 400 }, (_, seed) => simulate(classic, 30, 1, seed));
    expect(Math.abs(sum(runs.map((run) => run.meanRolls)) / 400 - 39.225)).toBeLessThan(0.9);
    const held = runs.filter(({ meanRolls, margin }) => Math.abs(meanRolls - 39.225) <= margin);
    expect(held.length / 400).toBeGreaterThan(0.9);
    expect(held.length / 400).toBeLessThan(0.98);
  });
});

describe("a seed", () => {
  // From the first release: a seed that a teacher wrote down must always give the same games.
  it.each([
    [{}, 1, 39.07, 201, [1]],
    [{ weights: [1, 1, 1, 1, 1, 5] }, 1, 33.399, 153, [1]],
    [{ dice: 2, overshoot: "bounce", againOn: "doubles" }, 2, 39.467, 195, [0.525, 0.475]],
    [{ hit: true, enterOn: [1, 6], againOn: [1, 6] }, 4, 84.705, 331, [0.271, 0.254, 0.262, 0.213]],
  ])(
    "gives the games that it always has, under %j",
    (rules, players, meanRolls, longest, winShareBySeat) => {
      expect(simulate(withRules(classic, rules), 1000, players, 7)).toMatchObject({
        meanRolls,
        longest,
        winShareBySeat,
      });
    },
  );

  it.each([1, 3])("gives %i players the same games however they are sliced", (players) => {
    const whole = simulate(classic, 3000, players, 7);
    for (const slice of [1, 777, 50_000]) {
      expect(simulate(classic, 3000, players, 7, slice)).toEqual(whole);
    }
    expect(simulate(classic, 10, players, 7).firstGames).toEqual(whole.firstGames.slice(0, 10));
    expect(simulate(classic, 3000, players, 8).firstGames).not.toEqual(whole.firstGames);
  });
});

describe("the summary", () => {
  it("is that of the games listed, with bins that widen for long games", () => {
    const { firstGames, histogram, ...summary } = simulate(runOfTwos(5), 200, 2);
    const rolls = firstGames.map((game) => game.rolls);
    const mean = sum(rolls) / 200;
    expectClose(
      [summary.meanRolls, summary.sd],
      [mean, Math.sqrt(sum(rolls.map((n) => (n - mean) ** 2)) / 199)],
    );
    expect([summary.shortest, summary.longest]).toEqual([Math.min(...rolls), Math.max(...rolls)]);
    expect(summary.winShareBySeat[1]).toBe(sum(firstGames.map((game) => game.winner)) / 200);

    expect(histogram.binWidth).toBeGreaterThan(1);
    const counts = histogram.counts.map(() => 0);
    for (const length of rolls) counts[Math.floor((length - 1) / histogram.binWidth)]++;
    expect(histogram.counts).toEqual(counts);
  });

  it("lists only the first 10,000 games", () => {
    const { games, firstGames } = simulate(classic, 12_345);
    expect([games, firstGames.length]).toEqual([12_345, 10_000]);
  });

  it("uses Student's t as tables give it", () => {
    expectClose([1, 9, 29, 120].map(studentT), [12.706, 2.262, 2.045, 1.98], 2e-4);
  });
});

it.each([
  ["has a trap", trapped, 10, 1],
  ["endless", runOfTwos(7), 10, 1],
  ["endless", alwaysDeadlocked, 10, 2],
  ["at most 31,867,332 games", classic, 1e8, 8],
  ["from 1 to 100,000,000 games", classic, 1e8 + 1, 1],
  ["from 1 to 100,000,000 games", classic, 0, 1],
  ["no winner after 10,000,000 rolls", sometimesDeadlocked, 100, 2],
])("refuses or stops: %s", (message, each, games, players) => {
  expect(() => simulate(each, games, players)).toThrow(SimulationError);
  expect(() => simulate(each, games, players)).toThrow(message);
});

it("stops one piece too at 10 million rolls", () => {
  // One game in 2¹² falls into a stretch that needs 26 twos in a row; the rest take a ladder home.
  const ladders = Array.from({ length: 12 }, (_, n) => [2 * n + 2, 77]);
  const snakes = Array.from({ length: 26 }, (_, n) => [2 * n + 26, 25]);
  const pit = makeBoard(7, 11, [...ladders, ...snakes], { dieFaces: 2, start: 1 });
  expect(() => simulate(pit, 100_000)).toThrow("no winner after 10,000,000 rolls");
});
