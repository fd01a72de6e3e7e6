import { describe, expect, it, test } from "vitest";
import { isLadder, lastSquare } from "../../src/core/game/board";
import { seededRandom } from "../../src/core/game/random";
import { DEFAULT_RULES, RULE_SETS } from "../../src/core/game/rules";
import { getrowcol } from "../../src/core/game/squares";
import { analyze } from "../../src/core/odds/analyze";
import { designBoard, randomBoard } from "../../src/core/odds/design";
import { findFlaws } from "../../src/core/odds/fun";

const TEN = { columns: 10, rows: 10 };

function expectTidy(board) {
  const ends = [...board.jumps].flat();
  expect(new Set(ends).size).toBe(ends.length);
  expect(ends.filter((end) => end <= 1 || end > lastSquare(board))).toEqual([]);
  expect(board.jumps.has(lastSquare(board))).toBe(false);
  for (const jump of board.jumps) {
    const [a, b] = jump.map((square) => getrowcol(square, board));
    expect(Math.abs(a.column - b.column) / Math.abs(a.row - b.row)).toBeLessThanOrEqual(1.5);
  }
}

function crossings(board) {
  const lines = [...board.jumps].map((jump) => jump.map((square) => getrowcol(square, board)));
  const side = ([a, b], c) =>
    (b.row - a.row) * (c.column - a.column) - (b.column - a.column) * (c.row - a.row);
  const parts = (one, other) => side(one, other[0]) * side(one, other[1]) < 0;
  return lines.flatMap((one, n) =>
    lines.slice(0, n).filter((other) => parts(one, other) && parts(other, one)),
  ).length;
}

/** Worked out apart from the search's own measures. */
function expectFun(board, rules) {
  const { mean, min } = analyze({ board, rules }, 1).rolls;
  expect(min).toBeGreaterThanOrEqual(mean / 4);
  const starts = [...board.jumps.keys()].map((square) => getrowcol(square, board));
  for (const [at, a] of starts.entries()) {
    for (const b of starts.slice(0, at))
      expect(Math.abs(a.row - b.row) + Math.abs(a.column - b.column)).toBeGreaterThan(1);
  }
  for (const ladders of [true, false]) {
    const kind = [...board.jumps].filter((jump) => isLadder(jump) === ladders);
    const halves = new Set(kind.map(([from]) => from > lastSquare(board) / 2));
    expect(halves.size).toBe(Math.min(2, kind.length));
  }
}

test.each([
  [[[3, 100]], ["shortcut"]],
  [
    [
      [10, 30],
      [11, 29],
      [60, 62],
      [70, 50],
      [40, 21],
    ],
    ["neighbours"],
  ],
  [
    [
      [2, 22],
      [19, 30],
    ],
    ["neighbours", "bunched"],
  ],
])("the flaws of %j are %j", (jumps, flaws) => {
  expect(findFlaws({ board: { ...TEN, jumps: new Map(jumps) }, rules: DEFAULT_RULES })).toEqual(
    flaws,
  );
});

describe("a random board", () => {
  it.each([
    [2, 2, { dieFaces: 2, dice: 2 }],
    [3, 2, {}],
    [6, 5, {}],
    [40, 2, {}],
    [2, 40, {}],
    [40, 40, {}],
    [10, 10, RULE_SETS["viper-buzz"]],
    [10, 10, { dice: 2 }],
    [10, 10, { weights: [0, 1, 0, 1, 0, 1] }],
  ])("is tidy and playable on %i × %i under %j", (columns, rows, changes) => {
    const rules = { ...DEFAULT_RULES, ...changes };
    const board = randomBoard({ columns, rows }, rules, seededRandom(columns));
    expect(board.jumps.size).toBeGreaterThan(0);
    expectTidy(board);
    expect(analyze({ board, rules }, 1)).toMatchObject({ traps: [], endless: false });
  });

  it("differs with each seed, has few crossings, and reaches every quarter of the board", () => {
    const boards = [1, 2, 3, 4, 5, 6].map((seed) =>
      randomBoard(TEN, DEFAULT_RULES, seededRandom(seed)),
    );
    expect(new Set(boards.map((board) => String([...board.jumps]))).size).toBe(6);
    for (const board of boards) {
      expect(crossings(board)).toBeLessThanOrEqual(2);
      expectFun(board, DEFAULT_RULES);
      const cells = [...board.jumps].flat().map((square) => getrowcol(square, TEN, 0));
      expect(new Set(cells.map(({ row, column }) => `${row > 5} ${column > 5}`)).size).toBe(4);
    }
  });
});

describe("a designed board", () => {
  const design = (rolls, ladders, snakes, changes = {}, size = TEN) =>
    designBoard(
      size,
      { ...DEFAULT_RULES, ...changes },
      { rolls, ladders, snakes },
      seededRandom(1),
    );

  it.each([
    [20, 6, 6, {}],
    [100, 8, 8, {}],
    [25, 5, 0, {}],
    [16, 6, 6, { dice: 2, overshoot: "win" }],
    [30, 6, 6, { dice: 2 }],
  ])(
    "takes about %i rolls with %i ladders and %i snakes under %j",
    (rolls, ladders, snakes, changes) => {
      const { kind, board, meanRolls, flaws } = design(rolls, ladders, snakes, changes);
      // A quarter of these means is about the shortest game with no ladder at all, or more.
      expect(flaws).toEqual(rolls >= 30 ? ["shortcut"] : []);
      if (flaws.length === 0) expectFun(board, { ...DEFAULT_RULES, ...changes });
      expect(kind).toBe("found");
      expect(analyze({ board, rules: { ...DEFAULT_RULES, ...changes } }, 1).rolls.mean).toBe(
        meanRolls,
      );
      expect(Math.abs(meanRolls / rolls - 1)).toBeLessThanOrEqual(0.02);
      expect([[...board.jumps].filter(isLadder).length, board.jumps.size]).toEqual([
        ladders,
        ladders + snakes,
      ]);
      expectTidy(board);
      expect(crossings(board)).toBeLessThanOrEqual(3);
    },
  );

  it("says how near it came", () => {
    expect(design(20, 0, 0)).toMatchObject({
      kind: "nearest",
      meanRolls: expect.closeTo(33.333, 2),
    });
  });

  it.each([
    ["a length from 1 to 100,000 rolls", NaN, 6, 6],
    ["a length from 1 to 100,000 rolls", 1e9, 6, 6],
    ["whole numbers", 20, 1.5, 6],
    ["whole numbers", 20, 6, -1],
    ["no room for 1,000,000 ladders", 20, 1e6, 6],
    ["no room for 49 ladders", 20, 49, 0],
    ["gets stuck on 15", 20, 1, 0, { dice: 2 }, { columns: 4, rows: 4 }],
  ])("explains the impossible: %s", (message, ...wish) => {
    expect(design(...wish)).toEqual({
      kind: "impossible",
      message: expect.stringContaining(message),
    });
  });
});
