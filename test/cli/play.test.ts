import { expect, test } from "vitest";
import { csvOf, fileOf, updown, updownAt } from "./updown";

function keyboard(answers) {
  const prompts: string[] = [];
  return { prompts, close() {}, ask: async (prompt) => answers(prompts.push(prompt)) };
}

test("with nobody at the keyboard it plays alone, and ends with the number of moves", async () => {
  const lines = (await updown("play")).out.split("\n");
  expect(lines.at(-1)).toContain(`Player 1 wins in ${lines.length} moves!`);
});

test("a seed gives the same game, and no seed gives another", async () => {
  const game = async (...args) => (await updown("play", "--players", "4", ...args)).out;
  expect(await game("--seed", "7")).toBe(await game("--seed", "7"));
  expect(await game("--seed", "7")).not.toBe(await game("--seed", "8"));
  expect(await game()).not.toBe(await game());
});

test("Enter rolls for a person, and a BOT in the last seat rolls by itself", async () => {
  const keys = keyboard(() => "");
  const { out } = await updownAt(keys, "play", "little", "--bots", "1", "--seed", "1");
  expect(out.split("\n").slice(1, 3)).toEqual([
    expect.stringMatching(/^Player 1 rolls/),
    expect.stringMatching(/^BOT rolls/),
  ]);
  expect(keys.prompts).toHaveLength(out.match(/^Player 1 rolls/gm).length);
});

test.each(["q", null])("the answer %s stops the game", async (answer) => {
  const { out, code } = await updownAt(
    keyboard((count) => (count < 3 ? "" : answer)),
    "play",
  );
  expect([code, out.split("\n").at(-1)]).toEqual([0, "Stopped after 2 rolls."]);
});

test("a board with traps is refused, with the squares named", async () => {
  const { code, out, err } = await updown("play", "--dice", "2");
  expect([code, out]).toEqual([2, ""]);
  expect(err).toContain("square 99 can never finish");
});

test("an endless game gets a warning, and stops after 100,000 rolls", async () => {
  const { code, out, err } = await updown(
    "play",
    csvOf([]),
    "--size",
    "2x2",
    "--die",
    "2",
    "--weights",
    "1e-12,1",
    "--start",
    "1",
    "--seed",
    "1",
  );
  expect(err).toMatch(/may never end.*\n.*after 100,000 rolls/);
  expect([code, out.split("\n").length]).toEqual([2, 100_000]);
});

test("there cannot be more BOTs than players", async () => {
  expect(await updown("play", "--players", "2", "--bots", "3")).toMatchObject({
    code: 2,
    err: expect.stringContaining("--bots is 3"),
  });
});

test("in rounds it asks who was right, and rolls for them", async () => {
  const keys = keyboard((count) => ["", "7", "2", "q"][count - 1]);
  const quiz = ["--ask", "round", "--questions", fileOf("Question,Answer\n3^2,9")];
  const { out } = await updownAt(keys, "play", "--players", "2", ...quiz);
  expect(keys.prompts[2]).toMatch(/^The answer is 9\. Who was right\?/);
  expect(out).toMatch(
    /everyone: 3²\n.*Right: Player 2\.\nPlayer 2 rolls.*\nA question for everyone/,
  );
});
