import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STORE_BUDGET } from "../../src/hosts/excel/store/entries";
import { rollsOf } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { pickBoard } from "../../src/session/edit-document";
import { freshRandom } from "../../src/session/fresh-random";
import { deleteSave, namedSaves, saveGame } from "../../src/session/named-saves";
import { BOARDS } from "../../src/core/table/boards";
import { storedIn } from "../support/stored";
import {
  answering,
  gameOf,
  makePane,
  open,
  start,
  withPane,
  type Playing,
  type PlayOptions,
} from "./harness";

const PLAYERS = [{ name: "Secret Sam", piece: "frog", bot: false } as const, ...plainEntrants(1)];

async function playing(
  faces: number[],
  options: PlayOptions & { seed?: number } = {},
): Promise<Playing> {
  const made = await makePane(options);
  await open(made);
  await start(made, { players: PLAYERS, seed: options.seed });
  for (const face of faces) await made.pane.session.enter([face]);
  return made;
}

async function reopened(before: Playing): Promise<Playing> {
  const after = withPane(await before.reopen(), { random: freshRandom });
  await open(after);
  return after;
}

const readSaves = async (pane) => namedSaves(await pane.store.read());
const storedGames = ({ host }: Playing) =>
  Object.entries(storedIn(host)).filter(([key]) => /\.(game|save)\./.test(key));
const facesOf = (game: Playing) => rollsOf(gameOf(game)).flatMap(({ faces }) => faces);

describe("the autosave", () => {
  test("resumes with the right squares and player, can be undone, and leaves one copy", async () => {
    const game = await reopened(await playing([4, 2, 3]));
    expect(game.pane.navigation.screen.value).toBe("menu");
    await game.pane.games.resume();
    expect([gameOf(game).positions, gameOf(game).seat]).toEqual([[17, 2], 1]);
    await game.pane.session.undo();
    expect(storedGames(game)).toHaveLength(1);

    const again = await reopened(game);
    await again.pane.games.resume();
    expect([gameOf(again).positions, gameOf(again).seat]).toEqual([[14, 2], 0]);
  });

  test("that a read-only workbook refuses can still be resumed after Exit", async () => {
    const game = await playing([4]);
    game.host.conditions.readOnly = true;
    await game.pane.session.enter([2]);
    await game.pane.games.exit();
    game.host.conditions.readOnly = false;
    await game.pane.games.resume();
    expect(gameOf(game).positions).toEqual([14, 2]);
  });

  test("is not replaced by a new game without asking", async () => {
    const game = await reopened(await playing([4]));
    const before = storedIn(game.host);
    expect(await answering(game, [false], start(game))).toEqual(["Leave this game?"]);
    expect(storedIn(game.host)).toEqual(before);
  });

  test("from a newer version says so, and outlives a new game", async () => {
    const first = await makePane();
    await first.pane.store.change([["UpDown.game.x", '{"version":99}']]);
    await open(first);
    await expect(first.pane.games.resume()).rejects.toThrow(/newer UpDown/);
    await answering(first, [true], start(first));
    expect(storedIn(first.host)["UpDown.game.x"]).toBe('{"version":99}');
  });
});

describe("a named save", () => {
  test("brings its own board, is overwritten only after asking, and can be deleted", async () => {
    const game = await playing([4, 2]);
    const { pane } = game;
    await saveGame(pane, "Friday", "");
    await pane.session.enter([3]);
    expect(await answering(game, [false], saveGame(pane, "friday", ""))).toEqual(["Overwrite it?"]);
    await pickBoard(pane, BOARDS.little.setup);
    await answering(game, [true], start(game));

    await pane.games.load((await readSaves(pane))[0]!);
    expect([gameOf(game).positions, gameOf(game).setup.board.rows]).toEqual([[14, 2], 10]);
    await answering(game, [true], saveGame(pane, "friday", ""));
    const saves = await readSaves(pane);
    expect(saves).toMatchObject([{ record: { name: "friday" } }]);
    await answering(game, [true], deleteSave(pane, saves[0]!));
    expect(await readSaves(pane)).toEqual([]);
  });

  test("with a password leaves no readable copy, also as play goes on", async () => {
    const game = await playing([4, 2]);
    await saveGame(game.pane, "Locked", "open sesame");
    expect(JSON.stringify(storedGames(game))).not.toMatch(/Secret Sam|throws/);
    game.host.user.undo();
    await game.pane.session.enter([3]);
    expect(storedGames(game)).toHaveLength(2);
    expect(JSON.stringify(storedGames(game))).not.toMatch(/Secret Sam|throws/);

    const next = await reopened(game);
    const asked = await answering(next, ["open", "open sesame"], next.pane.games.resume());
    expect(asked).toEqual([undefined, expect.stringMatching(/not the password/)]);
    expect(gameOf(next).positions).toEqual([17, 2]);
    expect(JSON.stringify(storedGames(next))).not.toMatch(/Secret Sam|throws/);
  });

  test("with a password leaves no readable copy when storage fills just after it", async () => {
    const game = await playing([4, 2]);
    const { host } = game;
    host.watch(
      () => (host.conditions.storageFull = storedGames(game).some(([key]) => key.includes("save"))),
    );
    await expect(saveGame(game.pane, "Locked", "open sesame")).rejects.toMatchObject({
      kind: "full",
    });
    expect(storedGames(game)).toEqual([[expect.any(String), expect.stringContaining('"locked"')]]);
  });

  test("that does not fit says so, and changes nothing", async () => {
    const game = await playing([4]);
    const used = Object.values(storedIn(game.host)).join("").length;
    await game.pane.store.change([["UpDown.filler", "x".repeat(STORE_BUDGET - used - 100)]]);
    const before = storedIn(game.host);
    await expect(saveGame(game.pane, "More", "")).rejects.toMatchObject({ kind: "full" });
    expect(storedIn(game.host)).toEqual(before);
  });
});

