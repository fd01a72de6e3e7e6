import { expect, test } from "vitest";
import { choicesOf, isAnswer } from "../../src/core/game/answers";

test.each([
  ["paris", "Paris"],
  ["  new   YORK. ", "New York"],
  ["newyork", "New York"],
  ["٥٦", "56"],
  ["५६", "56"],
  ["５６", "56"],
  ["056", "56"],
  ["0.5", "1/2"],
  ["0,5", "1/2"],
  [".50", "1/2"],
  ["٠٫٥", "½"],
  ["1 / 2", "0.5"],
  ["1.5", "1½"],
  ["1 1/2", "1½"],
  ["-3", "−3"],
  ["1000", "1,000"],
  ["1 000", "1000"],
  ["1,250", "1.25"],
  ["50 %", "50%"],
  ["3:15", "3:15"],
  ["it's", "It’s"],
  ["cafe\u0301", "Café"],
])("%j is the answer %j", (typed, answer) => expect(isAnswer(typed, answer)).toBe(true));

test.each([
  ["", "0"],
  ["5", "56"],
  ["3", "-3"],
  ["1", "1,000"],
  ["11/2", "1 1/2"],
  ["2/4", "1/2"],
  ["12/4", "3"],
  ["0.33", "1/3"],
  ["0.5", "50%"],
  ["52", "5²"],
  ["1/0", "2/0"],
  ["cafe", "café"],
  ["12345678901234567891", "12345678901234567890"],
])("%j is not the answer %j", (typed, answer) => expect(isAnswer(typed, answer)).toBe(false));

test("the answer is as often in one place as in another among the choices", () => {
  const question = {
    text: "7 × 8",
    answer: "56",
    wrong: ["54", "58", "64"],
    square: null,
    topic: "",
  };
  const places = [0, 0, 0, 0];
  for (let roll = 0; roll < 4000; roll++) places[choicesOf(question, roll).indexOf("56")]!++;
  for (const count of places) expect(Math.abs(count - 1000)).toBeLessThan(120);
  expect(choicesOf(question, 1).sort()).toEqual(["54", "56", "58", "64"]);
  expect(choicesOf({ ...question, wrong: [] }, 1)).toEqual([]);
});
