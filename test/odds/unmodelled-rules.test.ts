import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { CannotWrite } from "../../src/core/sheets/plan";
import { workingPlan } from "../../src/core/sheets/working";
import { outcomes } from "../../src/core/game/dice";
import * as rules from "../../src/core/game/rules";
import { analyze } from "../../src/core/odds/analyze";
import { canPlaySolo } from "../../src/core/odds/solo";
import { jumpWorths } from "../../src/core/odds/worth";
import { check, classic, makeBoard, playableBoard, withRules } from "./boards";
import { expectClose } from "./reference";

vi.mock("../../src/core/game/rules", { spy: true });
afterEach(() => vi.resetAllMocks());

/** As if the game had a rule switched on that no fast path knows, and that changes nothing. */
function withNewRule<T>(work: () => T): T {
  vi.mocked(rules.covers).mockReturnValue(false);
  const result = work();
  vi.mocked(rules.covers).mockReset();
  return result;
}

it("a rule that is not covered matters only off its default", () => {
  const all = Object.fromEntries(rules.RULE_NAMES.map((name) => [name, true]));
  const coverage = { ...all, againOn: false, chain: false };
  const uncovered = (changes) => rules.uncoveredRules(coverage, withRules(classic, changes).rules);
  expect(uncovered({ hit: true, againOn: [] })).toEqual([]);
  expect(uncovered({ hit: true, againOn: [6] })).toEqual(["againOn"]);
});

it("jump worths are the same when each is solved afresh", () => {
  const property = fc.property(playableBoard, (each) => {
    const [quick, slow] = [jumpWorths(each), withNewRule(() => jumpWorths(each))];
    fc.pre(quick !== null);
    const keepsFromTrap = ({ rollsAdded }) => rollsAdded === null;
    const figures = ({ uses, rollsAdded }) => [uses, rollsAdded ?? 0];
    expect(slow.map(keepsFromTrap)).toEqual(quick.map(keepsFromTrap));
    expectClose(slow.flatMap(figures), quick.flatMap(figures), 1e-6);
  });
  check(property, 60);
});

it.each([false, true])("win chances with Hit %s are estimated instead", (hit) => {
  const small = makeBoard(4, 3, [[11, 3]], { hit });
  const [exact, estimate] = [analyze(small, 2), withNewRule(() => analyze(small, 2))];
  expect([exact.estimated, estimate.estimated]).toEqual([false, true]);
  expectClose(estimate.winChanceBySeat, exact.winChanceBySeat, 0.01);
});

it("the simulator for one piece is passed over, and two dice keep their faces", () => {
  const twoDice = withRules(classic, { dice: 2 }).rules;
  const look = () => [canPlaySolo(twoDice), outcomes(twoDice).length];
  expect([look(), withNewRule(look)]).toEqual([
    [true, 11],
    [false, 21],
  ]);
});

it("the working refuses, and names the rule", () => {
  vi.mocked(rules.uncoveredRules).mockReturnValue(["againOn"]);
  expect(() => workingPlan(classic)).toThrow(CannotWrite);
  expect(() => workingPlan(classic)).toThrow("cannot follow the rule “Roll again on”");
});
