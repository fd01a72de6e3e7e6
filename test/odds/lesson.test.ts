import { expect, test } from "vitest";
import { applyAction, play } from "../../src/core/game/actions";
import { lastSquare } from "../../src/core/game/board";
import { throwDice } from "../../src/core/game/dice";
import { newGame } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { randomBelow, seededRandom } from "../../src/core/game/random";
import { RULE_SETS } from "../../src/core/game/rules";
import { findFlaws } from "../../src/core/odds/fun";
import { lessonLength, tellLesson } from "../../src/core/odds/lesson";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { readTable } from "../../src/core/table/read";
import { writeTable } from "../../src/core/table/write";
import { findFit } from "../../src/ui/questions/lesson/fit";

const CLASSIC = BOARDS.classic.setup;
const WISH = {
  players: 4,
  bots: 0,
  questionSeconds: 20,
  rollSeconds: 6,
  minutes: 20,
  ownSquares: [],
};
const quiz = (rules) => ({ ...CLASSIC, rules: { ...CLASSIC.rules, ask: "every", ...rules } });
const fit = (setup, wish = {}, stop = new AbortController().signal) =>
  findFit(setup, { ...WISH, ...wish }, 5, stop);

/** The minutes of games that the engine itself plays, the shortest first. */
function playedMinutes(setup, games) {
  const random = seededRandom(2);
  const lengths = Array.from({ length: games }, () => {
    let [game, seconds] = [newGame(setup, plainEntrants(WISH.players)), 0];
    while (!game.over) {
      seconds += game.pending ? WISH.questionSeconds : WISH.rollSeconds;
      game = game.pending
        ? applyAction(game, { kind: "answer", right: randomBelow(100, random) < setup.rules.right })
        : play(game, throwDice(setup.rules, random));
    }
    return seconds / 60;
  });
  return lengths.sort((a, b) => a - b);
}

test("the estimate is worded in round numbers, and a BOT is asked nothing", () => {
  expect(tellLesson({ questions: 46.2, minutes: 19.6, nineInTen: 29.1 })).toBe(
    "About 45 questions, 20 minutes; 9 games in 10 end within 30.",
  );
  const { questions } = lessonLength(quiz(), WISH);
  expect(lessonLength(quiz(), { ...WISH, bots: 1 }).questions).toBeCloseTo(0.75 * questions);
});

test.each([
  ["every move", {}, []],
  ["listed squares", { ask: [5, 12, 40], miss: [9], bonus: [17] }, [5, 44]],
  ["jumps", { ask: "jumps" }, [4, 16]],
  ["hits", { ...RULE_SETS["viper-buzz"], ask: "every" }, []],
])("with %s, a fitted board fits when it is played", async (_, rules, ownSquares) => {
  const setup = quiz(rules);
  const fitted = await fit(setup, { ownSquares });
  expect(fitted.rules).toBe(setup.rules);
  expect(readTable(gridOf(writeTable(fitted))).problems).toEqual([]);
  expect(lastSquare(fitted.board)).toBeGreaterThanOrEqual(Math.max(...ownSquares));
  if (rules.ask === "jumps")
    expect([4, 16].map((at) => fitted.board.jumps.get(at))).toEqual([14, 6]);

  if (ownSquares.length === 0 && !rules.hit) expect(findFlaws(fitted)).toEqual([]);

  const minutes = playedMinutes(fitted, 600);
  const share = minutes.filter((each) => each <= 20).length / 600;
  expect(share).toBeGreaterThan(0.86);
  expect(minutes[540]).toBeGreaterThan(15);
  const mean = minutes.reduce((total, each) => total + each) / 600;
  expect(lessonLength(fitted, WISH).minutes / mean).toBeCloseTo(1, 1);
});

test("where no board fits, it says why", async () => {
  expect(await fit(quiz(), { players: 8, minutes: 5, ownSquares: [98] })).toMatch(
    /^No board fits 5 minutes: the shortest found needs \d+\. Your question squares and rules need 98 squares\./,
  );
});

test("a search can be stopped between two boards", async () => {
  const stopping = new AbortController();
  const found = fit(quiz(), {}, stopping.signal);
  setTimeout(() => stopping.abort());
  expect(await found).toBeNull();
});
