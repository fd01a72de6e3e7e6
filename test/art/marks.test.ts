import { describe, expect, it } from "vitest";
import { boardPicture } from "../../src/core/art/board";
import { ladderCoats } from "../../src/core/art/jumps";
import { planJumps } from "../../src/core/art/routes";
import { fitText } from "../../src/core/art/text-fit";
import { THEME_LOOKS } from "../../src/core/art/themes";
import { BOARDS } from "../../src/core/table/boards";

const little = BOARDS.little.setup;
const under = (rules) => ({ ...little, rules: { ...little.rules, ...rules } });
const question = (text, square) => ({ text, square, answer: "56", wrong: [], topic: "" });

function marksOn(rules) {
  const { svg } = boardPicture(under(rules));
  return Object.values(THEME_LOOKS.jungle.marks).map(
    (colour) => svg.split(`fill="${colour}"`).length - 1,
  );
}

it.each([
  [{}, [0, 0, 0]],
  [{ ask: "every" }, [0, 0, 0]],
  [{ ask: "jumps" }, [7, 0, 0]],
  [{ ask: [3, 5, 30], miss: [5, 8], bonus: [9] }, [3, 2, 1]],
])("under %j, so many squares ask, miss and give a roll: %j", (rules, counts) => {
  expect(marksOn(rules)).toEqual(counts);
});

describe("a square's own question", () => {
  const questions = [
    question("7 < 8?", 5),
    question("word ".repeat(30), 8),
    question("Not asked", 9),
  ];
  const svgAt = (squarePoints) =>
    boardPicture(under({ ask: [5, 8] }), { questions, squarePoints }).svg;

  it("is written on it, as text, if it is short and is asked there", () => {
    expect(svgAt(48)).toContain(">7 &#60; 8?<");
    expect(svgAt(48)).not.toMatch(/word|Not asked|>56</);
  });

  it("is left off where it could not be read", () => {
    expect(svgAt(27)).not.toContain("8?");
  });
});

it("only Nepal is tangled, and there ladders that meet differ in colour", () => {
  const tangled = Object.entries(BOARDS).filter(
    ([, { setup }]) => planJumps(setup.board).isTangled,
  );
  expect(tangled.map(([name]) => name)).toEqual(["nepal"]);
  const coats = ladderCoats(BOARDS.nepal.setup.board, "jungle");
  expect(new Set([17, 20, 37, 45, 54].map((foot) => coats.get(foot))).size).toBe(5);
});

describe("fitted text", () => {
  const room = { width: 100, height: 50 };

  it("is as large as its room allows, and breaks between words", () => {
    expect(fitText("one two", room, 6, 40)).toEqual({ size: 23, lines: ["one two"] });
    expect(fitText("one two nine", room, 6, 40)).toEqual({ size: 20, lines: ["one two", "nine"] });
  });

  it("breaks a word only if it must, and loses none of it", () => {
    const { lines } = fitText("語".repeat(30), room, 6, 40)!;
    expect([lines.length > 1, lines.join("")]).toEqual([true, "語".repeat(30)]);
    expect(fitText("語".repeat(300), room, 6, 40)).toBeNull();
  });
});
