import { describe, expect, it } from "vitest";
import generated from "../cases/generated.json";
import houseRules from "../cases/house-rules.json";
import rounds from "../cases/rounds.json";
import published from "../cases/published.json";
import questions from "../cases/questions.json";
import { csvOf, updown } from "../cli/updown";
import { alwaysDeadlocked, runOfTwos, sometimesDeadlocked } from "./boards";
import { expectClose } from "./reference";

function expectFields(actual, expected, tolerance) {
  if (typeof expected === "number") {
    expect(actual).toBeTypeOf("number");
    expectClose(actual, expected, tolerance);
  } else if (expected === null || typeof expected !== "object") {
    expect(actual).toBe(expected);
  } else {
    if (Array.isArray(expected)) expect(actual).toHaveLength(expected.length);
    for (const key of Object.keys(expected)) expectFields(actual[key], expected[key], tolerance);
  }
}

const fileFor = ({ board }) => [
  csvOf([...board.jumps]),
  "--size",
  `${board.columns}x${board.rows}`,
];

describe("updown analyze", () => {
  it.each(
    [...published, ...generated, ...questions, ...houseRules, ...rounds].filter(
      (each) => each.analyze,
    ),
  )("gives the expected figures: $name", async ({ jumps, flags, analyze, tolerance }) => {
    const { code, json } = await updown("analyze", csvOf(jumps), ...flags, "--json");
    expect(code).toBe(0);
    expectFields(json(), analyze, tolerance);
  });

  it("tells people the figures, and a shortest game that replay accepts", async () => {
    const { out } = await updown("analyze");
    expect(out).toMatch(
      /Mean +39\.23\n +Standard deviation +25\.22\n +Median +32\n +Most likely +22/,
    );
    expect(out).toMatch(/Player 1 +50\.79%/);
    expect(out).toMatch(/ladder 28→84 +−10\.38/);
    const [, throws] = /shortest game is 7 rolls, such as ([\d,]+)\./.exec(out);
    expect((await updown("replay", "--throws", throws, "--json")).json().winner).toBe(1);
  });

  it("gives a shortest game with its picks and answers, and says what it assumes", async () => {
    const flags = ["--rules", "choice", "--ask", "jumps", "--right", "60"];
    const { out } = await updown("analyze", ...flags);
    expect(out).toMatch(/always picks the best die .* and answers 60% of questions right/);
    expect(out).toMatch(/whole game of 2 players[^]*Mean questions/);
    const [, throws] = /such as (\S+)\./.exec(out);
    expect((await updown("replay", "--throws", throws, ...flags, "--json")).json().winner).toBe(1);
  });

  it("starts from any square but the last", async () => {
    const { json } = await updown("analyze", "--from", "99", "--json");
    const expected = { from: 99, rolls: { mean: 6, min: 1 }, winChanceBySeat: [6 / 11, 5 / 11] };
    expectFields(json(), expected, 1e-9);
    expect(await updown("analyze", "--from", "100")).toMatchObject({
      code: 2,
      err: "--from is 100. Give a square from 0 to 99.",
    });
    expect((await updown("analyze", "--from", "99", "--dice", "2")).out).toMatch(
      /square 99 can never/,
    );
  });

  it.each([
    [/square 99 can never finish[^]*63\.91%/, ["--dice", "2"]],
    [/rolls +turns[^]*estimated by simulation/, ["--rules", "viper-buzz", "--players", "3"]],
    [
      /Ladders that make the game longer: 2→12\./,
      [
        csvOf([
          [2, 12],
          [8, 95],
        ]),
      ],
    ],
    [/99→80 +avoids a trap/, [csvOf([[99, 80]]), "--dice", "2"]],
    [
      /33,554,430\.00[^]*endless: its mean/,
      [...fileFor(runOfTwos(7)), "--die", "2", "--start", "1"],
    ],
    [/endless: the pieces keep hitting/, [...fileFor(alwaysDeadlocked), "--hit", "--start", "1"]],
    [/In 69\.44% of games, the pieces hit each other/, [...fileFor(sometimesDeadlocked), "--hit"]],
  ])("says %s", async (words, args) => {
    expect(await updown("analyze", ...args)).toMatchObject({
      code: 0,
      out: expect.stringMatching(words),
    });
  });
});

describe("updown simulate", () => {
  it("prints its fields, and the seed that repeats them", async () => {
    const first = (await updown("simulate", "--games", "1000", "--players", "2", "--json")).json();
    expect(first).toMatchObject({ games: 1000, winShareBySeat: { length: 2 } });
    expect(first.gamesPerSecond).toBeGreaterThan(0);
    const again = await updown(
      "simulate",
      "--games",
      "1000",
      "--players",
      "2",
      "--json",
      "--seed",
      `${first.seed}`,
    );
    expect(again.json()).toEqual({ ...first, gamesPerSecond: expect.any(Number) });
  });

  it.each(["1", "10", "100000"])("charts all of %s games for people", async (games) => {
    const { out } = await updown("simulate", "--games", games, "--seed", "1");
    const shares = [...out.matchAll(/^ +\d.* ([\d.]+)%/gm)].map(([, share]) => Number(share));
    expect(shares.reduce((a, b) => a + b)).toBeCloseTo(100, 0);
    expect(out.includes("95% confidence")).toBe(games !== "1");
  });

  it.each([
    ["--games", []],
    ["100,000,000", ["--games", "100000001"]],
    ["99", ["--games", "10", "--dice", "2"]],
    ["at most 31,867,332 games", ["--games", "1e8", "--players", "8"]],
    [
      "no winner",
      [...fileFor(sometimesDeadlocked), "--hit", "--games", "100", "--players", "2", "--seed", "1"],
    ],
  ])("exits with 2 and names %s", async (words, args) => {
    expect(await updown("simulate", ...args)).toMatchObject({
      code: 2,
      out: "",
      err: expect.stringContaining(words),
    });
  });
});
