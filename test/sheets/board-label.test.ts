import { expect, test } from "vitest";
import { boardLabel } from "../../src/core/sheets/board-label";
import { DEFAULT_RULES } from "../../src/core/game/rules";
import { BOARDS } from "../../src/core/table/boards";

const { board } = BOARDS.classic.setup;
const unusual = {
  dieFaces: 4,
  dice: 2,
  weights: [1, 2, 3, 0.5],
  start: 1,
  overshoot: "bounce",
  againOn: "doubles",
  chain: true,
};

// As the first release wrote them. Results sheets hold these, so they may never change.
test.each([
  ["100 squares #810vfz", BOARDS.classic.setup],
  ["100 squares #gofcbv", BOARDS["viper-buzz"].setup],
  ["30 squares #husrvj", BOARDS.little.setup],
  ["72 squares #yhdy2d", BOARDS.nepal.setup],
  ["100 squares #goobvr", { board, rules: { ...DEFAULT_RULES, ...unusual } }],
])("a board keeps the label %s", (label, setup) => {
  expect(boardLabel(setup)).toBe(label);
});
