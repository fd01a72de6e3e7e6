import fc from "fast-check";
import { expect, test } from "vitest";
import { markAnswer, markQuestion } from "../../src/core/quiz/answers";
import { choicesOf } from "../../src/core/quiz/choices";
import CASES from "../cases/marking.json";

test.each(CASES)("$why: $typed for $answer in $language is $verdict", (each) => {
  expect(markAnswer(each.typed, each.answer, each.language)).toBe(each.verdict);
});

const VERDICTS = {
  right: [
    ["paris", "Paris"],
    ["  new   YORK. ", "New York"],
    ["newyork", "New York"],
    ["٥٦", "56"],
    ["५६", "56"],
    ["５６", "56"],
    ["056", "56"],
    ["1 1/2", "1½"],
    ["-3", "−3"],
    ["1000", "1,000"],
    ["1 000", "1000"],
    ["50 %", "50%"],
    ["3:15", "3:15"],
    ["it's", "It’s"],
    ["cafe\u0301", "Café"],
    [".5", "0.50"],
    ["٠٫٥", "0.5"],
    ["56.", "56"],
    ["56!", "56"],
    ["+4", "4"],
    ["100", "100.0"],
    ["x=4", "4"],
    ["4 = x", "x = 4"],
    ["2x+1", "y = 2x + 1"],
    ["3 x 4", "3 × 4"],
    ["12cm", "12 cm"],
    ["12", "12cm"],
    ["20", "20°C"],
    ["20 C", "20 °C"],
    ["90°", "90"],
    ["€3.50", "3.50 €"],
    ["-£3", "£-3"],
    ["twenty one", "twenty-one"],
    ["'Stop'", "Stop"],
    ["Everest, Nepal", "Everest (Nepal)"],
    ["Everest", "(Mount) Everest"],
    ["(3,4)", "(3, 4)"],
    ["2 3 5", "2, 3, 5"],
    ["2,3,5", "2, 3, 5"],
    ["3 : 4", "3:4"],
    ["H2O", "H₂O"],
    ["10^-3", "10⁻³"],
    ["?", "?"],
    ["4", "4 sides"],
    ["12", "12 cm (about)"],
  ],
  almost: [
    ["0.5", "1/2"],
    ["0,5", "1/2"],
    [".50", "1/2"],
    ["٠٫٥", "½"],
    ["1 / 2", "0.5"],
    ["1.5", "1½"],
    ["2/4", "1/2"],
    ["12/4", "3"],
    ["0.5", "50%"],
    ["50%", "1/2"],
    ["50%", "50"],
    ["$3.50", "£3.50"],
    ["24 cm", "24 cm²"],
    ["20°F", "20°C"],
  ],
  wrong: [
    ["", "0"],
    ["5", "56"],
    ["3", "-3"],
    ["1", "1,000"],
    ["1,250", "1.25"],
    ["11/2", "1 1/2"],
    ["0.33", "1/3"],
    ["52", "5²"],
    ["5", "5²"],
    ["1/0", "2/0"],
    ["cafe", "café"],
    ["12345678901234567891", "12345678901234567890"],
    ["1", "100"],
    ["35", "3.5"],
    ["3:5", "3:05"],
    ["3.15", "3:15"],
    ["3", "3:15"],
    ["34", "3:4"],
    ["5", "5!"],
    ["2", "2x"],
    ["3", "3ab"],
    ["2", "2π"],
    ["3", "3 million"],
    ["3 million", "3"],
    ["y = 4", "x = 4"],
    ["ab", "a-b"],
    ["x2", "x²"],
    ["3", "3 (x + 1)"],
    ["x+1", "(x+1)(x+2)"],
    ["dogs", "dogs’"],
    ["!", "?"],
    ["<", ">"],
    ["235", "2, 3, 5"],
    ["sin", "sin (x)"],
  ],
};

