import { expect, test } from "vitest";
import { applyAction, play } from "../../src/core/game/actions";
import { newGame } from "../../src/core/game/game";
import { DEFAULT_RULES } from "../../src/core/game/rules";
import { tell, tellPositions, tellTurn } from "../../src/core/game/telling";

const SETUP = {
  board: { columns: 5, rows: 2, jumps: new Map() },
  rules: { ...DEFAULT_RULES, miss: [3], bonus: [5] },
  offset: 1,
  theme: "jungle",
};
const TEAMS = [
  { name: "Foxes", piece: "frog", bot: false, members: ["Amira", "James"] },
  { name: "Table 3", piece: "star", bot: false, members: ["Ben", "Cy"] },
];
const after = (...faces) => faces.reduce((game, face) => play(game, [face]), newGame(SETUP, TEAMS));

test("members take their team's turns, and an extra roll stays with the one who earned it", () => {
  expect([after(), after(1), after(1, 1), after(1, 1, 4), after(1, 1, 1, 1)].map(tellTurn)).toEqual(
    [
      "Foxes: Amira’s go",
      "Table 3: Ben’s go",
      "Foxes: James’ go",
      "Foxes: James’ go",
      "Foxes: Amira’s go",
    ],
  );
});

test("the member who acted is named, and no verb hangs on a team's name", () => {
  expect(tell(after(1))).toBe("Amira (Foxes) rolls 1 and moves to 1.");
  expect(tell(after(3))).toBe(
    "Amira (Foxes) rolls 3 and moves to 3. That square costs Foxes a turn.",
  );
  expect(tell(after(3, 1))).toBe(
    "Ben (Table 3) rolls 1 and moves to 1. No turn for Foxes this time.",
  );
  expect(tell(after(5, 5))).toBe(
    "Amira (Foxes) rolls 5 and moves to 10. A win for Foxes in 2 moves!",
  );
  expect(tellTurn(after(5, 5))).toBe("A win for Foxes!");
  expect(tellPositions(after(1))).toBe(
    "Foxes: on 1. Table 3: at the start. Ben (Table 3) is next.",
  );
});

test.each([
  [{ kind: "skip" }, "James (Foxes) skips this turn."],
  [{ kind: "place", seat: 0, square: 7 }, "The teacher puts Foxes on 7."],
  [{ kind: "finish" }, "The game ends here, as it stands. Foxes and Table 3 share the win!"],
])("%o is told", (ruling, words) => expect(tell(applyAction(after(2, 2), ruling))).toBe(words));
