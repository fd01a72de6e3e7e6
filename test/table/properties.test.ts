import fc from "fast-check";
import { expect, test } from "vitest";
import { listJumps } from "../../src/core/game/board";
import { ASK_WAYS, MOVE_BYS, OVERSHOOTS, THREES } from "../../src/core/game/rules";
import { THEMES } from "../../src/core/game/setup";
import { findTraps } from "../../src/core/game/traps";
import { findClashes } from "../../src/core/table/check-settings";
import { findFault } from "../../src/core/table/check-setup";
import { cellAddress, cellAt, filledCells, gridOf, parseAddress } from "../../src/core/table/grid";
import { findSettings } from "../../src/core/table/find-settings";
import { readTable } from "../../src/core/table/read";
import { setupOf } from "../../src/core/table/settings";
import { SheetTokens } from "../../src/core/table/tokens";
import { writeTable, isAsWritten } from "../../src/core/table/write";
import { writeSettings } from "../../src/core/table/write-settings";

const runs = (numRuns) => ({ seed: 20, numRuns });
const between = (min, max) => fc.integer({ min, max });

const anySettings = between(2, 20)
  .chain((dieFaces) => {
    const trigger = fc.oneof(
      fc.constantFrom([], "doubles"),
      fc.uniqueArray(between(1, dieFaces), { maxLength: 3 }),
    );
    const weight = fc.oneof(fc.nat(5), fc.double({ min: 0, max: 1e300, noNaN: true }));
    return fc.record(
      {
        size: fc.record(
          { columns: between(2, 40), rows: between(2, 40) },
          { noNullPrototype: true },
        ),
        dieFaces: fc.constant(dieFaces),
        dice: fc.constantFrom(1, 1, 2),
        weights: fc.option(fc.array(weight, { minLength: dieFaces, maxLength: dieFaces }), {
          freq: 2,
        }),
        start: between(0, 1),
        enterOn: trigger,
        overshoot: fc.constantFrom(...OVERSHOOTS),
        againOn: trigger,
        hit: fc.boolean(),
        chain: fc.boolean(),
        offset: between(0, 20),
        theme: fc.constantFrom(...THEMES),
        ask: fc.oneof(fc.constantFrom(...ASK_WAYS), fc.subarray([1, 2, 3, 4], { minLength: 1 })),
        right: fc.oneof(fc.constant(75), between(2, 100)),
        three: fc.constantFrom("none", "none", "none", ...THREES),
        miss: fc.subarray([2, 9]),
        bonus: fc.subarray([3, 7]),
        moveBy: fc.constantFrom("total", ...MOVE_BYS),
      },
      { noNullPrototype: true },
    );
  })
  .filter((settings) => findClashes(settings).length === 0);

const anySetup = anySettings.chain((settings) => {
  const last = settings.size.columns * settings.size.rows;
  const jump = fc.tuple(between(1, last - 1), between(1, last)).filter(([from, to]) => from !== to);
  return fc.uniqueArray(jump, { selector: ([from]) => from, maxLength: 30 }).map((jumps) => {
    // Under Chain, jumps that follow one another all go up, so that none makes a loop.
    const starts = new Set(jumps.map(([from]) => from));
    const sound = jumps.filter(([from, to]) => !settings.chain || to > from || !starts.has(to));
    const rests = [...settings.miss, ...settings.bonus];
    return setupOf(
      settings,
      sound.filter(([from]) => !rests.includes(from)),
    );
  });
});

const WORDS = `From To Start End Bottom Top Head Tail Ladders snake Total Length No. Size Dice Hit
  Offset Theme 8x8 yes doubles 1O 4a six → Size:3x3 __proto__`.split(/\s+/);

const anyCell = fc.oneof(
  { weight: 5, arbitrary: fc.constant("") },
  { weight: 8, arbitrary: between(1, 99) },
  { weight: 4, arbitrary: fc.constantFrom(...WORDS) },
  fc.oneof(
    fc.double(),
    fc.string({ unit: "binary" }),
    fc.boolean(),
    fc.record({ odd: fc.constantFrom("date", "error"), shown: fc.string() }),
  ),
);