test.each(
  Object.entries(VERDICTS).flatMap(([verdict, pairs]) => pairs.map((pair) => [...pair, verdict])),
)("%j for %j is %s", (typed, answer, verdict) =>
  expect(markAnswer(typed, answer, "en")).toBe(verdict),
);

test("any answer is right for itself, and a number only for its own value", () => {
  const language = fc.constantFrom("en", "fr", "es", "hi", "ar");
  const text = fc
    .string({ unit: fc.constantFrom(..."0123 .,/-%°x=()²£:!'a") })
    .filter((each) => each.trim() !== "");
  fc.assert(
    fc.property(text, text, language, (answer, other, tag) => {
      expect(markAnswer(answer, answer, tag)).toBe("right");
      expect(["right", "almost", "wrong"]).toContain(markAnswer(other, answer, tag));
    }),
    { seed: 1, numRuns: 1000 },
  );
  const number = fc
    .tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: -3, max: 6 }))
    .map(([digits, power]) => Number(`${digits}e${power}`));
  fc.assert(
    fc.property(number, number, language, (one, other, tag) => {
      const [grouped, bare] = [true, false].map(
        (useGrouping) => (n) => n.toLocaleString(tag, { useGrouping }),
      );
      expect(markAnswer(grouped(one), bare(one), tag)).toBe("right");
      expect(markAnswer(grouped(one), grouped(other), tag)).toBe(one === other ? "right" : "wrong");
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const asking = (answer, more = {}) => ({
  text: "?",
  answer,
  wrong: [],
  square: null,
  topic: "",
  ...more,
});

test.each([
  ["0.2", "1/5", "fraction"],
  ["1/4", "0.25", "decimal"],
  ["4/10", "2/5", "terms"],
  ["3/2", "1 1/2", "mixed"],
  ["12/4", "3", "whole"],
  ["0.5", "50%", "percentage"],
  ["six", "6", "digits"],
  ["4 days", "4", "bare"],
  ["12 m", "12 cm", "unit"],
])("%j for %j gets the hint %s", (typed, answer, hint) => {
  expect(markQuestion(typed, asking(answer), "en")).toEqual({ verdict: "almost", hint });
});

test("Also right counts, and a wrong choice never does", () => {
  const verdict = (typed, question) => markQuestion(typed, question, "en").verdict;
  expect(
    ["0.5", "a HALF", "2/4", "3"].map((typed) =>
      verdict(typed, asking("1/2", { also: ["0.5", "a half"] })),
    ),
  ).toEqual(["right", "right", "almost", "wrong"]);
  expect(verdict("paris", asking("Paris", { wrong: ["paris"] }))).toBe("wrong");
});

test.each([
  "All of the above",
  "none of these",
  "Both A and B",
  "A, B and C",
  "a and c",
  "Neither",
  "Todas las anteriores",
  "Ninguna de las anteriores",
  "A y B",
  "Aucune de ces réponses",
  "Les deux",
  "उपरोक्त सभी",
  "جميع ما سبق",
])("the choice %j keeps its question's order", (last) => {
  for (let roll = 0; roll < 20; roll++) {
    expect(choicesOf(asking(last, { wrong: ["x", "z", "y"] }), roll)).toEqual([
      "x",
      "z",
      "y",
      last,
    ]);
    expect(choicesOf(asking("z", { wrong: ["x", "y", last], place: 1 }), roll)).toEqual([
      "x",
      "z",
      "y",
      last,
    ]);
    expect(choicesOf(asking("z", { wrong: ["x", "y", last] }), roll).at(-1)).toBe(last);
  }
});

test.each(["Above the clouds", "All mammals", "Rock and roll", "Vitamin C", "3,5"])(
  "%j is shuffled as any other",
  (answer) => {
    const question = asking(answer, { wrong: ["x", "y"] });
    expect(
      new Set(Array.from({ length: 20 }, (_, roll) => choicesOf(question, roll).indexOf(answer)))
        .size,
    ).toBe(3);
  },
);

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
