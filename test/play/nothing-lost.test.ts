import { describe, expect, test } from "vitest";
import { memberAt } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { askingsOf } from "../../src/core/quiz/askings";
import { questionOutcomes } from "../../src/core/quiz/results";
import { moveMember } from "../../src/core/quiz/teams";
import { figuresOf } from "../../src/core/sheets/figures";
import { listSaves, openSave, QUIZ_RECORD_PREFIX } from "../../src/core/storage/save";
import { UNLISTED } from "../../src/core/storage/unlisted";
import { parseStored } from "../../src/core/storage/versioned";
import { ClassroomBook } from "../../src/hosts/excel/classroom/classroom-book";
import { removeDrawing } from "../../src/hosts/excel/parts";
import { STORE_BUDGET } from "../../src/hosts/excel/store/entries";
import { saveGame } from "../../src/session/named-saves";
import { storedIn } from "../support/stored";
import {
  expectPiecesInPlace,
  finished,
  resumed,
  roll,
  started,
  until,
  useFakeTime,
  wait,
} from "./fake-time";
import { answering, BOARD, CLASSIC, gameOf, open, start, withPane } from "./harness";

useFakeTime();

const SHORT = { ...CLASSIC, board: { ...CLASSIC.board, jumps: new Map([[6, 100]]) } };
const QUIZ = { ...SHORT, rules: { ...SHORT.rules, ask: "every" } };
const [FOXES, OWLS] = plainEntrants(2);
const TEAMS = [
  { ...FOXES, name: "Foxes", members: ["Amira", "Ben", "Chloe"] },
  { ...OWLS, name: "Owls", members: ["Dev", "Ella"] },
];
const CLASS_LIST = [...TEAMS.flatMap(({ members }) => members), "Finn"];

const quiz = (rows = [["7 × 8", 56]]) =>
  started({
    setup: QUIZ,
    sheets: { Questions: rows },
    players: TEAMS,
    preferences: { classList: CLASS_LIST },
  });

async function answer(playing, face, text) {
  await roll(playing, face);
  await finished(playing.pane.session.press({ on: "give", text }));
  await finished(playing.pane.session.press({ on: "judge", right: false }));
}

const recordsOf = async ({ pane }) =>
  listSaves(await finished(pane.store.read()), QUIZ_RECORD_PREFIX);

describe("a quiz's record", () => {
  test("outlasts a rematch, a new game and a reload, until it is deleted", async () => {
    let playing = await quiz();
    await answer(playing, 2, "54");
    await answer(playing, 6, "56");
    await finished(playing.pane.games.rematch());
    await wait(86_400_000);
    await answer(playing, 2, "63");
    playing = withPane(await playing.reopen());
    await finished(open(playing));
    await wait(86_400_000);
    await finished(answering(playing, [true], start(playing)));

    const records = await recordsOf(playing);
    const games = await Promise.all(records.map(async (save) => (await openSave(save)).game));
    expect(games.map(askingsOf).map(questionOutcomes)).toMatchObject([
      [{ wrong: ["Ella (Owls): “63”"], right: [] }],
      [{ wrong: ["Amira (Foxes): “54”"], right: ["Dev (Owls): “56”"] }],
    ]);
    const [later, earlier] = records.map(({ record }) => Date.parse(record.savedAt));
    expect(Math.round((later - earlier) / 86_400_000)).toBe(1);
  });

  test("that is deleted does not come back with the game", async () => {
    let playing = await quiz();
    await answer(playing, 6, "56");
    await wait(5000);
    await finished(playing.pane.store.change([[(await recordsOf(playing))[0].key, null]]));
    playing = await resumed(playing);
    await finished(playing.pane.games.rematch());
    expect(await recordsOf(playing)).toEqual([]);
  });

  test("is locked with its game", async () => {
    const playing = await quiz();
    await answer(playing, 6, "56");
    await finished(saveGame(playing.pane, "Secret", "sesame"));
    await finished(playing.pane.games.rematch());
    expect((await recordsOf(playing)).map(({ text }) => text.includes("Amira"))).toEqual([false]);
  });

  test("that finds no room holds up a rematch, which asks", async () => {
    const playing = await quiz();
    playing.host.conditions.storageFull = true;
    await answer(playing, 6, "56");
    const asked = await finished(answering(playing, [false], playing.pane.games.rematch()));
    expect([asked, gameOf(playing).over]).toEqual([["Lose this quiz’s answers?"], true]);
  });
});