describe("dice", () => {
  test("with a seed roll the same game through an undo and a resume", async () => {
    const straight = await playing([], { seed: 5, random: freshRandom });
    for (let roll = 0; roll < 12; roll++) await straight.pane.session.roll();

    let broken = await playing([], { seed: 5, random: freshRandom });
    for (let roll = 0; roll < 6; roll++) await broken.pane.session.roll();
    await broken.pane.session.undo();
    await broken.pane.session.roll();
    broken = await reopened(broken);
    await broken.pane.games.resume();
    for (let roll = 0; roll < 6; roll++) await broken.pane.session.roll();
    expect(facesOf(broken)).toEqual(facesOf(straight));
    expect(facesOf(broken)).toHaveLength(12);
  });

  test("without a seed roll thirty different games in thirty copies of one workbook", async () => {
    const { host } = await playing([2]);
    const games = new Set<string>();
    for (let copy = 0; copy < 30; copy++) {
      const game = await makePane({ book: structuredClone(host.book), random: freshRandom });
      await open(game);
      await game.pane.games.resume();
      for (let roll = 0; roll < 14; roll++) await game.pane.session.roll();
      games.add(facesOf(game).join());
    }
    expect(games.size).toBe(30);
  });
});

test("a quick game and its rematch leave the sheet alone, and Start game plays the sheet", async () => {
  const game = await makePane({
    sheets: {
      UpDown: [
        ["From", "To"],
        [3, 77],
      ],
    },
  });
  await open(game);
  const before = structuredClone(game.host.sheet("UpDown"));
  const { games } = game.pane;
  await games.start({ players: PLAYERS, firstSeat: 0, seed: null }, games.quickGame());
  await game.pane.games.rematch();
  expect(gameOf(game).setup).toEqual(BOARDS.little.setup);
  expect(game.pane.games.otherBoard.value).toBeNull();
  expect(game.host.sheet("UpDown")).toEqual(before);
  expect(game.host.sheetNames).toEqual(["UpDown", "UpDown board"]);

  await start(game);
  expect([...gameOf(game).setup.board.jumps]).toEqual([[3, 77]]);
});

test("a rematch passes the start on, and the workbook remembers the players", async () => {
  const game = await playing([]);
  await game.pane.games.rematch();
  expect(gameOf(game).seat).toBe(1);
  await game.pane.store.read();
  expect((await reopened(game)).pane.preferences.current.value).toMatchObject({
    players: PLAYERS,
    firstSeat: 1,
  });
});

describe("leaving a game", () => {
  test("asks nothing before the first roll, nor straight after saving, also in a later pane", async () => {
    const fresh = await reopened(await playing([]));
    expect(await answering(fresh, [], start(fresh))).toEqual([]);

    await fresh.pane.session.enter([4]);
    await saveGame(fresh.pane, "Friday", "");
    const later = await reopened(fresh);
    expect(await answering(later, [], start(later))).toEqual([]);
    expect(storedGames(later)).toHaveLength(2);
  });

  test.each<[string, (game: Playing) => Promise<unknown>]>([
    ["another roll", ({ pane }) => pane.session.enter([2])],
    [
      "deleting the save",
      async (game) =>
        answering(game, [true], deleteSave(game.pane, (await readSaves(game.pane))[0]!)),
    ],
  ])("asks again after %s", async (_, change) => {
    const game = await playing([4]);
    await saveGame(game.pane, "Friday", "");
    await change(game);
    expect(await answering(game, [false], start(game))).toEqual(["Leave this game?"]);
  });

  test("that is locked and finished asks nothing, and opens on Start game", async () => {
    const game = await playing([]);
    await saveGame(game.pane, "Locked", "sesame");
    while (!gameOf(game).over) await game.pane.session.roll();
    const later = await reopened(game);
    expect(later.pane.navigation.screen.value).toBe("setup");
    expect(await answering(later, [], start(later))).toEqual([]);
  });

  test("says that it is locked before it is overwritten, deleted or left", async () => {
    const game = await playing([4]);
    const { pane } = game;
    await saveGame(pane, "Locked", "sesame");
    await pane.session.enter([2]);
    const [save] = await readSaves(pane);
    for (const act of [
      () => saveGame(pane, "locked", ""),
      () => deleteSave(pane, save!),
      () => start(game),
    ]) {
      expect(await answering(game, [false], act(), "text")).toEqual([
        expect.stringContaining("locked with a password"),
      ]);
    }
  });
});

test("custom XML parts of version 1 open whole, however Excel spells their XML", async () => {
  const game = await makePane();
  const sample = readFileSync(new URL("../storage/parts-1.xml", import.meta.url), "utf8");
  await game.pane.queue.run(async ({ workbook }) => {
    for (const xml of sample.trim().split(/\r?\n/)) workbook.customXmlParts.add(xml);
  });
  await open(game);
  const { pane } = game;
  expect(pane.preferences.current.value).toMatchObject({
    seed: 7,
    predictFirst: true,
    countYourself: true,
  });
  const [save] = await readSaves(pane);
  expect(save?.record).toMatchObject({ name: "Tom & Zoë <3" });
  await pane.games.load(save!);
  expect(gameOf(game).positions).toEqual([24]);
});
