import { expect, test } from "vitest";
import generated from "../cases/generated.json";
import houseRules from "../cases/house-rules.json";
import rounds from "../cases/rounds.json";
import published from "../cases/published.json";
import questions from "../cases/questions.json";
import { csvOf, updown } from "./updown";

const cases = [...published, ...generated, ...questions, ...houseRules, ...rounds].filter(
  (each) => "replay" in each,
);

test.each(cases)("$name", async ({ jumps, flags, throws, replay }) => {
  const { json } = await updown("replay", csvOf(jumps), ...flags, "--throws", throws, "--json");
  expect(json()).toMatchObject(replay);
});

test("it tells each roll, and ignores throws after the win", async () => {
  const { out } = await updown("replay", csvOf([[3, 100]]), "--throws", "1,2,6");
  expect(out.split("\n")).toEqual([
    "Player 1 rolls 1 and moves to 1.",
    expect.stringMatching(/rolls 2 and moves to 3.*climbs from 3 to 100.*wins in 2 moves/),
  ]);
});

test.each([
  [["--throws", "3,7"], /Throw 2 of --throws is “7”. Give one face from 1 to 6/],
  [["--throws", "3,,4"], /Throw 2/],
  [["--throws", "2+5"], /Give one face/],
  [["--throws", "2", "--dice", "2"], /two faces joined by \+/],
  [["--throws", "2", "--players", "9"], /from 1 to 8/],
  [["--throws", "3y,4", "--ask", "every"], /Throw 2 of --throws is “4”. It brings a question/],
  [["--throws", "3x", "--ask", "every"], /from 1 to 6, then y or n/],
  [["--throws", "2+5:4", "--rules", "choice"], /a face that was thrown: 2 or 5/],
  [["--throws", "2+5:", "--rules", "choice"], /a face that was thrown/],
  [["--throws", "4:3"], /a face that was thrown: 4\./],
  [["--throws", "4", "--ask", "round"], /Throw 1 .* A round begins here/],
  [["--throws", "y,4", "--ask", "round", "--players", "2"], /for each player, as in yy/],
  [["--throws", "yy,4,yn", "--ask", "round", "--players", "2"], /give player 2’s throw/],
  [[], /--throws/],
])("%s is refused", async (args, message) => {
  expect(await updown("replay", ...args)).toMatchObject({
    code: 2,
    out: "",
    err: expect.stringMatching(message),
  });
});

test("picks and answers may have spaces and capitals", async () => {
  const flags = ["--rules", "choice", "--ask", "every", "--json"];
  const { json } = await updown("replay", "--throws", "2 + 5 : 2 Y 3+6:3n", ...flags);
  expect(json().moves.map(({ to }) => to)).toEqual([2, 2]);
});
