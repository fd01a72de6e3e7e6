import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sum } from "../../src/core/game/dice";
import { rollDistribution } from "../../src/core/odds/lengths";
import { Simulation } from "../../src/core/odds/simulation";
import { binsOf, countInBins } from "../../src/core/sheets/bins";
import { figuresOf } from "../../src/core/sheets/figures";
import { plainSheet } from "../../src/core/sheets/plain-sheet";
import { reportPlan } from "../../src/core/sheets/report";
import { percent, signed } from "../../src/core/odds/words";
import { warningWords } from "../../src/core/sheets/words";
import { decimalsBetween, typedWhole } from "../../src/ui/controls/numbers";
import { anyBoard, check, classic, makeBoard, wall, withRules } from "../odds/boards";

describe("histograms", () => {
  it("cover every length once", () => {
    const bins = binsOf(rollDistribution(classic));
    expect(bins.slice(0, 2).map(({ label }) => label)).toEqual(["1–5", "6–10"]);
    expect(bins.at(-1).label).toMatch(/^\d+\+$/);
    expect(sum(bins.map(({ chance }) => chance))).toBeCloseTo(1, 10);
  });

  it("put each game in its own bar, when long games have widened the simulation's", () => {
    const slow = withRules(classic, { enterOn: [1], weights: [1, 200, 200, 200, 200, 200] });
    const simulation = new Simulation(slow, { games: 500, players: 1, seed: 1 });
    simulation.run();
    const { histogram } = simulation.summary();
    const lengths = simulation.firstGames().map(({ rolls }) => rolls);

    expect(histogram.binWidth).toBeGreaterThan(1);
    for (const { low, high, games } of countInBins(rollDistribution(slow), histogram)) {
      expect(games).toBe(lengths.filter((rolls) => rolls >= low && rolls <= high).length);
    }
  });
});

describe("the report", () => {
  it("has only cells that Excel can hold, and none twice, on any board", () => {
    const property = fc.property(anyBoard, (each) => {
      const { cells } = plainSheet(reportPlan({ ...classic, ...each }, figuresOf(each, 2)));
      const isFit = ({ content }) => Number.isFinite(content) || content.length > 0;
      expect(cells.filter((cell) => !isFit(cell))).toEqual([]);
      expect(new Set(cells.map(({ row, column }) => `${row},${column}`)).size).toBe(cells.length);
    });
    check(property, 40);
  });

  it("says plainly that a board has traps, or is endless", () => {
    const warning = (each) => warningWords(figuresOf(each, 2).analysis);
    expect(warning(classic)).toBeNull();
    expect(warning(makeBoard(10, 10, [], { dice: 2 }))).toMatch(
      /from square 99 it can never finish/,
    );
    const snakes = [20, 30, 40, 50, 60, 70, 80, 90].flatMap((first) => wall(first, 5, 1));
    expect(warning(makeBoard(10, 10, snakes))).toMatch(/endless: one piece/);
  });
});

it("a report under Hit names the rule, and gives an estimate no more digits than it has", () => {
  const setup = { ...withRules(classic, { hit: true }), offset: 1, theme: "jungle" };
  const cells = plainSheet(reportPlan(setup, figuresOf(setup, 3))).cells.map(
    ({ content }) => content,
  );
  expect(cells.join()).toContain("goes back to square 1");
  expect(String(cells[cells.indexOf("Chance that player 1 of 3 wins (±1%)") + 1])).toMatch(
    /^0\.3\d$/,
  );
});

describe("numbers in words", () => {
  it("never round a chance to impossible or certain", () => {
    const chances = [0, 0.0001, 0.508, 0.9999, 1];
    const words = ["0%", "under 1%", "51%", "over 99%", "100%"];
    expect(chances.map((chance) => percent(chance, 0))).toEqual(words);
  });

  it("show a small change, and no minus zero", () => {
    expect([decimalsBetween(39.225, 35.1), decimalsBetween(39.225, 39.21)]).toEqual([1, 2]);
    expect([signed(-0.001, 2), signed(-1.5, 2), signed(1.5, 2)]).toEqual([
      "0.00",
      "−1.50",
      "+1.50",
    ]);
  });

  it.each([
    ["10,000,000", 1e7],
    [" 1 000 ", 1000],
    ["5.000", 5000],
    ["10.000", 10_000],
    ["9", null],
    ["10000001", null],
    ["12.5", null],
    ["", null],
  ])("read %j games as %j", (text, games) => {
    expect(typedWhole(text, 10, 1e7)).toBe(games);
  });
});
