import fc from "fast-check";
import { expect, it } from "vitest";
import { play } from "../../src/core/game/actions";
import { outcomes, sum } from "../../src/core/game/dice";
import { keyOf, pieceOn, squaresOf } from "../../src/core/game/piece-state";
import { RULE_SETS } from "../../src/core/game/rules";
import { findTraps } from "../../src/core/game/traps";
import { analyze } from "../../src/core/odds/analyze";
import { bestPlay } from "../../src/core/odds/best-play";
import { fromHere } from "../../src/core/odds/from-here";
import { anyBoard, check, classic, makeBoard, trapped, wall, withRules } from "./boards";
import { expectClose, opening, settled, turnsSpent } from "./reference";

const CHOICE = { dice: 2, moveBy: "either" };
const choiceBoard = anyBoard.map((each) => withRules(each, CHOICE));

/** Tries both faces of every throw in the real game, until the values stop changing. */
function valueIteration(each, first, best, worthOf) {
  const nodes = new Map();
  const nodeOf = (game) => {
    const key = keyOf(game.pieces[0]);
    if (!nodes.has(key)) nodes.set(key, { game, value: first });
    return nodes.get(key);
  };
  const start = nodeOf(opening(each, 1));
  for (const node of nodes.values()) {
    node.throws = outcomes(each.rules).map(({ faces, chance }) => ({
      chance,
      picks: faces.map((face) =>
        settled(play(node.game, faces), face).map(({ game, chance }) => ({
          chance,
          worth: worthOf(game),
          to: game.over ? { value: 0 } : nodeOf(game),
        })),
      ),
    }));
  }
  const mean = (ways) => sum(ways.map(({ chance, worth, to }) => chance * (worth + to.value)));
  for (let change = 1; change > 1e-13;) {
    change = 0;
    for (const node of [...nodes.values()].reverse()) {
      const value = sum(node.throws.map(({ chance, picks }) => chance * best(...picks.map(mean))));
      change = Math.max(change, Math.abs(value - node.value));
      node.value = value;
    }
  }
  return start.value;
}

it("takes as few turns as any picks can", () => {
  const property = fc.property(choiceBoard, (each) => {
    const { rolls, turns } = analyze(each, 1);
    fc.pre(rolls?.mean < 60);
    // From above, since a loop of extra rolls would look free from below.
    expectClose(turns.mean, valueIteration(each, 1000, Math.min, turnsSpent), 1e-8);
  });
  check(property, 25);
});

it("makes the safest picks where there are traps", () => {
  const risky = makeBoard(4, 4, [[3, 12], ...wall(7, 3, 6), [2, 11], [13, 6]], {
    ...CHOICE,
    dieFaces: 3,
  });
  const { finishChance, traps } = analyze(risky, 1);
  expect(traps).toContain(6);
  expect(finishChance).toBeGreaterThan(0.5);
  expectClose(
    finishChance,
    valueIteration(risky, 0, Math.max, ({ over }) => Number(over)),
  );
  expect(bestPlay(risky).picks(pieceOn(12), [1, 2])).toEqual([
    { face: 2, turns: expect.toSatisfy(Number.isFinite) },
    { face: 1, turns: Infinity },
  ]);
});

it("says what each face leaves to do", () => {
  const choice = { ...classic, rules: RULE_SETS.choice };
  const play = bestPlay(choice);
  expect(bestPlay(choice)).toBe(play);
  // From 99, either of two dice shows the 1 in 11 throws of 36.
  const [win, near] = play.picks(pieceOn(97), [2, 3]);
  expect(win).toEqual({ face: 3, turns: 1 });
  expectClose(near.turns, 1 + 36 / 11);
  expect(play.face(pieceOn(0), [1, 6])).toBe(1);
  expect(play.picks(pieceOn(16), [4, 4])).toHaveLength(1);
});

it("counts no new turn for a pick that rolls again", () => {
  const rules = { ...CHOICE, dieFaces: 3, againOn: [1, 2, 3], overshoot: "win" };
  const picks = bestPlay(makeBoard(4, 3, [], rules)).picks(pieceOn(4), [1, 3]);
  expectClose(
    picks.map(({ turns }) => turns),
    [1, 1],
  );
});

it("takes the higher of equal faces, unless that would circle for ever", () => {
  // Every throw rolls again, so every way to the finish takes one turn.
  const rules = { ...CHOICE, dieFaces: 3, againOn: [1, 2, 3], overshoot: "bounce" };
  const oneTurn = makeBoard(4, 3, [[11, 2]], rules);
  expect(bestPlay(oneTurn).face(pieceOn(4), [1, 3])).toBe(3);
  expect(analyze(oneTurn, 1)).toMatchObject({ endless: false, turns: { median: 1 } });
});

it("answers for states and throws that have no chance", () => {
  const rules = { ...CHOICE, weights: [1, 1, 1, 1, 1, 0], againOn: [1], three: "back" };
  const play = bestPlay(withRules(classic, rules));
  expect(play.face({ square: 22, run: 1, runFrom: 70 }, [2, 6])).toBe(6);
  expect(bestPlay(withRules(trapped, CHOICE)).picks(pieceOn(48), [1, 2])[0].turns).toBe(Infinity);
});

it("finds a trap that a piece stands on only in the middle of a run", () => {
  // Always a 2, and always again: a turn goes two steps, then back to where it began.
  const rules = { dieFaces: 2, weights: [0, 1], againOn: [2], three: "back" };
  expect(findTraps(makeBoard(4, 2, [], rules))).toEqual([0, 2]);
  expect(findTraps(makeBoard(4, 2, [], { ...rules, three: "pass" }))).toEqual([]);
});

it("finds the traps that a search of the real game does, under Three in a row", () => {
  const reach = (each, square) => {
    const first = { ...opening(each, 1), pieces: [pieceOn(square)] };
    const games = new Map([[keyOf(first.pieces[0]), first]]);
    for (const game of games.values()) {
      for (const { faces } of game.over ? [] : outcomes(each.rules)) {
        for (const { game: next } of faces.flatMap((face) => settled(play(game, faces), face))) {
          if (!games.has(keyOf(next.pieces[0]))) games.set(keyOf(next.pieces[0]), next);
        }
      }
    }
    return [...games.values()];
  };
  const three = fc.constantFrom("pass", "back", "start");
  let withTraps = 0;
  const property = fc.property(anyBoard, three, (any, three) => {
    // Few faces, most of which roll again, make for runs that cannot be finished.
    const dice = { dieFaces: 3, weights: [0, 1, 1], againOn: [2, 3], enterOn: [] };
    const each = withRules(any, { ...dice, three, hit: false });
    const stoodOn = squaresOf(
      reach(each, each.rules.start).flatMap((game) => (game.over ? [] : game.pieces)),
    );
    const traps = stoodOn.filter((square) => !reach(each, square).some(({ over }) => over));
    expect(findTraps(each)).toEqual(traps);
    withTraps += Number(traps.length > 0);
  });
  check(property, 30);
  expect(withTraps).toBeGreaterThan(10);
});

it("gives what is left from each square", () => {
  const left = fromHere(classic);
  expect(left).toHaveLength(100);
  expectClose([left[0].mean, left[99].mean], [analyze(classic, 1).rolls.mean, 6]);
  expect([left[0].fewest, left[79].fewest]).toEqual([7, 1]);
  expect(fromHere(withRules(classic, { dice: 2 }), [97, 99, 100].map(pieceOn))).toEqual([
    { square: 97, mean: null, fewest: 1 },
    { square: 99, mean: null, fewest: null },
    { square: 100, mean: 0, fewest: 0 },
  ]);
});
