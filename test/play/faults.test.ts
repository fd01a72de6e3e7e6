import { describe, expect, test } from "vitest";
import { BATCH_TIMEOUT_MS } from "../../src/hosts/excel/queue";
import { plainEntrants } from "../../src/core/game/players";
import { clearForPupils } from "../../src/hosts/excel/classroom/prepare";
import type { Host } from "../../src/tools/preview/host/host";
import { openPane } from "../support/office";
import { storedIn } from "../support/stored";
import {
  expectPiecesInPlace,
  finished,
  opened,
  resumed,
  roll,
  started,
  until,
  useFakeTime,
  wait,
} from "./fake-time";
import { BOARD, boardSheet, gameOf, open, ourShapes, start, withPane } from "./harness";

useFakeTime();

function rollCells(host: Host): number {
  return host
    .values(boardSheet(host)!.id)
    .flat()
    .filter((value) => value === "► Roll").length;
}

describe("while a cell is being edited", () => {
  test.each([0, 1])("with %i BOTs it asks for Esc, then carries on by itself", async (bots) => {
    const playing = await started({
      players: plainEntrants(1, bots),
      preferences: { speed: "normal" },
    });
    const { host, pane } = playing;
    host.conditions.editing = true;
    void pane.session.roll();
    await wait(5000);
    const { rolls } = gameOf(playing);
    await wait(60_000);
    expect(pane.queue.waiting.value?.message).toMatch(/Press Esc/);
    expect([pane.session.phase.value, gameOf(playing).rolls]).toEqual(["moving", rolls]);

    host.conditions.editing = false;
    await until(() => pane.session.phase.value === "ready");
    expect(pane.queue.waiting.value).toBeNull();
    expectPiecesInPlace(playing);
  });
});

describe("a batch", () => {
  test("that fails with the general InvalidOperation is not taken for a cell being edited", async () => {
    const { host, pane } = await started();
    const waits: unknown[] = [];
    pane.queue.waiting.subscribe((trouble) => waits.push(trouble));
    host.inject({ kind: "fail", atAction: 0, code: "InvalidOperation" });
    await finished(pane.session.enter([4]));
    expect(host.traffic.log[0]?.error).toBe("InvalidOperation");
    expect(waits).toEqual([null]);
  });

  test("that fails at any action of the first drawing leaves one of each shape, and no stray sheet", async () => {
    const clean = await started();
    const names = ourShapes(clean.host).map(({ name }) => name);
    for (const [batch, actions] of [
      [4, 10],
      [6, 130],
    ] as const) {
      for (let atAction = 0; atAction < actions; atAction += atAction < 60 ? 1 : 7) {
        const { host, pane } = clean;
        await finished(clearForPupils(pane));
        host.user.deleteSheet(BOARD);
        for (let calm = 0; calm < batch; calm++) host.inject({ kind: "late", milliseconds: 0 });
        host.inject({ kind: "fail", atAction });
        await finished(start(clean));
        await wait(1000);
        expect(host.sheetNames).toEqual(["UpDown", BOARD]);
        expect(host.sheet(BOARD).shapes.map(({ name }) => name)).toEqual(names);
      }
    }
    expect(clean.host.traffic.log.filter(({ error }) => error).length).toBeGreaterThan(70);
  });

  test.each([true, false])(
    "that never settles (applied: %s) is given up, with a message",
    async (applied) => {
      const playing = await started();
      playing.host.inject({ kind: "hang", applied });
      const rolled = playing.pane.session.enter([4]);
      await wait(BATCH_TIMEOUT_MS + 10);
      expect(playing.pane.queue.waiting.value?.kind).toBe("silent");
      await finished(rolled);
      expectPiecesInPlace(playing);
    },
  );

  test("that lands late puts back neither an old square nor an old save", async () => {
    const playing = await started({ players: plainEntrants(1) });
    playing.host.inject({ kind: "late", milliseconds: 3 * BATCH_TIMEOUT_MS });
    await roll(playing, 2, 3, 5);
    await wait(3 * BATCH_TIMEOUT_MS);
    expectPiecesInPlace(playing);
    expect(gameOf(await resumed(playing)).positions).toEqual([10]);
  });
});

