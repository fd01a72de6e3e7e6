import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MOST_MOVES_KEPT } from "../../src/core/odds/dice-playout";
import { holds, intervalOf, intervalWords, verdictWords } from "../../src/core/sheets/estimates";
import { GAMES_OF_DICE, GrowingRun } from "../../src/core/sheets/run";
import { applyAction } from "../../src/core/game/actions";
import { sum } from "../../src/core/game/dice";
import { newGame, rollsOf } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { RULE_SETS } from "../../src/core/game/rules";
import { analyze } from "../../src/core/odds/analyze";
import { Simulation } from "../../src/core/odds/simulation";
import { check, classic, playableBoard, trapped, withRules } from "../odds/boards";
import { beside, experiment } from "./workbook";

const meanOf = (setup) => analyze(setup, 1).rolls.mean;
const quickBoard = playableBoard.filter((setup) => meanOf(setup) < 60);

function played(setup, games, seed = 1) {
  const run = new GrowingRun(setup, seed);
  run.playTo(games);
  return run.findings();
}

/** Plays a watched game's throws, picks and answers in the game itself. */
function replayed(setup, moves) {
  let game = newGame({ ...classic, ...setup }, plainEntrants(1));
  for (const { faces, count, right } of moves) {
    game = applyAction(game, { kind: "throw", faces });
    game = applyAction(game, { kind: "pick", face: count }) ?? game;
    game = applyAction(game, { kind: "answer", right }) ?? game;
  }
  return game;
}

describe("a run", () => {
  it("has the same games however they are added, watched or not", () => {
    const run = new GrowingRun(classic, 7);
    run.watchGame();
    run.playTo(11);
    run.watchGame();
    while (run.findings().summary.games < 1234) run.playTo(1234, 777);
    expect(run.findings()).toEqual(played(classic, 1234, 7));
    expect(played(classic, 1234, 8).summary).not.toEqual(run.findings().summary);
  });

  it("plays the games that simulate plays for its seed, under any rules", () => {
    const property = fc.property(quickBoard, fc.nat(), (setup, seed) => {
      const simulation = new Simulation(setup, { games: 1500, players: 1, seed });
      simulation.run();
      const { summary, firstGames, dice } = played(setup, 1500, seed);
      expect([summary, firstGames]).toEqual([simulation.summary(), simulation.firstGames()]);
      expect(sum(dice.faces.map(({ count }) => count))).toBe(
        Math.round(1500 * summary.meanRolls) * setup.rules.dice,
      );
    });
    check(property, 60);
  });

  it.each([classic, { ...classic, rules: RULE_SETS.choice }])(
    "counts the dice of its first games only, and can still be watched",
    (setup) => {
      const run = new GrowingRun(setup, 1);
      run.playTo(GAMES_OF_DICE - 1);
      run.watchGame();
      const { dice, summary } = run.findings();
      expect(sum(dice.faces.map(({ count }) => count))).toBe(
        Math.round(GAMES_OF_DICE * summary.meanRolls) * setup.rules.dice,
      );
      run.playTo(GAMES_OF_DICE + 2000);
      const { moves, rolls } = run.watchGame();
      expect([run.findings().dice, replayed(setup, moves)]).toMatchObject([
        dice,
        { over: true, rolls },
      ]);
    },
  );

  it("shows games that the rules allow, and counts just their dice", () => {
    const property = fc.property(quickBoard, fc.nat(), (setup, seed) => {
      const run = new GrowingRun(setup, seed);
      const games = [run.watchGame(), run.watchGame(), run.watchGame()];
      fc.pre(games.every(({ rolls }) => rolls <= MOST_MOVES_KEPT));
      for (const { moves, rolls } of games) {
        const game = replayed(setup, moves);
        expect([game.over, game.rolls]).toEqual([true, rolls]);
        expect(rollsOf(game).map(({ to }) => to)).toEqual(moves.map(({ to }) => to));
      }
      const { dice, firstGames } = run.findings();
      const throws = games.flatMap(({ moves }) => moves.map(({ faces }) => faces));
      expect(firstGames.map(({ rolls }) => rolls)).toEqual(games.map(({ rolls }) => rolls));
      for (const { value, count } of dice.faces) {
        expect(count).toBe(throws.flat().filter((face) => face === value).length);
      }
      for (const { value, count } of dice.totals ?? []) {
        expect(count).toBe(throws.filter((faces) => sum(faces) === value).length);
      }
    });
    check(property, 150);
  });

  it("agrees with the exact mean under any mix of rules", () => {
    const property = fc.property(quickBoard, fc.nat(), (setup, seed) => {
      const { mean, sd } = analyze(setup, 1).rolls;
      const { meanRolls } = played(setup, 4000, seed).summary;
      expect(Math.abs(meanRolls - mean)).toBeLessThanOrEqual((4.5 * sd) / Math.sqrt(4000) + 1e-9);
    });
    check(property, 150);
  });

  it("keeps the end of a very long game", () => {
    const slow = withRules(classic, { enterOn: [1], weights: [1, 999, 999, 999, 999, 999] });
    const { rolls, moves } = new GrowingRun(slow, 1).watchGame();
    expect(rolls).toBeGreaterThan(MOST_MOVES_KEPT);
    expect([moves.length, moves.at(-1).won]).toEqual([MOST_MOVES_KEPT, true]);
  });

  it("refuses a board with a trap", () => {
    expect(() => new GrowingRun(trapped, 1)).toThrow("has a trap");
  });
});

