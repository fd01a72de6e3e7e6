import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listJumps } from "../../src/core/game/board";
import { applyEdit, editFault, marking, resizing, undoOf } from "../../src/core/table/board-edit";
import { BOARDS } from "../../src/core/table/boards";
import { cellAddress, cellAt, filledCells, gridOf, withCells } from "../../src/core/table/grid";
import { readTable, sharesRows } from "../../src/core/table/read";
import { isAsWritten, writeTable } from "../../src/core/table/write";
import { writeEdit } from "../../src/core/table/write-edit";
import { moveSettings } from "../../src/core/table/write-settings";
import { readXlsxGrid } from "../../src/files/sheet-grid";
import { makeBoard, withRules } from "../odds/boards";
import { grid } from "./sheet";

const classic = BOARDS.classic.setup;
const spell = (writes) =>
  writes.map(({ row, column, value }) => `${cellAddress(row, column)}=${value}`).join(" ");
const written = (text, edit, typed = text) => spell(writeEdit(grid(text), grid(typed), edit));
const move = (old, jump) => ({ remove: [old], add: [jump] });

const LAYOUTS = {
  plain: "From|To / 16|6 / 4|14",
  "no header": "16|6 / 4|14",
  "To first, with notes": "Our board /  / |To|From|Note / |6|16|ouch / |14|4|up we go",
  "a type column": "From|To|Type / 16|6|Serpent / 4|14|Échelle",
  "side by side": "Ladders|||Snakes / From|To||From|To / 4|14||16|6",
  stacked: "Ladders / From|To / 4|14 /  / Snakes / From|To / 16|6",
  heights: "Bottom|Top|Type / 4|14|ladder / 6|16|snake",
  across: "From|16|4 / To|6|14",
  "whole jumps": "16 → 6 / 4 → 14",
  "jumps in words": "snake 16 to 6 / ladder 4 to 14",
  "a total": "From|To / 16|6 / 4|14 / Total|2",
  "a repeated row": "From|To / 16|6 / 4|14 / 16|6",
  "settings beside": "From|To||Size|10x10 / 16|6||Hit|no / 4|14||Dice|1",
  empty: "From|To",
};

describe("an edit on the sheet", () => {
  test.each([
    ["plain", move([16, 6], [16, 2]), "B2=2"],
    ["plain", move([4, 14], [40, 14]), "A3=40"],
    ["plain", { add: [[2, 30]] }, "A4=2 B4=30"],
    ["plain", { remove: [[16, 6]] }, "A2= B2="],
    ["To first, with notes", move([16, 6], [17, 6]), "C4=17"],
    ["a type column", move([16, 6], [16, 60]), "B2=60 C2=Échelle"],
    ["a type column", { add: [[50, 30]] }, "A4=50 B4=30 C4=Serpent"],
    ["side by side", { add: [[2, 30]] }, "A4=2 B4=30"],
    ["side by side", move([16, 6], [16, 60]), "D3= E3= A4=16 B4=60"],
    ["heights", move([16, 6], [16, 2]), "A3=2"],
    ["across", { add: [[2, 30]] }, "D1=2 D2=30"],
    ["whole jumps", move([16, 6], [16, 2]), "A1=16 → 2"],
    ["jumps in words", { add: [[50, 30]] }, "A3=snake 50 to 30"],
    ["a repeated row", move([16, 6], [16, 2]), "B2=2 B4=2"],
    ["empty", { add: [[2, 30]] }, "A2=2 B2=30"],
  ])("%s: %j writes %s", (layout, edit, cells) => {
    expect(written(LAYOUTS[layout], edit)).toBe(cells);
  });

  test.each(Object.keys(LAYOUTS))(
    "any run of edits is read back, and spares other cells: %s",
    (layout) => {
      const square = fc.integer({ min: 1, max: 99 });
      const step = fc.tuple(
        fc.constantFrom("add", "add", "from", "to", "remove"),
        fc.nat(),
        square,
        square,
      );
      const isOthers = ({ value }) => /Our|ouch|we go|Note|Size|10x10|Total/.test(String(value));
      fc.assert(
        fc.property(fc.array(step, { minLength: 6, maxLength: 10 }), (steps) => {
          let sheet = grid(LAYOUTS[layout]);
          const others = filledCells(sheet).filter(isOthers);
          for (const [kind, pick, one, other] of steps) {
            const { setup, jumps } = readTable(sheet);
            const old = jumps[pick % jumps.length];
            const edits = old && {
              from: move(old, [one, old[1]]),
              to: move(old, [old[0], one]),
              remove: { remove: [old] },
            };
            const edit = edits?.[kind] ?? { add: [[one, other]] };
            if (editFault(setup, edit)) continue;
            sheet = withCells(sheet, writeEdit(sheet, sheet, edit));
            expect(readTable(sheet).setup).toEqual(applyEdit(setup, edit));
          }
          expect(filledCells(sheet)).toEqual(expect.arrayContaining(others));
        }),
        { seed: 3, numRuns: 25 },
      );
    },
  );

  test("a formula is named and left, but the jump's other end can move", () => {
    const typed = "From|To / =4*4|6 / 4|14";
    expect(() => written(LAYOUTS.plain, move([16, 6], [17, 6]), typed)).toThrow(
      "Cell A2 is a formula",
    );
    expect(() => written(LAYOUTS.plain, { remove: [[16, 6]] }, typed)).toThrow(
      "Cell A2 is a formula",
    );
    expect(written(LAYOUTS.plain, move([16, 6], [16, 2]), typed)).toBe("B2=2");
  });

  test("a removed jump goes back beside its note, which no other jump inherits", () => {
    const vacated = new Map();
    const apply = (sheet, edit) => withCells(sheet, writeEdit(sheet, sheet, edit, vacated));
    const before = grid(LAYOUTS["To first, with notes"]);
    const without = apply(before, { remove: [[4, 14]] });
    expect(spell(writeEdit(without, without, { add: [[2, 30]] }, vacated))).toBe("C6=2 B6=30");
    expect(filledCells(apply(without, { add: [[4, 14]] }))).toEqual(filledCells(before));
  });

  test("an edit of a jump that someone has changed is refused", () => {
    expect(() => written(LAYOUTS.plain, move([16, 7], [16, 2]))).toThrow("changed meanwhile");
  });

  test.each(["Maya’s 🐍", "Size", "4", "To", "=1+1", "Size: 8x8", "ladder"])(
    "a board can be called %s",
    (name) => {
      const sheet = gridOf(writeTable(classic));
      const named = withCells(sheet, writeEdit(sheet, sheet, { name }));
      expect(readTable(named)).toMatchObject({ setup: applyEdit(classic, { name }), notes: [] });
      expect(readTable(gridOf(writeTable(readTable(named).setup))).setup.board.name).toBe(name);
      expect(isAsWritten(named)).toBe(false);
    },
  );
});

