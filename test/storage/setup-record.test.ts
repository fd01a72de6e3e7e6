import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_RULES, OVERSHOOTS } from "../../src/core/game/rules";
import { parseSetupRecord, type SetupRecord } from "../../src/core/storage/setup-record";
import { gridOf } from "../../src/core/table/grid";
import { readTable } from "../../src/core/table/read";
import { writeTable } from "../../src/core/table/write";

const PLAIN: SetupRecord = {
  columns: 4,
  rows: 3,
  jumps: [],
  rules: DEFAULT_RULES,
  offset: 1,
  theme: "jungle",
};

const mostly = <T>(usual: fc.Arbitrary<T>, ...odd: T[]) =>
  fc.oneof({ weight: 15, arbitrary: usual }, fc.constantFrom(...odd));

const records = fc
  .record({
    columns: fc.integer({ min: 2, max: 4 }),
    rows: fc.integer({ min: 2, max: 4 }),
    dieFaces: fc.integer({ min: 2, max: 5 }),
  })
  .chain(({ columns, rows, dieFaces }) => {
    const square = mostly(
      fc.integer({ min: 1, max: columns * rows }),
      0,
      -1,
      2.5,
      columns * rows + 1,
    );
    const face = mostly(fc.integer({ min: 1, max: dieFaces }), 0, 1.5, dieFaces + 1);
    const trigger = fc.oneof(
      { weight: 4, arbitrary: fc.constant([]) },
      { weight: 3, arbitrary: fc.array(face, { maxLength: 3 }) },
      fc.constant("doubles" as const),
    );
    const weight = mostly(fc.constantFrom(0, 0, 1, 2.5, 1e-9, 1e30), -1, Infinity);
    const weights = mostly(
      fc.array(weight, { minLength: dieFaces, maxLength: dieFaces }),
      [1],
      [1, 1, 1],
    );
    const jumps = fc.array(fc.tuple(square, square), { maxLength: 4 });
    const thereAndBack = fc.tuple(square, square).map(([a, b]) => [
      [a, b],
      [b, a],
    ]);
    return fc
      .record({
        jumps: fc.oneof({ weight: 5, arbitrary: jumps }, thereAndBack),
        rules: fc.record({
          dieFaces: fc.constant(dieFaces),
          dice: fc.constantFrom(1, 2),
          weights: fc.oneof(fc.constant(null), weights),
          start: fc.constantFrom(0, 1),
          enterOn: trigger,
          overshoot: fc.constantFrom(...OVERSHOOTS),
          againOn: trigger,
          hit: fc.boolean(),
          chain: fc.boolean(),
        }),
      })
      .map(({ jumps, rules }) => ({
        ...PLAIN,
        columns,
        rows,
        jumps,
        rules: { ...DEFAULT_RULES, ...rules },
      }));
  });

test("a save may hold just the set-ups that an UpDown sheet may", () => {
  const counts = { accepted: 0, refused: 0 };
  const agrees = fc.property(records, (record) => {
    const { columns, rows, jumps, ...rest } = record;
    const setup = { ...rest, board: { columns, rows, jumps: new Map(jumps) } };
    const isSound = readTable(gridOf(writeTable(setup))).setup !== null;
    counts[isSound ? "accepted" : "refused"]++;
    expect(parseSetupRecord(record)).toEqual(isSound ? setup : null);
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(150);
});

// On a sheet these read as a fair die and as square 3, but play would use them as they are.
test.each([
  ["no weights", { rules: { ...DEFAULT_RULES, weights: [] } }],
  ["a jump to nearly a square", { jumps: [[2, 3.0000000000000004]] }],
])("a set-up with %s is refused", (_, change) => {
  expect(parseSetupRecord({ ...PLAIN, ...change })).toBeNull();
});
