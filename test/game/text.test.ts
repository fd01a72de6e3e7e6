import { expect, test } from "vitest";
import { newGame } from "../../src/core/game/game";
import { tellTurn } from "../../src/core/game/telling";
import { BOARDS } from "../../src/core/table/boards";
import { say } from "../../src/core/text/say";
import { EN } from "../support/messages";

test("every message formats to one clean line, whatever its numbers are", () => {
  for (const [id, pattern] of Object.entries(EN)) {
    for (const value of [0, 1, 2, 3]) {
      const names = [...pattern.matchAll(/\$(\w+) /g)].map(([, name]) => [name, value]);
      expect(say(id, Object.fromEntries(names)), id).toMatch(/^\S[^{}$\n]*$/);
    }
  }
});

test("the compiler knows every message and its values: `npm run messages` tells it", async () => {
  const lines = Object.entries(EN).map(([id, pattern]) => {
    const names = new Set([...pattern.matchAll(/\$(\w+) /g)].map(([, name]) => `"${name}"`));
    return `  ${id}: ${[...names].join(" | ") || "never"};\n`;
  });
  await expect(
    `// Written from en.ftl by \`npm run messages\`.\nexport interface MessageValues {\n${lines.join("")}}\n`,
  ).toMatchFileSnapshot("../../src/locales/ids.ts");
});

test("plurals follow their counts, and only long numbers get a comma", () => {
  const story = { rolls: 1, ladders: 0, snakes: 0, slide: 0, down: "snake" };
  expect(say("story", story)).toBe("1 roll, 0 ladders, 0 snakes");
  expect(say("story", { rolls: 12_000, ladders: 1, snakes: 1, slide: 1, down: "chute" })).toBe(
    "12,000 rolls, 1 ladder, 1 chute, longest slide 1 square",
  );
  expect(say("position", { name: "Sam", square: 1600 })).toBe("Sam is on 1600.");
  expect(say("position", { name: "Sam", square: 0 })).toBe("Sam is at the start.");
});

test.each([
  ["Sam", "Sam’s turn"],
  ["Red Foxes", "Red Foxes’ turn"],
  ["{ $name }", "{ $name }’s turn"],
])("%s has the turn", (name, words) => {
  const game = newGame(BOARDS.classic.setup, [{ name, piece: "frog", bot: false }]);
  expect(tellTurn(game)).toBe(words);
});