describe("the dice", () => {
  it("are held against the chances of weighted faces, and of their totals", () => {
    const rules = { dice: 2, dieFaces: 3, weights: [1, 0, 3], overshoot: "win" };
    const { dice } = played(withRules(classic, rules), 3000);
    const sixteenths = (list) => list.map(({ chance }) => Math.round(16e6 * chance) / 1e6);
    expect(sixteenths(dice.faces)).toEqual([4, 0, 12]);
    expect(sixteenths(dice.totals)).toEqual([1, 0, 6, 0, 9]);
    for (const list of [dice.faces, dice.totals]) {
      const all = sum(list.map(({ count }) => count));
      for (const { count, chance } of list) {
        expect(Math.abs(count - chance * all)).toBeLessThanOrEqual(4 * Math.sqrt(chance * all));
      }
    }
  });

  it("count the die that was not picked, and have no total then", () => {
    const { dice, summary } = played(withRules(classic, RULE_SETS.choice), 100);
    expect(sum(dice.faces.map(({ count }) => count))).toBe(Math.round(200 * summary.meanRolls));
    expect(dice.totals).toBeNull();
  });
});

describe("the interval", () => {
  it("is Student’s, after each number of games", () => {
    const { settling, firstGames } = played(classic, 1234);
    expect(settling.slice(98, 102).map(({ games }) => games)).toEqual([99, 100, 110, 120]);
    expect(settling.at(-1).games).toBe(1234);
    // The 97.5% points of t, for 1, 9 and 99 degrees of freedom.
    for (const [games, t] of [
      [2, 12.7062],
      [10, 2.2622],
      [100, 1.9842],
    ]) {
      const lengths = firstGames.slice(0, games).map(({ rolls }) => rolls);
      const mean = sum(lengths) / games;
      const sd = Math.sqrt(sum(lengths.map((rolls) => (rolls - mean) ** 2)) / (games - 1));
      expect(settling[games - 1].meanRolls).toBeCloseTo(mean, 9);
      expect((settling[games - 1].margin * Math.sqrt(games)) / sd).toBeCloseTo(t, 3);
    }
  });

  it("holds the exact mean as often as docs/reference/method.md says", () => {
    const exact = meanOf(classic);
    const runs = Array.from({ length: 1500 }, (_, seed) => played(classic, 100, seed).settling);
    const share = (games) =>
      runs.filter((settling) => holds(settling[games - 1], exact)).length / runs.length;
    expect(Math.abs(share(10) - 0.91)).toBeLessThan(0.02);
    expect(Math.abs(share(100) - 0.94)).toBeLessThan(0.02);
  });

  it("does not come from one game, nor from games of one length", () => {
    const { summary } = played(classic, 1);
    expect(intervalOf(summary)).toBeNull();
    expect(verdictWords(summary, 39)).toContain("no confidence interval");
    expect(verdictWords({ games: 2, meanRolls: 30, margin: 0 }, 39)).toContain("of one length");
    const cells = experiment(classic, 1).blocks.find(({ id }) => id === "summary").rows;
    expect(beside(cells, "95% confidence interval, from")).toEqual(["none"]);
    expect(beside(cells, "Standard deviation")).toEqual(["none"]);
  });

  it("is written closely enough to see a near miss", () => {
    const estimate = { games: 1000, meanRolls: 37.7, margin: 1.5 };
    expect(intervalWords(estimate, 38)).toBe("36.2 to 39.2");
    expect(intervalWords(estimate, 39.23)).toBe("36.20 to 39.20");
  });
});

it("puts the settling mean and the dice on the sheet", () => {
  const { blocks } = experiment(withRules(classic, { dice: 2, overshoot: "win" }), 20, 3);
  const rows = (id) => blocks.find((block) => block.id === id).rows.slice(1);
  const total = (id, column) => sum(rows(id).map((row) => row[column]));
  const rolls = total("games", 1);
  expect(rows("settling").at(-1).slice(0, 2)).toEqual([20, rolls / 20]);
  expect([total("Face", 1), total("Total", 1)]).toEqual([2 * rolls, rolls]);
  expect(rows("Total")[5][2]).toBeCloseTo(rolls / 6, 9);
});
