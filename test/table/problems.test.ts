import { describe, expect, test } from "vitest";
import { readTable } from "../../src/core/table/read";
import { firstCells, read } from "./sheet";

describe("errors", () => {
  test("are all reported at once, each with its cell and its fix", () => {
    const { problems, setup, jumps } = read(
      "From|To / 4|14 / 9 / 16|six / 28|101 / 30|30 / 4|20 / 100|2 / 41.5|60 / 0|5 / |7",
    );
    expect(problems.map(({ cells, message }) => `${cells}: ${message}`)).toEqual([
      "B3: This jump has only one end. Type a whole number from 1 to 100 here, or clear the other end.",
      "B4: “six” is not a square's number. Type a whole number from 1 to 100.",
      "B5: Square 101 is off this 10 × 10 board. Type a whole number from 1 to 100, or raise Size.",
      "A6: This jump goes from 30 to 30, so nowhere. Change one end.",
      "A7: Square 4 leads to 20 here, but to 14 in A2. Keep one of the two.",
      "A8: 100 is the last square, where the game is won, so no jump can start there. Choose another square.",
      "A9: 41.5 is not a whole number. Type a whole number from 1 to 100.",
      "A10: Square 0 is off this 10 × 10 board. Type a whole number from 1 to 100.",
      "A11: This jump has only one end. Type a whole number from 1 to 100 here, or clear the other end.",
    ]);
    expect(setup).toBeNull();
    expect(jumps).toEqual([[4, 14]]);
  });

  test("a date, an error value, TRUE and an uncomputed formula are no squares", () => {
    const rows = [
      [{ odd: "date", shown: "3 Sep" }, 14],
      [9, { odd: "error", shown: "#REF!" }],
      [true, 6],
      [28, { odd: "error", shown: "=A4+5" }],
    ];
    const messages = readTable({ top: 0, left: 0, rows }).problems.map(({ message }) => message);
    expect(messages).toEqual([
      expect.stringContaining("a date (3 Sep)"),
      expect.stringContaining("the error #REF!"),
      expect.stringContaining("“true” is not a square"),
      expect.stringContaining("has no result yet"),
    ]);
  });

  test("a loop is one only under Chain", () => {
    const table = "From|To / 2|10 / 10|30 / 30|20 / 20|10";
    expect(read(table).problems).toEqual([]);
    expect(read(table, { chain: true }).problems).toMatchObject([
      { cells: ["A3", "A4", "A5"], message: expect.stringContaining("10 → 30 → 20 → 10") },
    ]);
  });

  test.each([
    [5_000, []],
    [5_001, ["A5002"]],
    [200_000, [undefined]],
  ])("%i rows", (count, cells) => {
    const rows = [["From", "To"], ...Array(count).fill([4, 14])];
    const { problems } = readTable({ top: 0, left: 0, rows });
    expect(firstCells(problems)).toEqual(cells);
    for (const { message } of problems) expect(message).toContain("5,000 rows");
  });

  test("a long or unprintable text is quoted short and clean", () => {
    const [{ message }] = read(`From|To / 4|\u001b[31m${"x".repeat(30_000)}`).problems;
    expect(message).toMatch(/^“\[31mx+…” is not/);
    expect(message.length).toBeLessThan(120);
  });
});

describe("traps are explained by their cause", () => {
  const wall = "From|To / 50|2 / 51|3 / 52|4 / 53|5 / 54|6 / 55|7";

  test.each([
    [
      wall,
      {},
      ["A2", "A3", "A4", "A5", "A6", "A7"],
      "Six snakes in a row on 50 to 55 block the way, so a piece on squares 0 to 49 can never finish. Move or remove one of them.",
    ],
    [
      "From|To||Dice|2 / 4|14||Overshoot|stay",
      {},
      ["E2", "E1"],
      "Two dice cannot roll the 1 needed on 99, so a piece on square 99 can never finish. Set Overshoot to bounce or win, or change the dice.",
    ],
    [
      "From|To||Enter on|6 / |||Die weights|1 1 1 1 1 0",
      {},
      ["E1", "E2"],
      "The die is weighted never to show 6, so a piece on 0, the start, can never finish. Change Enter on or Die weights.",
    ],
    [
      "From|To / 3|1",
      { weights: [1, 0, 0, 0, 0, 0], theme: "playground" },
      ["A2"],
      "The chute on 3 blocks the way, so a piece on squares 0 to 2 can never finish. Move or remove it.",
    ],
  ])("%s", (text, overrides, cells, message) => {
    const { problems, setup } = read(text, overrides);
    expect(problems).toEqual([{ kind: "trap", cells, message }]);
    expect(setup).not.toBeNull();
  });

  test("a ladder over the wall takes the traps away", () => {
    expect(read(`${wall} / 40|60`).problems).toEqual([]);
  });

  test("two causes are two problems", () => {
    const { problems } = read("From|To / 2|60 / 20|10 / 21|10 / 80|70 / 81|70", { dieFaces: 2 });
    expect(problems.map(({ cells }) => cells)).toEqual([
      ["A5", "A6"],
      ["A3", "A4"],
    ]);
  });
});