test("an absence counts in the game under way, through Undo, a reload and a rematch", async () => {
  let playing = await quiz();
  const move = (name, seat) => {
    const { preferences } = playing.pane;
    return finished(
      preferences.keep({ players: moveMember(preferences.current.value.players, name, seat) }),
    );
  };
  await answer(playing, 2, "56");
  await answer(playing, 2, "56");
  await move("Ben", null);
  expect(memberAt(gameOf(playing), 0)).toBe("Chloe");
  await finished(playing.pane.session.undo());
  await finished(playing.pane.session.press({ on: "judge", right: true }));
  playing = await resumed(playing);
  expect(memberAt(gameOf(playing), 0)).toBe("Chloe");

  await move("Finn", 1);
  expect(memberAt(gameOf(playing), 1)).toBe("Ella");
  await answer(playing, 4, "56");
  await move("Dev", null);
  await finished(playing.pane.games.rematch());
  const teamsOf = (players) => players.map(({ members }) => members.toSorted());
  const present = [
    ["Amira", "Chloe"],
    ["Ella", "Finn"],
  ];
  expect(teamsOf(gameOf(playing).players)).toEqual(present);
  expect(teamsOf(playing.pane.preferences.current.value.players)).toEqual(present);
});

describe("the autosave", () => {
  test("and the class list are beyond Ctrl+Z", async () => {
    const playing = await quiz();
    await answer(playing, 2, "56");
    await answer(playing, 3, "56");
    for (let presses = 0; presses < 30; presses++) playing.host.user.undo();
    const next = await resumed(playing);
    expect([gameOf(next).positions, next.pane.preferences.current.value.classList]).toEqual([
      [2, 3],
      CLASS_LIST,
    ]);
  });

  test("holds a question once, however often it is asked, and says when it no longer fits", async () => {
    const playing = await quiz([["Why? ".repeat(99).trim(), 56]]);
    const { pane, host } = playing;
    for (let turn = 0; turn < 5; turn++) await answer(playing, 2, "");
    const stored = () => Object.values(storedIn(host)).join("");
    expect(stored().split("Why?")).toHaveLength(100);

    await finished(
      pane.store.change([["filler", "x".repeat(STORE_BUDGET - stored().length - 10)]]),
    );
    await answer(playing, 2, "");
    expect([pane.store.autosaveState.value, stored().length <= STORE_BUDGET]).toEqual([
      "no-room",
      true,
    ]);
    await finished(pane.store.change([["filler", null]]));
    await until(() => pane.store.autosaveState.value === "stored");
  });
});

describe("a game that ends while Results is protected", () => {
  test.each(["in the same pane", "the next day"])(
    "is listed %s, and the message names the sheet while that is true",
    async (when) => {
      let playing = await started({ setup: SHORT, preferences: { collectResults: true } });
      const { host } = playing;
      await finished(
        new ClassroomBook(playing.pane.queue).showResults(SHORT, figuresOf(SHORT, 1).distribution),
      );
      for (const sheet of ["UpDown", "Results"]) host.user.protectSheet(sheet);
      await roll(playing, 6);
      await until(() => playing.pane.notice.text.value);
      expect(playing.pane.notice.text.value).toMatch(/^The sheet “Results” is protected\. [^“]*$/);
      await finished(playing.pane.games.rematch());

      if (when === "the next day") playing.close();
      host.user.protectSheet("Results", false);
      if (when === "the next day") playing = await resumed(playing);
      await until(() => host.values("Results", "C2")[0][0] === "Player 1");
      await wait(5000);
      expect([playing.pane.notice.text.value, host.values("Results", "A2:A3")]).toEqual([
        null,
        [[1], [""]],
      ]);
      expect(Object.keys(storedIn(host)).join()).not.toContain("unlisted");
    },
  );

  test("is read as version 1 stored it", () => {
    const sample =
      '{"version":1,"label":"30 squares #vkgy95","row":{"Rolls":9,"Players":2,"Winner":"Foxes","Board":"30 squares #vkgy95","Game":"#gz9oc3"},"replay":null}';
    expect(parseStored(UNLISTED, JSON.parse(sample))).toMatchObject({
      row: { Rolls: 9, Winner: "Foxes" },
    });
  });
});

test.each(["in play", "while the pane is closed"])(
  "a copy of the board's picture that is made %s stays the user's",
  async (when) => {
    let playing = await started();
    const { host } = playing;
    const copy = host.user.copyShape(BOARD, "UpDown board");
    const { id, left, top, image } = copy;
    if (when !== "in play") playing = await resumed(playing);
    await roll(playing, 2, 3);
    expectPiecesInPlace(playing);
    playing = await resumed(playing);
    await finished(removeDrawing(playing.pane));
    expect(host.sheet(BOARD).shapes).toMatchObject([{ id, left, top, image }]);
  },
);
