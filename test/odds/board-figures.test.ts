import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sum } from "../../src/core/game/dice";
import { applyAction } from "../../src/core/game/actions";
import { analyze } from "../../src/core/odds/analyze";
import { chanceBetween, chanceOf, fastestOf, quantile } from "../../src/core/odds/distribution";
import { rollDistribution } from "../../src/core/odds/lengths";
import { shortestGame } from "../../src/core/odds/shortest";
import { expectedVisits } from "../../src/core/odds/solved";
import { jumpWorths } from "../../src/core/odds/worth";
import { check, classic, makeBoard, playableBoard, runOfTwos, trapped, withRules } from "./boards";
import { expectClose, opening, playEveryWay } from "./reference";

describe("the distribution of rolls", () => {
  const distribution = rollDistribution(classic);
  const { byLength } = playEveryWay(opening(classic, 1), 2000);

  it("is right in its head and in its tail", () => {
    expect(distribution.head.length).toBeLessThan(byLength.length / 2);
    expectClose(
      byLength.map((_, n) => chanceOf(distribution, n)),
      byLength,
      1e-11,
    );
    expectClose(chanceOf(distribution, 600) / byLength[600], 1, 1e-5);
  });

  it.each([
    [0, Infinity],
    [7, 7],
    [20, 40],
    [100, 500],
    [300, Infinity],
    [9, 8],
  ])("adds up from %d to %d", (low, high) => {
    expectClose(chanceBetween(distribution, low, high), sum(byLength.slice(low, high + 1)));
  });

  it("finds quantiles far into a geometric tail", () => {
    const long = rollDistribution(runOfTwos(5));
    const length = quantile(long, 0.995);
    expect(length).toBeGreaterThan(10 * long.head.length);
    expect(chanceBetween(long, 0, length)).toBeGreaterThanOrEqual(0.995);
    expect(chanceBetween(long, 0, length - 1)).toBeLessThan(0.995);
  });

  it("gives the winner's rolls in a game of two", () => {
    const small = makeBoard(4, 4, [[15, 2]]);
    const whole = playEveryWay(opening(small, 2), 1000).byLength;
    const byWinner = Array.from(
      { length: 100 },
      (_, n) => (whole[2 * n - 1] ?? 0) + (whole[2 * n] ?? 0),
    );
    const fastest = fastestOf(rollDistribution(small), 2);
    expectClose(
      byWinner.map((_, n) => chanceOf(fastest, n)),
      byWinner,
    );
  });
});

it("finds a shortest game that the engine plays to a win", () => {
  const property = fc.property(playableBoard, (each) => {
    const moves = shortestGame(each);
    const game = moves
      .flatMap(({ faces, count, right }) => [
        { kind: "throw", faces },
        { kind: "pick", face: count },
        { kind: "answer", right },
      ])
      .reduce((before, action) => applyAction(before, action) ?? before, opening(each, 1));
    expect(game).toMatchObject({ over: true, rolls: moves.length });
    expect(playEveryWay(opening(each, 1), moves.length - 1).wins).toEqual([0]);
  });
  check(property, 50);
});

describe("expected visits", () => {
  it("are those worked out for four squares and a coin", () => {
    expectClose(expectedVisits(makeBoard(2, 2, [], { dieFaces: 2 })), [1, 0.5, 0.75, 1.25, 1]);
  });

  it("add up to the mean, with none where a jump starts", () => {
    const visits = expectedVisits(classic);
    expectClose(sum(visits.slice(0, 100)), 39.22512230823496);
    expect([...classic.board.jumps.keys()].filter((from) => visits[from] > 0)).toEqual([]);
  });
});

describe("what a jump is worth", () => {
  function expectSameAsTakingEachAway(each) {
    const { mean } = analyze(each, 1).rolls;
    const worths = jumpWorths(each);
    expect(worths).toHaveLength(each.board.jumps.size);
    for (const { from, rollsAdded } of worths) {
      const jumps = new Map([...each.board.jumps].filter(([other]) => other !== from));
      const { rolls } = analyze({ ...each, board: { ...each.board, jumps } }, 1);
      if (rolls) expectClose(mean - (rollsAdded ?? NaN), rolls.mean);
      else expect(rollsAdded).toBeNull();
    }
  }

  it("is the change when it is taken away, under any rules", () => {
    expectSameAsTakingEachAway(classic);
    check(fc.property(playableBoard, expectSameAsTakingEachAway), 300);
  });

  it("shows a ladder that lengthens the game by passing a better one", () => {
    const [passing, better] = jumpWorths(
      makeBoard(10, 10, [
        [2, 12],
        [8, 95],
      ]),
    );
    expect(passing.rollsAdded).toBeGreaterThan(0);
    expect(better.rollsAdded).toBeLessThan(0);
    expectClose(passing.uses, 7 / 36);
  });

  it("is null for the snake that saves two dice from square 99", () => {
    expect(jumpWorths(makeBoard(10, 10, [[99, 80]], { dice: 2 }))).toMatchObject([
      { rollsAdded: null },
    ]);
  });
});

it("gives nothing that does not exist", () => {
  const twoDice = withRules(classic, { dice: 2 });
  expect([shortestGame(trapped), expectedVisits(twoDice)]).toEqual([null, null]);
  for (const each of [twoDice, runOfTwos(7)]) {
    expect([rollDistribution(each), jumpWorths(each)]).toEqual([null, null]);
  }
});