const anyGrid = fc.record({
  top: fc.nat(3),
  left: fc.nat(3),
  rows: fc.array(fc.array(anyCell, { maxLength: 7 }), { maxLength: 8 }),
});

test("any set-up is read back from its cells unchanged", () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const reading = readTable(gridOf(writeTable(setup)));
      expect(reading.setup).toEqual(setup);
      expect(reading.columns).toEqual({ from: 0, to: 1 });
      expect(reading.problems.length > 0).toBe(findTraps(setup).length > 0);
      expect(reading.notes.filter(({ cells }) => cells.length > 0)).toEqual([]);
    }),
    runs(100),
  );
});

test("a sheet is as UpDown wrote it until a remark is added", () => {
  fc.assert(
    fc.property(anySetup, between(1, 20), fc.constantFrom(0, 2, 3, 5, 6), (setup, row, column) => {
      const remark = { row, column, value: "for class 5B" };
      expect(isAsWritten(gridOf(writeTable(setup)))).toBe(true);
      expect(isAsWritten(gridOf([...writeTable(setup), remark]))).toBe(false);
    }),
    runs(100),
  );
});

test("a change of size or rules has a fault just when a sheet would have an error", () => {
  let faults = 0;
  fc.assert(
    fc.property(anySetup, anySetup, fc.boolean(), (one, other, isResized) => {
      const { columns, rows } = other.board;
      const setup = isResized
        ? { ...one, board: { ...one.board, columns, rows } }
        : { ...one, rules: other.rules };
      const hasError = readTable(gridOf(writeTable(setup))).setup === null;
      expect(findFault(setup) !== undefined).toBe(hasError);
      faults += Number(hasError);
    }),
    runs(200),
  );
  expect(faults).toBeGreaterThan(20);
});

test("any grid gives a board or problems, never a throw", () => {
  fc.assert(
    fc.property(anyGrid, (grid) => {
      const { setup, problems, jumps } = readTable(grid);
      expect(setup === null).toBe(problems.some(({ kind }) => kind === "error"));
      if (setup) expect(listJumps(setup.board)).toEqual(jumps);
      for (const { message, cells } of problems) {
        expect(message).not.toMatch(/undefined|\[object/);
        cells.forEach(parseAddress);
      }
    }),
    runs(2_000),
  );
});

test("among any other cells, a row under From and To is a jump or is spoken of", () => {
  const row = fc.tuple(between(1, 99), between(1, 99), fc.constant(""), anyCell, anyCell);
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 8 }), (rows) => {
      const { jumps, problems } = readTable({ top: 0, left: 0, rows: [["From", "To"], ...rows] });
      if (problems.some(({ kind }) => kind === "error")) return;
      for (const [from, to] of rows) expect(jumps).toContainEqual([from, to]);
    }),
    runs(600),
  );
});

test("settings written into any grid overwrite only the values of their labels", () => {
  fc.assert(
    fc.property(anyGrid, anySettings, (grid, settings) => {
      const before = readTable(grid);
      const values = findSettings(SheetTokens.of(filledCells(grid)));
      const writes = writeSettings(grid, setupOf(settings, []));
      const overwritten = writes.filter((write) => cellAt(grid, write) !== "");
      for (const { row, column } of overwritten)
        expect(values).toContainEqual(expect.objectContaining({ row, column }));
      if (before.setup) {
        expect(readTable(gridOf([...filledCells(grid), ...writes])).settings).toEqual(settings);
      }
    }),
    runs(300),
  );
});

test("an address is parsed back to its cell", () => {
  expect([cellAddress(0, 25), cellAddress(10, 26), cellAddress(0, 16_383)]).toEqual([
    "Z1",
    "AA11",
    "XFD1",
  ]);
  fc.assert(
    fc.property(fc.nat(1_048_575), fc.nat(16_383), (row, column) => {
      expect(parseAddress(cellAddress(row, column))).toEqual({ row, column });
    }),
    runs(100),
  );
});
