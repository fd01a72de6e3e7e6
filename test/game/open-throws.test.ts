import { describe, expect, test } from "vitest";
import { applyAction, canPlayOn } from "../../src/core/game/actions";
import {
  hasRulings,
  memberAt,
  newGame,
  undoRoll,
  waitingFor,
  type Action,
  type Game,
} from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { DEFAULT_RULES, RULE_SETS, type Rules } from "../../src/core/game/rules";
import { tell } from "../../src/core/game/telling";

const board = {
  columns: 6,
  rows: 5,
  jumps: new Map([
    [3, 20],
    [9, 2],
  ]),
};
const gameOf = (rules: Partial<Rules>, players = plainEntrants(2)) =>
  newGame({ board, rules: { ...DEFAULT_RULES, ...rules }, offset: 1, theme: "jungle" }, players);
const dice = (...faces: number[]): Action => ({ kind: "throw", faces });
const pick = (face: number): Action => ({ kind: "pick", face });
const [RIGHT, WRONG] = [true, false].map((right): Action => ({ kind: "answer", right })) as [
  Action,
  Action,
];
const after = (game: Game, ...actions: Action[]) =>
  actions.reduce((each, action) => applyAction(each, action)!, game);

describe("an open throw", () => {
  const start = gameOf({ ...RULE_SETS.choice, ask: [3] });

  test("waits for its pick and then its answer, with the piece where it was", () => {
    const [thrown, picked] = [after(start, dice(3, 5)), after(start, dice(3, 5), pick(3))];
    expect([thrown, picked].map((game) => [waitingFor(game)?.kind, game.positions[0]])).toEqual([
      ["pick", 0],
      ["answer", 0],
    ]);
    expect(after(picked, RIGHT)).toMatchObject({ positions: [20, 0], seat: 1, rolls: 1 });
  });

  test("takes nothing but what it waits for", () => {
    const thrown = after(start, dice(3, 5));
    for (const action of [dice(1, 1), pick(4), RIGHT])
      expect(applyAction(thrown, action)).toBeNull();
    for (const action of [pick(3), RIGHT]) expect(applyAction(start, action)).toBeNull();
  });

  test("has no pick where both dice do the same", () => {
    expect(after(start, dice(4, 4)).positions).toEqual([4, 0]);
    expect(after(gameOf({ ...RULE_SETS.choice, enterOn: [6] }), dice(6, 2)).positions).toEqual([
      1, 0,
    ]);
  });

  test("is undone a decision at a time, past what BOTs did", () => {
    const game = after(
      gameOf(start.setup.rules, plainEntrants(2, 1)),
      dice(3, 5),
      pick(3),
      WRONG,
      dice(1, 2),
      pick(2),
    );
    const waits = [];
    for (let moment = undoRoll(game); moment; moment = undoRoll(moment))
      waits.push(waitingFor(moment));
    expect(waits).toEqual(["answer", "pick", "throw"].map((kind) => ({ kind, seat: 0 })));
  });
});

test.each<[Partial<Rules>, Action[], string]>([
  [{ ask: "every" }, [dice(4)], "Player 1 rolls 4."],
  [{ ask: "every" }, [dice(4), RIGHT], "Right answer! Player 1 moves to 4."],
  [{ ask: "every" }, [dice(4), WRONG], "Not this time. Player 1 stays at the start."],
  [{ ask: "jumps" }, [dice(3), WRONG], "Not this time. Player 1 moves to 3. The ladder must wait."],
  [
    { ask: "jumps", dice: 2 },
    [dice(4, 5), RIGHT],
    "Right answer! Player 1 moves to 9. Phew! The snake lets go.",
  ],
  [RULE_SETS.choice, [dice(2, 5), pick(2)], "Player 1 picks the 2. Player 1 moves to 2."],
  [
    { bonus: [4] },
    [dice(4)],
    "Player 1 rolls 4 and moves to 4. That square gives Player 1 an extra roll!",
  ],
  [{ miss: [4] }, [dice(4), dice(1)], "Player 2 rolls 1 and moves to 1. Player 1 misses a turn."],
  [
    { againOn: [6], three: "back" },
    [dice(6), dice(6), dice(6)],
    "Player 1 rolls 6. That is three in a row! Player 1 goes back to the start.",
  ],
])("%j is told", (rules, actions, told) => {
  expect(tell(after(gameOf(rules), ...actions))).toBe(told);
});

describe("a teacher's ruling", () => {
  test("skips a turn with its open throw, and the team's next member is up", () => {
    const [first, second] = plainEntrants(2);
    const game = after(
      gameOf({ ask: "every" }, [{ ...first!, members: ["A", "B"] }, second!]),
      dice(4),
      { kind: "skip" },
    );
    expect([waitingFor(game), memberAt(game, 0), memberAt(game, 1)]).toEqual([
      { kind: "throw", seat: 1 },
      "B",
      null,
    ]);
    expect([hasRulings(game), hasRulings(undoRoll(game)!)]).toEqual([true, false]);
  });

  test("puts a piece on any square short of the last, with no jump", () => {
    const place = (square: number) =>
      applyAction(gameOf({}), { kind: "place", seat: 1, square })?.positions;
    expect([3, 0, 30, -1, 2.5].map(place)).toEqual([
      [0, 3],
      [0, 0],
      undefined,
      undefined,
      undefined,
    ]);
  });

  test("finishes with the furthest sharing the win, and nobody plays on", () => {
    const game = after(gameOf({}, plainEntrants(3)), dice(5), dice(1), dice(5), { kind: "finish" });
    expect([game.over, game.places, canPlayOn(game)]).toEqual([true, [0, 2], false]);
    expect(tell(game)).toContain("Player 1 and Player 3 share the win!");
  });
});
