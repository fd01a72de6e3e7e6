import fc from "fast-check";
import { expect, test } from "vitest";
import { markQuestion } from "../../src/core/quiz/answers";
import { mathsParts, plainMaths, sumParts } from "../../src/core/quiz/maths";

const spell = (text) =>
  mathsParts(text)
    .map(({ kind, text }) => {
      const inSum = ({ kind, text, above, below }) =>
        ({ text, power: `↑${text}↑`, fraction: `{${above} over ${below}}` })[kind];
      return { text, tex: `<${text}>`, sum: `[${sumParts(text).map(inSum).join("")}]` }[kind];
    })
    .join("");

test.each([
  ["What is 3/4 + 1/8?", "What is [{3 over 4} + {1 over 8}]?"],
  ["1 1/2 − ?/4 = 1", "[1 {1 over 2} − {? over 4} = 1]"],
  ["Solve 2x^2 = 18 for x", "Solve [2x↑2↑ = 18] for x"],
  ["10^-3 or 2^(n+1)", "[10↑-3↑] or [2↑n+1↑]"],
  ["1/2^3", "[1/2↑3↑]"],
  ["0.5/2.25", "[{0.5 over 2.25}]"],
  ["5 cm^2", "5 [cm↑2↑]"],
  ["On 1/2/2020, at 30 km/h and/or less", "On [1/2/2020], at 30 km/h and/or less"],
  ["Is \\(\\pi > 3\\), <b>^_^</b>", "Is <\\pi > 3>, <b>^_^</b>"],
])("%s is set as %s", (text, parts) => expect(spell(text)).toBe(parts));

test.each([
  ["x^2 + 10^-3", "x² + 10⁻³"],
  ["\\(\\frac{1}{2} \\times 2\\frac34\\)", "1/2 × 2 3/4"],
  ["\\(\\frac{x^2+1}{\\sqrt{2}}\\)", "(x²+1)/√2"],
  ["\\(\\frac{\\frac{1}{2}}{2x}\\)", "(1/2)/(2x)"],
  ["\\(\\sqrt[3]{27} \\le 90^\\circ \\text{ or } 5\\%\\)", "³√27 ≤ 90° or 5%"],
  ["\\(2^{1.5}\\)", "2^(1.5)"],
  ["C:\\temp \\(", "C:\\temp \\("],
])("%s is %s in plain text", (text, plain) => expect(plainMaths(text)).toBe(plain));

test("no text is lost between its parts", () => {
  const sign = fc.constantFrom(..."12x/^ +=(){}\\?a".split(""), "\\(", "\\)", "\\frac");
  fc.assert(
    fc.property(fc.string({ unit: sign, maxLength: 40 }), (text) => {
      const written = mathsParts(text).map(({ kind, text }) =>
        kind === "tex" ? `\\(${text}\\)` : text,
      );
      expect(written.join("")).toBe(text);
      expect(plainMaths(text).length).toBeLessThanOrEqual(3 * text.length);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("an answer in TeX is typed plainly", () => {
  const question = { text: "Half?", answer: "\\(\\frac{1}{2}\\)", wrong: [] };
  const verdicts = ["1/2", "0.5", "2"].map((typed) => markQuestion(typed, question, "en").verdict);
  expect(verdicts).toEqual(["right", "almost", "wrong"]);
});
