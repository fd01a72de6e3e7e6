import { expect, test } from "vitest";
import { listJumps } from "../../src/core/game/board";
import { RULE_SETS } from "../../src/core/game/rules";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { readTable } from "../../src/core/table/read";
import { writeTable } from "../../src/core/table/write";
import published from "../cases/published.json";

test.each(Object.entries(BOARDS))("%s can be played", (_, { setup }) => {
  expect(readTable(gridOf(writeTable(setup)))).toMatchObject({ setup, problems: [], notes: [] });
});

test("classic is the published board", () => {
  const { jumps } = published.find(({ name }) => name === "classic mean");
  expect(listJumps(BOARDS.classic.setup.board)).toEqual(jumps);
});

test.each(["viper-buzz", "little"])(
  "no two jumps of %s share a square, or touch square 1",
  (name) => {
    const ends = [1, ...listJumps(BOARDS[name].setup.board).flat()];
    expect(new Set(ends).size).toBe(ends.length);
  },
);

test("viper-buzz has its own rules and theme, and little has 30 squares", () => {
  expect(BOARDS["viper-buzz"].setup).toMatchObject({
    rules: RULE_SETS["viper-buzz"],
    theme: "viper",
  });
  expect(BOARDS.little.setup.board).toMatchObject({ columns: 6, rows: 5 });
});
