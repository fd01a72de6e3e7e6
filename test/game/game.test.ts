import { describe, expect, test } from "vitest";
import { canChangeBoard, canPlayOn, play } from "../../src/core/game/actions";
import { roundsPlayed } from "../../src/core/game/clock";
import { newGame, undoRoll, type Game } from "../../src/core/game/game";
import { plainEntrants, seatPlayers } from "../../src/core/game/players";
import { DEFAULT_RULES, type Rules } from "../../src/core/game/rules";
import type { Setup } from "../../src/core/game/setup";
import { storyOf } from "../../src/core/game/story";
import { tell, tellPositions } from "../../src/core/game/telling";
import { changeBoard, playOn } from "../support/actions";

function setupOf(
  rules: Partial<Rules> = {},
  jumps: [number, number][] = [
    [3, 8],
    [9, 2],
  ],
): Setup {
  const board = { columns: 5, rows: 2, jumps: new Map(jumps) };
  return { board, rules: { ...DEFAULT_RULES, ...rules }, offset: 1, theme: "jungle" };
}

const rolled = (game: Game, ...faces: number[]) =>
  faces.reduce((each, face) => play(each, [face]), game);
const alone = (setup: Setup) => newGame(setup, plainEntrants(1));

test("rounds go on being counted when a player has finished", () => {
  const won = rolled(newGame(setupOf(), plainEntrants(3)), 3, 1, 1, 2);
  const later = rolled(playOn(won), 1, 1, 2, 2);
  expect(later).toMatchObject({ places: [0], turns: [2, 3, 3] });
  expect(roundsPlayed(later)).toBe(3);
});

describe("the telling", () => {
  test.each<[Partial<Rules>, number[], string]>([
    [{}, [2], "Player 1 rolls 2 and moves to 2."],
    [{}, [3], "Player 1 rolls 3 and moves to 3. Wheee! A ladder climbs from 3 to 8."],
    [{}, [3, 1], "Player 1 rolls 1 and moves to 9. Whoops! A snake slides from 9 to 2."],
    [{}, [3, 5], "Player 1 rolls 5 but needs exactly 2 to finish, so stays on 8."],
    [{ overshoot: "bounce" }, [3, 5], "Player 1 rolls 5 and bounces off 10, back to 7."],
    [{ enterOn: [1, 6] }, [2], "Player 1 rolls 2 but needs 1 or 6 to enter the board."],
    [
      { enterOn: [6], againOn: [6] },
      [6],
      "Player 1 rolls 6 and enters the board on 1. Player 1 rolls again.",
    ],
    [{}, [3, 2], "Player 1 rolls 2 and moves to 10. Player 1 wins in 2 moves!"],
  ])("under %j, rolls %j", (rules, faces, sentence) => {
    expect(tell(rolled(alone(setupOf(rules)), ...faces))).toBe(sentence);
  });

  test("names everyone who is hit, both dice, and a chute in the playground", () => {
    const game = newGame(
      { ...setupOf({ hit: true, dice: 2 }), theme: "playground" },
      plainEntrants(2, 1),
    );
    expect(tell(play(play(game, [1, 1]), [4, 5]))).toBe(
      "BOT rolls 4 + 5 = 9 and moves to 9. Whoops! A chute slides from 9 to 2. Bump! That sends Player 1 back to 1.",
    );
  });

  test("gives everyone's position, and isolates a right-to-left name", () => {
    const game = newGame(setupOf(), [
      { name: "مريم", piece: "star", bot: false },
      ...plainEntrants(1, 1),
    ]);
    expect(tellPositions(rolled(game, 4))).toBe(
      "\u200e\u2068مريم\u2069 is on 4. BOT is at the start. BOT is next.",
    );
  });
});

describe("a game", () => {
  test("can be played on for second and third place, and no further", () => {
    let game = rolled(newGame(setupOf({}, [[1, 10]]), plainEntrants(4), 2), 1);
    expect(play(game, [1])).toBe(game);
    game = rolled(playOn(game), 2, 1);
    expect(tell(game)).toMatch(/Player 1 comes second in 1 move!$/);
    game = rolled(playOn(game), 2, 2, 4, 6);
    expect([game.places, game.over, canPlayOn(game)]).toEqual([[2, 0, 3], true, false]);
  });

  test("undoes a person's roll, with the BOTs' rolls after it", () => {
    const opening = newGame(setupOf(), plainEntrants(3, 2));
    const round = rolled(opening, 1, 2, 4);
    expect(undoRoll(rolled(round, 1, 2))).toBe(round);
    expect(undoRoll(round)).toBe(opening);
    expect(undoRoll(opening)).toBeNull();
  });

  test("takes another board only where every piece can keep its square and finish", () => {
    const game = rolled(alone(setupOf()), 4, 3);
    const smaller = { ...setupOf(), board: { columns: 3, rows: 2, jumps: new Map() } };
    const evensOnly = setupOf({ weights: [0, 1, 0, 0, 0, 0] }, []);
    const other = setupOf({}, [[7, 1]]);
    expect([smaller, evensOnly, other].map((setup) => canChangeBoard(game, setup))).toEqual([
      false,
      false,
      true,
    ]);
    expect(changeBoard(game, other).positions).toEqual([7]);
  });

  test("has a story for each player", () => {
    const game = rolled(alone(setupOf()), 3, 1, 1, 2);
    expect(storyOf(game, 0)).toEqual({ rolls: 4, ladders: 2, snakes: 1, longestSlide: 7 });
  });
});

test.each([2, 3, 4, 5, 6, 7, 8])(
  "%i players each have a place of their own inside a cell",
  (count) => {
    const offsets = seatPlayers(plainEntrants(count)).map(({ offset }) => offset);
    const gaps = offsets.flatMap((a, index) =>
      offsets.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.3);
    expect(Math.max(...offsets.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toBeLessThan(
      0.35,
    );
  },
);
