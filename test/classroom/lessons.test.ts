import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { movePiece } from "../../src/core/game/move";
import { pieceOn } from "../../src/core/game/piece-state";
import { RULE_SETS } from "../../src/core/game/rules";
import { analyze } from "../../src/core/odds/analyze";
import { fromHere } from "../../src/core/odds/from-here";
import { classic, withRules } from "../odds/boards";

const lessons = readFileSync(new URL("../../docs/teachers/lessons.md", import.meta.url), "utf8");
const choice = withRules(classic, RULE_SETS.choice);
const turnsOf = (setup) => analyze(setup, 1).turns.mean.toFixed(2);
const leftFrom = (square) => fromHere(choice, [pieceOn(square)])[0].mean.toFixed(2);

it("gives the analysis’s figures for each plan of picking", () => {
  const stated = (plan) => new RegExp(`\\| ${plan} .*\\| ([\\d.]+) +\\|`).exec(lessons)[1];
  const weights = /Die weights `(.*?)`/.exec(lessons)[1].split(" ").map(Number);
  // The higher of two dice is n in n² − (n − 1)² of their throws.
  expect(weights).toEqual([1, 2, 3, 4, 5, 6].map((face) => face ** 2 - (face - 1) ** 2));
  expect(stated("Pick at random")).toBe(turnsOf(classic));
  expect(stated("Always the higher die")).toBe(turnsOf(withRules(classic, { weights })));
  expect(stated("Always the best pick")).toBe(turnsOf(choice));
  expect([turnsOf(choice), turnsOf(classic)]).toEqual(["14.92", "39.23"]);
});

it("gives the analysis’s figures for each pick", () => {
  const rows = [...lessons.matchAll(/\| (\d+) +\| (\d) and (\d) \| (.*?) +\| (.*?) +\|/g)];
  expect(rows).toHaveLength(3);
  for (const [, square, one, other, ...stated] of rows) {
    const faces = [Number(one), Number(other)];
    const ends = faces.map((face) => movePiece(choice, pieceOn(Number(square)), faces, face).to);
    expect(stated).toEqual(ends.map((to) => `${to}: ${leftFrom(to)}`));
  }
  expect(lessons).toContain(`36 ÷ 11 = ${leftFrom(99)}`);
});

it("gives the analysis’s figures for the experiment", () => {
  const { mean, mode, median, min } = analyze(classic, 1).rolls;
  expect(lessons).toContain(`show the answer: ${mean.toFixed(1)} rolls`);
  expect(lessons).toContain(`the mode (${mode}), the median (${median})`);
  expect(lessons).toContain(`shorter than ${min} rolls`);
});
