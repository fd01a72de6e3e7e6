import fc from "fast-check";
import { DEFAULT_RULES, OVERSHOOTS, THREES } from "../../src/core/game/rules";
import { pieceOn } from "../../src/core/game/piece-state";
import { tabulateMoves } from "../../src/core/game/reach";
import { findTraps } from "../../src/core/game/traps";
import { BOARDS } from "../../src/core/table/boards";

export const classic = BOARDS.classic.setup;

export function makeBoard(columns, rows, jumps = [], rules = {}) {
  return { board: { columns, rows, jumps: new Map(jumps) }, rules: { ...DEFAULT_RULES, ...rules } };
}

export function withRules({ board, rules }, changes) {
  return { board, rules: { ...rules, ...changes } };
}

/** Jumps from `count` squares in a row, all to one square. */
export function wall(first, count, to) {
  return Array.from({ length: count }, (_, n) => [first + n, to]);
}

/** Small boards with no questions, house rules or picks. Some have traps. */
export const plainBoard = fc
  .record({
    columns: fc.integer({ min: 4, max: 6 }),
    rows: fc.integer({ min: 3, max: 5 }),
    ends: fc.array(fc.tuple(fc.nat(999), fc.nat(999)), { maxLength: 8 }),
    dieFaces: fc.integer({ min: 2, max: 6 }),
    dice: fc.constantFrom(1, 1, 2),
    weights: fc.option(fc.array(fc.nat(4), { minLength: 5, maxLength: 5 }), { freq: 2 }),
    start: fc.constantFrom(0, 1),
    enterOn: fc.constantFrom([], [1], [1, 2]),
    againOn: fc.constantFrom([], [1], [2], [1, 2], "doubles"),
    overshoot: fc.constantFrom(...OVERSHOOTS),
    hit: fc.boolean(),
    chain: fc.boolean(),
  })
  .map(({ columns, rows, ends, ...rules }) => {
    const last = columns * rows;
    const jumps = new Map();
    for (const [a, b] of ends) {
      const [from, to] = [1 + (a % (last - 1)), 1 + (b % last)];
      // A jump that ends where none starts yet cannot close a loop.
      if (from !== to && !jumps.has(to)) jumps.set(from, to);
    }
    return makeBoard(columns, rows, jumps, {
      ...rules,
      weights: rules.weights && [1, ...rules.weights].slice(0, rules.dieFaces),
      enterOn: rules.start === 0 ? rules.enterOn : [],
      againOn: rules.againOn === "doubles" && rules.dice === 1 ? [] : rules.againOn,
    });
  });

const someSquares = fc.array(fc.nat(999), { maxLength: 3 });

/** Small boards under every kind of rule. Some have traps. */
export const anyBoard = fc
  .record({
    plain: plainBoard,
    ask: fc.oneof(fc.constantFrom("never", "never", "every", "jumps"), someSquares),
    right: fc.constantFrom(50, 75, 100),
    three: fc.constantFrom("none", ...THREES),
    miss: someSquares,
    bonus: someSquares,
    moveBy: fc.constantFrom("total", "either", "either"),
  })
  .map(({ plain, ask, right, three, moveBy, ...lists }) => {
    const { board, rules } = plain;
    const last = board.columns * board.rows;
    const squares = (list) => [...new Set(list.map((n) => 1 + (n % last)))].sort((a, b) => a - b);
    const isFree = (square) => square < last && !board.jumps.has(square);
    const miss = squares(lists.miss).filter(isFree);
    return withRules(plain, {
      ask: typeof ask === "string" ? ask : ask.length > 0 ? squares(ask) : "never",
      right,
      three: rules.againOn.length > 0 ? three : "none",
      miss,
      bonus: squares(lists.bonus).filter((square) => isFree(square) && !miss.includes(square)),
      moveBy: rules.dice === 2 ? moveBy : "total",
    });
  });

const isPlayable = (each) => findTraps(each).length === 0;

export const playableBoard = anyBoard.filter(isPlayable);
/** Small enough to follow two pieces every way. */
export const tinyBoard = playableBoard.filter((each) => {
  const { size, throws, answers } = tabulateMoves(each, [pieceOn(each.rules.start)]);
  return size ** 2 * throws.length * answers.length < 6000;
});
export const playablePlainBoard = plainBoard.filter(isPlayable);

export function check(property, numRuns) {
  fc.assert(property, { seed: 20, numRuns });
}

/** Whoever rolls a 1 gets away. If neither of two players does, they hit each other for ever. */
export const sometimesDeadlocked = makeBoard(5, 5, [[1, 21], ...wall(2, 6, 12)], { hit: true });
export const alwaysDeadlocked = makeBoard(5, 5, wall(2, 6, 12), { start: 1, hit: true });
export const trapped = makeBoard(10, 10, wall(50, 6, 1));

/** Only an unbroken run of 2s, from square 1 to the last, wins. The side must be odd. */
export function runOfTwos(side) {
  const evens = Array.from({ length: (side * side - 1) / 2 }, (_, n) => [2 * n + 2, 1]);
  return makeBoard(side, side, evens, { dieFaces: 2, start: 1 });
}
