import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { legendPicture } from "../../src/core/art/legend";
import { sum } from "../../src/core/game/dice";
import { DEFAULT_RULES, RULE_NAMES } from "../../src/core/game/rules";
import { THEMES } from "../../src/core/game/setup";
import { printedBoard } from "../../src/core/sheets/print/board-page";
import { cardWords } from "../../src/core/sheets/print/card-words";
import { spinnerPicture } from "../../src/core/sheets/print/cut-outs";
import { lineArt } from "../../src/core/sheets/print/line-art";
import { printPack } from "../../src/core/sheets/print/pack";
import { PAGE_MARGIN, PAPERS } from "../../src/core/sheets/print/plan";
import { classic, job, little, question, sized, sums } from "./jobs";

const BASE = { ...DEFAULT_RULES, dice: 2, againOn: [6] };
/** Each rule off its default, and what the page then says. Null if paper has no use for it. */
const TOLD = {
  dieFaces: null,
  right: null,
  dice: [1, "Roll the die"],
  weights: [[1, 1, 1, 1, 1, 5], "loaded"],
  start: [1, "starts on square 1"],
  enterOn: [[1, 6], "until you roll 1 or 6"],
  overshoot: ["bounce", "bounce back"],
  againOn: ["doubles", "Roll doubles and move"],
  hit: [true, "Land on someone"],
  chain: [true, "take that one too"],
  ask: [[5, 10], "To land on 5 or 10, answer a question"],
  three: ["start", "three times in a row, and you go back to the start"],
  miss: [[7], "Stop on 7, and you miss your next turn"],
  bonus: [[11, 12], "Stop on 11 or 12, and you roll again"],
  moveBy: ["either", "choose one of them"],
};

function wordsFor(rules) {
  const [{ blocks }] = printPack(job({ setup: { ...classic, rules: { ...BASE, ...rules } } }));
  return blocks.flatMap(({ rows }) => rows.flat()).join(" ");
}

describe("the board's page", () => {
  it.each(RULE_NAMES.filter((name) => TOLD[name] !== null))(
    "tells %s only when it is set",
    (name) => {
      const [value, words] = TOLD[name];
      expect(wordsFor({ [name]: value })).toContain(words);
      expect(wordsFor({})).not.toContain(words);
    },
  );

  it.each([
    [{ ask: "every" }, "Before each move"],
    [{ ask: "jumps" }, "escape the snake"],
    [{ three: "pass" }, "the third does not count"],
    [{ three: "back" }, "where the first of them was rolled"],
    [{ miss: Array.from({ length: 11 }, (_, at) => at + 2) }, "Stop on this sign, and you miss"],
  ])("tells %j", (rules, words) => expect(wordsFor(rules)).toContain(words));

  const everyRule = Object.fromEntries(
    Object.entries(TOLD).flatMap(([name, told]) => (told ? [[name, told[0]]] : [])),
  );
  it.each([
    [2, 2, "Portrait"],
    [10, 10, "Portrait"],
    [2, 40, "Portrait"],
    [40, 2, "Landscape"],
    [14, 4, "Landscape"],
  ])("holds %i × %i and every rule within the margins, as %s", (columns, rows, orientation) => {
    const setup = { ...sized(columns, rows), rules: { ...BASE, ...everyRule } };
    for (const [paper, { short, long }] of Object.entries(PAPERS)) {
      const plans = printPack(job({ setup, paper }));
      expect(plans[0].orientation).toBe(orientation);
      for (const { widths, heights, pictures, orientation: way } of plans) {
        const [across, down] = way === "Portrait" ? [short, long] : [long, short];
        expect(sum(widths)).toBeLessThanOrEqual(across - 2 * PAGE_MARGIN);
        expect(sum(heights)).toBeLessThanOrEqual(down - 2 * PAGE_MARGIN);
        expect(Math.max(...heights)).toBeLessThanOrEqual(409);
        for (const { left, top, width, height, picture } of pictures) {
          expect(left + width).toBeLessThanOrEqual(sum(widths));
          expect(top + height).toBeLessThanOrEqual(sum(heights));
          expect(width / height).toBeCloseTo(picture.width / picture.height);
        }
      }
    }
  });

  it("writes a short question on its square, with or without cards", () => {
    const setup = { ...little, rules: { ...DEFAULT_RULES, ask: [4] } };
    const plans = printPack(
      job({ setup, questions: [question("7×8", "56", [], 4)], skipsCards: true }),
    );
    expect(plans.map(({ name }) => name)).toEqual(["Print board", "Print counters"]);
    expect(plans[0].pictures[0].picture.svg).toContain(">7×8<");
  });

  it.each(["miss", "bonus"])(
    "keeps the white symbol on the sign for %s, in black",
    async (mark) => {
      const { svg } = lineArt(legendPicture("jungle", mark));
      const middle = { left: 35, top: 35, width: 30, height: 30 };
      expect(
        await sharp(Buffer.from(svg)).extract(middle).removeAlpha().raw().toBuffer(),
      ).toContain(0);
    },
  );

  it.each(THEMES)("is line art in black and white, from the theme %s", async (theme) => {
    const { svg } = printedBoard(job({ setup: { ...classic, theme }, ink: "black" }));
    const dots = await sharp(Buffer.from(svg)).flatten({ background: "white" }).raw().toBuffer();
    const levels = dots.filter((_, at) => at % 3 === 0);
    const share = (test) => levels.filter(test).length / levels.length;
    expect(share((red, at) => red !== dots[3 * at + 1] || red !== dots[3 * at + 2])).toBe(0);
    expect(share((level) => level === 255)).toBeGreaterThan(0.7);
    expect(share((level) => level === 0)).toBeGreaterThan(0.05);
  });
});

it("leaves a face that never comes up off the spinner, and gives the rest their share", () => {
  const { svg } = spinnerPicture({ ...DEFAULT_RULES, dieFaces: 3, weights: [1, 0, 3] });
  expect([...svg.matchAll(/>(\d+)<\/text>/g)].map(([, face]) => face)).toEqual(["1", "3"]);
  // From the top to a quarter turn, and from there round to the top.
  expect([...svg.matchAll(/M0 0L([^A]+)/g)].map(([, start]) => start)).toEqual(["0 -140", "140 0"]);
});

describe("cards", () => {
  it("have the right answer under any letter, which the key gives", () => {
    const words = cardWords(sums(40).map((each) => ({ ...each, wrong: ["x", "y", "z"] })));
    expect(new Set(words.map(({ answer }) => answer[0]))).toEqual(new Set("ABCD"));
    words.forEach(({ card, answer }, at) => {
      expect(answer.slice(1)).toBe(`)  ${at + 1}`);
      expect(card.split("\n")).toHaveLength(5);
      expect(card.split("\n")).toContain(answer);
    });
  });

  it("name their square, and keep an open question's answer to the key", () => {
    expect(cardWords([question("7 × 8", "56", [], 12)])).toEqual([
      { card: "Square 12:\n7 × 8", question: "7 × 8", answer: "56" },
    ]);
  });

  it("are of one size, but for the row of a long one", () => {
    const questions = sums(6).with(2, question("How many? ".repeat(50)));
    const [first, second, third] = printPack(job({ questions }))[2].heights;
    expect(third).toBe(first);
    expect(second).toBeGreaterThan(first);
  });

  it("refuse a question that no row can show, and name it", () => {
    const questions = [...sums(2), question("a\n".repeat(250))];
    expect(() => printPack(job({ questions }))).toThrow(/^Question 3, .* too long for a card/s);
  });
});