describe("where Excel refuses", () => {
  test.each<[string, (host: Host, isOn: boolean) => void, RegExp]>([
    ["a protected sheet", (host, isOn) => host.user.protectSheet(BOARD, isOn), /Unprotect Sheet/],
    ["a read-only workbook", (host, isOn) => (host.conditions.readOnly = isOn), /read-only/],
  ])("%s: it says so, play goes on, and the sheet catches up", async (_, impose, message) => {
    const playing = await started();
    impose(playing.host, true);
    await roll(playing, 4, 2, 3);
    await wait(5000);
    expect(playing.pane.view.problem.value?.message).toMatch(message);
    expect(gameOf(playing).positions).toEqual([17, 2]);

    impose(playing.host, false);
    await wait(5000);
    expect(playing.pane.view.problem.value).toBeNull();
    expectPiecesInPlace(playing);
    expect(gameOf(await resumed(playing)).positions).toEqual([17, 2]);
  });

  test("a protected workbook cannot get a board sheet until it is unprotected", async () => {
    const playing = await opened();
    playing.host.user.protectWorkbook();
    await finished(start(playing));
    expect(playing.pane.view.problem.value?.message).toMatch(/Protect Workbook/);
    playing.host.user.protectWorkbook(false);
    await wait(5000);
    expectPiecesInPlace(playing);
  });

  test("behind another workbook it asks for a click, and draws once that has come", async () => {
    const playing = await opened();
    playing.host.conditions.inactive = true;
    await finished(start(playing));
    expect(playing.pane.view.problem.value?.message).toMatch(/Click in this one/);
    playing.host.conditions.inactive = false;
    await wait(5000);
    expectPiecesInPlace(playing);
  });

  test("with full storage the pieces still move, and the game is saved once there is room", async () => {
    const playing = await started();
    playing.host.conditions.storageFull = true;
    await roll(playing, 4, 2);
    expect(playing.pane.store.autosaveState.value).toBe("no-room");
    expectPiecesInPlace(playing);

    playing.host.conditions.storageFull = false;
    await wait(5000);
    expect(playing.pane.store.autosaveState.value).toBe("stored");
    expect(gameOf(await resumed(playing)).positions).toEqual([14, 2]);
  });
});

describe("the next roll fixes it when the user", () => {
  test.each<[string, (host: Host) => void]>([
    ["drags a piece", ({ user }) => user.moveShape(BOARD, "UpDown piece 1", { left: 500 })],
    ["resizes the board", ({ user }) => user.moveShape(BOARD, BOARD, { width: 50 })],
    ["copies a piece", ({ user }) => user.copyShape(BOARD, "UpDown piece 1")],
    ["deletes a piece", ({ user }) => user.deleteShape(BOARD, "UpDown piece 1")],
    ["deletes the board", ({ user }) => user.deleteShape(BOARD, BOARD)],
    ["inserts rows", ({ user }) => user.insertLines(BOARD, "3:4")],
    ["inserts a column", ({ user }) => user.insertLines(BOARD, "C:C")],
    ["resizes a row", ({ user }) => user.resizeLines(BOARD, "11:11", 80)],
    ["hides a column", ({ user }) => user.resizeLines(BOARD, "D:D", 0)],
    ["renames the board's sheet", ({ user }) => user.renameSheet(BOARD, "Ours")],
    ["deletes the board's sheet", ({ user }) => user.deleteSheet(BOARD)],
    ["deletes the UpDown sheet", ({ user }) => user.deleteSheet("UpDown")],
    ["presses Ctrl+Z", ({ user }) => user.undo()],
  ])("%s", async (_, disturb) => {
    const playing = await started();
    const { host } = playing;
    const outline = () =>
      ourShapes(host).map(({ name, width, top }) => (name === BOARD ? [width, top] : name));
    const before = outline();
    await roll(playing, 4);
    disturb(host);
    await roll(playing, 2);
    expectPiecesInPlace(playing);
    expect(outline()).toEqual(before);
    expect(rollCells(host)).toBe(1);
  });
});

