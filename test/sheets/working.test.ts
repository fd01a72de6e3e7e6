import { describe, expect, it } from "vitest";
import { plainSheet } from "../../src/core/sheets/plain-sheet";
import { workingPlan } from "../../src/core/sheets/working";
import { findWorkingSource } from "../../src/core/sheets/working-source";
import { gridOf } from "../../src/core/table/grid";
import { writeTable } from "../../src/core/table/write";
import { replaceTable } from "../../src/hosts/excel/table/replace-table";
import { classic, little, openClassroom } from "../classroom/workbook";
import { makeBoard, withRules } from "../odds/boards";

const source = (rows) => findWorkingSource({ top: 0, left: 0, rows }, "UpDown").source;

describe("the working", () => {
  it("reads From and To wherever they are", () => {
    const rows = [["Our board"], ["Note", "To", "From"], ["up", " 14 ", "4"], ["down", 6, 16]];
    expect(source(rows)).toEqual({ sheet: "UpDown", from: 2, to: 1, settings: [] });
  });

  it.each([
    [
      [
        ["From", "To"],
        [4, 140],
      ],
      /Fix the UpDown sheet/,
    ],
    [
      [
        ["From", "To"],
        ["٤", 14],
      ],
      /cannot read “٤” in A2/,
    ],
    [
      [
        ["From", "To"],
        [4, "014"],
      ],
      /cannot read “014” in B2/,
    ],
    [
      [
        ["Ladders", "", "", "Snakes"],
        ["From", "To", "", "From", "To"],
        [4, 14, "", 16, 6],
      ],
      /one From column and one To column/,
    ],
  ])("refuses %j", (rows, message) => {
    expect(() => source(rows)).toThrow(message);
  });

  it("refuses more than 100 squares", () => {
    const grid = gridOf(writeTable({ ...classic, ...makeBoard(11, 10) }));
    expect(() => findWorkingSource(grid, "UpDown")).toThrow(/up to 100 squares.*has 110/);
  });

  it("states its rules, and uses only functions that Excel 2019 has", () => {
    const rules = { dice: 2, chain: true, overshoot: "bounce", enterOn: [1], againOn: "doubles" };
    const contents = plainSheet(workingPlan(withRules(little, rules))).cells.map(
      (cell) => cell.content,
    );
    expect(contents).toEqual(
      expect.arrayContaining([
        "Two fair dice with 6 faces.",
        "Start off the board, and enter on 1.",
        "A roll that goes past the last square bounces back.",
        "A jump that ends on another takes that too.",
        "Roll again on doubles.",
      ]),
    );
    const called = contents.flatMap(({ formula = "" }) => formula.match(/[A-Z]+(?=\()/g) ?? []);
    expect([...new Set(called)].sort().join(" ")).toBe(
      "ABS COUNTIF IF IFERROR INDEX ISERROR MATCH MAX MINVERSE MMULT ROW SIGN SUBSTITUTE SUM SUMPRODUCT TRIM VALUE",
    );
  });

  it("is written anew for a smaller board, and the old one keeps its note", async () => {
    const { book, table, host } = await openClassroom();
    await table.readOrCreate(classic);
    await book.showWorking(table);
    host.user.type("UpDown working", "K1", "Homework");
    expect(await book.showWorking(table)).toEqual({ name: "UpDown working", isNew: false });
    const old = host.values("UpDown working");
    await replaceTable(table, undefined, async () => ({ setup: little }));
    const { name } = await book.showWorking(table);

    expect(host.values("UpDown working")).toEqual(old);
    const cells = host
      .values(name)
      .flat()
      .filter((value) => value !== "");
    // With the warning that a plan without settings lacks.
    expect(cells).toHaveLength(plainSheet(workingPlan(little)).cells.length + 1);
  });
});
