import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { throwDice } from "../../src/core/game/dice";
import { play } from "../../src/core/game/actions";
import { seededRandom } from "../../src/core/game/random";
import { askingsOf } from "../../src/core/quiz/askings";
import { newGame, rollsOf } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import {
  DEFAULT_PREFERENCES,
  makePreferences,
  parsePreferences,
} from "../../src/core/storage/preferences";
import { listSaves, makeSave, openSave } from "../../src/core/storage/save";
import { BOARDS } from "../../src/core/table/boards";
// Written by the first release, and never to be changed: every later one must open it.
import stored from "./version-1.json";
import second from "./version-2.json";
import { playOn } from "../support/actions";
import third from "./version-3.json";

const PLAIN = stored["UpDown.save.plain"];
const LOCKED = stored["UpDown.save.locked"];
const SAVED_AT = new Date("2026-12-25T12:00:00Z");
const PASSWORD = "café 🐍";

const open = (text: string, password?: string) =>
  openSave(listSaves(new Map([["key", text]]), "")[0]!, password);

test("what version 3 stored opens whole, and is what is stored today, byte for byte", async () => {
  const text = third["UpDown.save.quiz"];
  const opened = await open(text);
  const question = { text: "Half?", also: ["a half"], place: 1 };
  expect(askingsOf(opened.game)).toMatchObject([
    {
      question,
      answers: [{ team: "Foxes", pupils: ["Amira"], replies: ["0.5", "1/3"], right: false }],
    },
    { question, answers: [{ team: "Foxes", pupils: ["Chloe"], replies: [], right: true }] },
  ]);
  expect(opened).toMatchObject({ lastMove: true, recorded: true, game: { positions: [4] } });
  expect(await makeSave("Quiz", opened, SAVED_AT)).toBe(text.replace('"version":3', '"version":4'));
});

describe("what version 2 stored", () => {
  const QUIZ = second["UpDown.save.quiz"];
  const asToday = (text: string) => text.replace('"version":2', '"version":4');

  test("opens whole, with its team, picks, questions and rulings", async () => {
    const { game } = await open(QUIZ);
    expect(game).toMatchObject({ positions: [7, 7], places: [0, 1], over: true });
    expect(game.players[0]?.members).toEqual(["Amira", "Ben"]);
    expect(game.setup.rules).toMatchObject({ ask: [3, 5, 9], right: 60, three: "back", miss: [7] });
    expect(
      rollsOf(game).map(({ pick, question, right }) => [pick, question?.answer, right]),
    ).toEqual([
      [3, "56", true],
      [5, undefined, false],
      [null, undefined, null],
      [2, undefined, null],
      [null, "1/2", false],
    ]);
  });

  test("is stored again with nothing changed but its version", async () => {
    expect(await makeSave("Quiz", await open(QUIZ), SAVED_AT)).toBe(asToday(QUIZ));
  });

  test("keeps a lesson's clock", async () => {
    const timed = await open(second["UpDown.save.clock"]);
    expect(timed.clock).toEqual({ secondsLeft: 754, runningSince: null, isPaused: true });
    expect(await makeSave("Quiz", timed, SAVED_AT)).toBe(asToday(second["UpDown.save.clock"]));
  });
});

describe("what version 1 stored", () => {
  test.each([
    ["in the clear", PLAIN, undefined],
    ["with a password", LOCKED, PASSWORD],
    ["with a password typed on another keyboard", LOCKED, PASSWORD.normalize("NFD")],
  ])("%s opens whole", async (_, text, password) => {
    const { seed, game } = await open(text, password);
    expect(game.players.map(({ name }) => name)).toEqual(["=1+1", "مريم", "🐍"]);
    expect([seed, game.positions, game.places, game.seat, game.rolls]).toEqual([
      42,
      [30, 5, 21],
      [0],
      1,
      6,
    ]);
    expect(game.setup).toMatchObject({
      theme: "viper",
      offset: 0,
      rules: { dice: 2, againOn: "doubles" },
    });
  });

  test("is stored again with nothing lost", async () => {
    const opened = await open(PLAIN);
    expect(await open(await makeSave("O'Brien", opened, SAVED_AT))).toEqual(opened);
    const preferences = stored["UpDown.preferences"];
    expect(JSON.parse(makePreferences(parsePreferences(preferences)))).toMatchObject(
      JSON.parse(preferences),
    );
  });

  test("as preferences opens whole", () => {
    expect(parsePreferences(stored["UpDown.preferences"])).toMatchObject({
      players: [{ name: "=1+1", piece: "frog", bot: false }, { name: "مريم" }, { bot: true }],
      ...{ firstSeat: 1, seed: 42, speed: "fast", rollWay: "real", zoom: 2, muted: true },
    });
  });
});

test("any game comes back as it was saved", async () => {
  const boards = fc.constantFrom(...Object.values(BOARDS));
  const same = fc.asyncProperty(
    boards,
    fc.integer({ min: 1, max: 8 }),
    fc.nat(120),
    fc.nat(),
    async ({ setup }, count, rolls, seed) => {
      const random = seededRandom(seed);
      let game = newGame(setup, plainEntrants(count, seed % count), seed % count);
      for (let roll = 0; roll < rolls; roll++)
        game = play(playOn(game), throwDice(setup.rules, random));
      const saved = { id: "id", seed, game, lock: null };
      expect(await open(await makeSave("Name", saved, new Date()))).toEqual(saved);
    },
  );
  await fc.assert(same, { seed: 1, numRuns: 30 });
});

test.each([
  ["a wrong password", LOCKED, "wrong-password"],
  ["a changed byte under a password", LOCKED.replace(/"data":"./, '"data":"+'), "damaged"],
  ["a changed count of iterations", LOCKED.replace("600000", "600001"), "damaged"],
  ["a save cut short", PLAIN.slice(0, -9), "damaged"],
  ["a face that the die lacks", PLAIN.replace('"4,6', '"7,6'), "damaged"],
  ["a roll after the win", PLAIN.replace('3,3"', '3,3,1"'), "damaged"],
  ["a jump off the board", PLAIN.replace("[3,20]", "[3,21]"), "damaged"],
  [
    "a loop of chained jumps",
    PLAIN.replace("[9,2]", "[9,2],[2,9]").replace('"chain":false', '"chain":true'),
    "damaged",
  ],
  ["a first seat that nobody has", PLAIN.replace('"firstSeat":1', '"firstSeat":3'), "damaged"],
  ["a newer version", '{"version":99,"anything":[]}', "newer"],
])("%s is told apart", async (_, text, kind) => {
  await expect(open(text, "guess")).rejects.toMatchObject({ kind });
});

test("one bad preference loses no other", () => {
  expect(parsePreferences('{"version":1,"speed":"warp","muted":true}')).toEqual({
    ...DEFAULT_PREFERENCES,
    muted: true,
  });
});