describe("what is the user's", () => {
  test("a sheet with our name is left alone", async () => {
    const playing = await opened({ sheets: { "updown BOARD": [["Mine"]] } });
    const theirs = structuredClone(playing.host.sheet("updown BOARD"));
    await finished(start(playing));
    expect(playing.host.sheet("updown BOARD")).toEqual(theirs);
    expect(boardSheet(playing.host)?.name).toBe("UpDown board 2");
    expectPiecesInPlace(playing);
  });

  test("a shape with our name, and text typed over the Roll cell, are left alone", async () => {
    const playing = await started();
    const { host, pane } = playing;
    const theirs = structuredClone(
      host.user.addShape(BOARD, { name: "UpDown piece 1", left: 600 }),
    );
    host.user.type(BOARD, "M5", "Mine");
    expect(pane.view.rollCell).toMatchObject({ row: 4, column: 12 });
    await roll(playing, 4);
    expect(host.shape(BOARD, theirs.id)).toEqual(theirs);
    expect(host.values(BOARD, "M5:M6")).toEqual([["Mine"], ["► Roll"]]);
    expectPiecesInPlace(playing);
  });

  test("a BOT leaves the user on another sheet, and a person's roll brings the board back", async () => {
    const playing = await started({
      players: plainEntrants(2, 1),
      preferences: { speed: "normal" },
    });
    const { host, pane } = playing;
    void pane.session.enter([2]);
    await wait(400);
    host.user.switchTo("UpDown");
    await until(() => gameOf(playing).rolls === 2 && pane.session.phase.value === "ready");
    expect(host.activeSheet.name).toBe("UpDown");
    expectPiecesInPlace(playing);
    await roll(playing, 1);
    expect(host.activeSheet.name).toBe(BOARD);
  });
});

describe("editing the table", () => {
  test("writes nothing; between games the board is redrawn when the user goes there", async () => {
    const playing = await started({ players: plainEntrants(1, 1) });
    const { host, pane } = playing;
    await until(() => pane.session.phase.value === "over");
    host.user.switchTo("UpDown");
    host.traffic.reset();
    host.user.paste("UpDown", "A30", [[2, 99]]);
    await wait(5000);
    expect(host.traffic.writes).toBe(0);
    host.user.switchTo(BOARD);
    await wait(5000);
    expect(host.shape(BOARD, BOARD).altTextDescription).toMatch(/10 ladders/);
  });

  test("a game keeps its board until it is told to use the new one", async () => {
    const playing = await started();
    const { host, pane } = playing;
    await roll(playing, 3, 5);
    host.user.switchTo("UpDown");
    host.user.paste("UpDown", "A30", [[7, 99]]);
    host.user.switchTo(BOARD);
    await wait(5000);
    expect(host.shape(BOARD, BOARD).altTextDescription).toMatch(/9 ladders/);

    host.user.switchTo("UpDown");
    await finished(pane.session.useBoard(pane.table.lastGood.value!));
    expect(host.activeSheet.name).toBe(BOARD);
    await roll(playing, 4);
    expect(gameOf(await resumed(playing)).positions).toEqual([99, 5]);
    expect(host.shape(BOARD, BOARD).altTextDescription).toMatch(/10 ladders/);
  });
});

describe("two panes", () => {
  test("one that has started no game never writes, whatever the other user does", async () => {
    const first = await started();
    const { host } = first;
    await roll(first, 4);
    host.traffic.reset();
    const second = withPane(await openPane(host, "coauthor"));
    await finished(open(second));
    host.user.paste("UpDown", "A30", [[2, 99]]);
    await wait(5000);
    expect(second.pane.table.lastGood.value?.board.jumps.get(2)).toBe(99);
    host.coauthor.switchTo("UpDown");
    host.coauthor.switchTo(BOARD);
    await wait(5000);
    expect(host.traffic.writes).toBe(0);
  });

  test("that both play keep their games under keys of their own", async () => {
    const first = await opened();
    const second = withPane(await openPane(first.host, "coauthor"));
    await finished(open(second));
    await finished(Promise.all([start(first), start(second)]));
    await roll(first, 2);
    await roll(second, 3);
    const games = Object.entries(storedIn(first.host)).filter(([key]) =>
      key.startsWith("UpDown.game."),
    );
    expect(games.map(([, text]) => JSON.parse(String(text)).game.events)).toEqual(
      expect.arrayContaining([[{ throws: "2" }], [{ throws: "3" }]]),
    );
    expect(first.host.sheetNames).toEqual(["UpDown", BOARD]);
    expectPiecesInPlace(second);
  });
});
