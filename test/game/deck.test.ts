import { expect, test } from "vitest";
import { applyAction, play } from "../../src/core/game/actions";
import { nextQuestion } from "../../src/core/quiz/deck";
import { newGame, type Game } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import type { Question } from "../../src/core/quiz/question";
import { DEFAULT_RULES } from "../../src/core/game/rules";

const question = (text: string, square: number | null = null): Question => ({
  text,
  answer: "",
  wrong: [],
  square,
  topic: "",
});
const LETTERS = [..."abcdefgh"].map((text) => question(text));
const board = { columns: 10, rows: 10, jumps: new Map() };
const START = newGame(
  { board, rules: { ...DEFAULT_RULES, ask: "every" }, offset: 1, theme: "jungle" },
  plainEntrants(1),
);

/** Throws ones, and answers all rightly but the questions in `misses`. */
function ask(count: number, questions: Question[], { seed = 1, misses = "", from = START } = {}) {
  let game: Game = from;
  let asked = "";
  while (asked.length < count) {
    game = play(game, [1]);
    const next = nextQuestion(game, questions, seed)!;
    asked += next.text;
    game = applyAction(game, { kind: "ask", question: next })!;
    game = applyAction(game, { kind: "answer", right: !misses.includes(next.text) })!;
  }
  return { asked, game };
}

const sorted = (text: string) => [...text].sort().join("");

test.each([1, 2, 3, 4, 5])(
  "none repeats until all are used, and then the missed come first: seed %i",
  (seed) => {
    const misses = ask(2, LETTERS, { seed }).asked;
    const { asked } = ask(24, LETTERS, { seed, misses });
    expect(asked.match(/.{8}/g)!.map(sorted)).toEqual(Array(3).fill("abcdefgh"));
    expect(sorted(asked.slice(8, 10))).toBe(sorted(misses));
    expect(asked).not.toMatch(/(.)\1/);
  },
);

test("a seed fixes the order", () => {
  expect(ask(16, LETTERS, { seed: 5 }).asked).toBe(ask(16, LETTERS, { seed: 5 }).asked);
  expect(ask(16, LETTERS, { seed: 5 }).asked).not.toBe(ask(16, LETTERS, { seed: 6 }).asked);
});

test("a square's own question comes first there, and last elsewhere", () => {
  const { asked } = ask(10, [question("X", 3), question("Y", 90), ...LETTERS]);
  expect(asked).toMatch(/^..X.{6}Y$/);
});

test("a question that is added in play is asked once before any repeats", () => {
  const { game } = ask(20, LETTERS);
  const { asked } = ask(10, [...LETTERS, question("N")], { from: game });
  expect([asked[0], sorted(asked.slice(1))]).toEqual(["N", "Nabcdefgh"]);
});

test("one question is asked again and again, and none gives null", () => {
  expect(ask(3, [question("a"), question("a")]).asked).toBe("aaa");
  expect(nextQuestion(play(START, [1]), [], 1)).toBeNull();
});