describe("an edit", () => {
  const marked = { ...classic, rules: { ...classic.rules, miss: [5], bonus: [90] } };

  test.each([
    [{ add: [[100, 3]] }, "won on 100"],
    [{ add: [[16, 3]] }, "already starts on 16"],
    [move([16, 6], [16, 16]), "a square each"],
    [{ add: [[5, 30]] }, "slides from 5"],
    [marking(marked, "miss", 16), "slides from 16"],
    [marking(marked, "bonus", 100), "won on 100"],
    [resizing(marked, { columns: 2, rows: 2 }), "larger board"],
  ])("%j is refused", (edit, why) => expect(editFault(marked, edit)).toContain(why));

  test("that makes a loop is refused under Chain", () => {
    expect(editFault(makeBoard(6, 5, [[3, 9]], { chain: true }), { add: [[9, 3]] })).toContain(
      "for ever",
    );
  });

  test.each([
    move([16, 6], [17, 6]),
    marking(marked, "bonus", 5),
    marking(marked, "ask", 16),
    resizing(marked, { columns: 8, rows: 8 }),
    { name: "Ours" },
  ])("%j can be undone, on the sheet too", (edit) => {
    const after = applyEdit(marked, edit);
    expect(after).not.toEqual(marked);
    let sheet = gridOf(writeTable(marked));
    for (const [step, wanted] of [
      [edit, after],
      [undoOf(marked, edit), marked],
    ]) {
      sheet = withCells(sheet, writeEdit(sheet, sheet, step));
      expect(readTable(sheet).setup).toEqual(wanted);
    }
  });
});

describe("the settings", () => {
  const own = {
    ...withRules(
      makeBoard(12, 12, [
        [3, 140],
        [130, 7],
        [50, 20],
      ]),
      { hit: true, miss: [9] },
    ),
    offset: 2,
    theme: "viper",
  };

  test("stay when any jump's row is deleted", () => {
    const { rows } = gridOf(writeTable(own));
    expect(rows[0].slice(0, 2)).toEqual(["From", "To"]);
    listJumps(own.board).forEach((jump, index) => {
      expect(rows[index + 1]).toEqual(jump);
      const { setup } = readTable({ top: 0, left: 0, rows: rows.toSpliced(index + 1, 1) });
      expect(setup).toEqual(applyEdit(own, { remove: [jump] }));
    });
  });

  test("are each found when mistyped", () => {
    const sheet = gridOf(writeTable(own));
    for (const address of Object.values(readTable(sheet).settingCells)) {
      const spoilt = filledCells(sheet).map((cell) =>
        cellAddress(cell.row, cell.column) === address ? { ...cell, value: "oops" } : cell,
      );
      expect(readTable(gridOf(spoilt)).problems.map(({ cells }) => cells[0])).toEqual([address]);
    }
  });

  test("of a released workbook move to the top row, and nothing else of it is left", () => {
    const old = readXlsxGrid(readFileSync("test/storage/version-1.xlsx"), "UpDown");
    expect(sharesRows(readTable(old))).toBe(true);
    const moved = withCells(old, moveSettings(old, old));
    expect(readTable(moved).setup).toEqual(readTable(old).setup);
    expect(filledCells(moved).filter(({ row, column }) => row > 0 && column > 1)).toEqual([]);
  });

  test("move with their formulas, and round the user's notes", () => {
    const text = "From|To / 16|6||Die faces|8||mine / 4|14||Hit: yes";
    const [old, typed] = [grid(text), grid(text.replace("|8|", "|=4+4|"))];
    const writes = moveSettings(old, typed);
    expect(writes.filter(({ isFormula }) => isFormula).map(({ value }) => value)).toEqual(["=4+4"]);
    const moved = withCells(
      old,
      writes.map((write) => (write.isFormula ? { ...write, value: 8 } : write)),
    );
    expect(readTable(moved).setup).toEqual(readTable(old).setup);
    expect([sharesRows(readTable(moved)), cellAt(moved, { row: 1, column: 6 })]).toEqual([
      false,
      "mine",
    ]);
  });
});
