import { describe, expect, test } from "vitest";
import { plainEntrants } from "../../src/core/game/players";
import { RULE_SETS } from "../../src/core/game/rules";
import { removeDrawing } from "../../src/hosts/excel/parts";
import {
  expectPiecesInPlace,
  finished,
  opened,
  roll,
  started,
  useFakeTime,
  wait,
} from "./fake-time";
import {
  BOARD,
  cellOfSquare,
  cellsOfPieces,
  CLASSIC,
  gameOf,
  ourShapes,
  start,
  type Playing,
} from "./harness";

useFakeTime();

const sized = (columns: number, rows: number, offset: number) => ({
  ...CLASSIC,
  board: { columns, rows, jumps: new Map() },
  rules: { ...CLASSIC.rules, dieFaces: 4 },
  offset,
});

describe("drawing a board", () => {
  test("takes at most 5 round trips, on a sheet of its own that comes to the front", async () => {
    const playing = await opened();
    const { host, pane } = playing;
    await finished(pane.table.refresh());
    host.traffic.reset();
    await finished(pane.table.refresh());
    const reading = host.traffic.count;

    host.traffic.reset();
    await finished(start(playing));
    const lastPicture = host.traffic.log.findLastIndex(({ calls }) => calls.includes("AddImage"));
    expect(lastPicture + 1 - reading).toBeLessThanOrEqual(5);
    expect(host.activeSheet.name).toBe(BOARD);
    expect(cellsOfPieces(host)).toEqual(["A11", "A11"]);
    expect(host.trackedObjects).toBe(0);
  });

  test.each([
    [10, 10, 1, 1],
    [10, 10, 0, 1.25],
    [2, 2, 1, 1.5],
    [9, 8, 20, 1.25],
    [40, 40, 3, 1.5],
    [40, 2, 0, 1],
    [2, 40, 1, 1.25],
  ])("%i × %i at offset %i and scaling %f keeps every piece in its cell", async (...size) => {
    const [columns, rows, offset, scaling] = size;
    const playing = await started({
      setup: sized(columns, rows, offset),
      scaling,
      players: plainEntrants(8),
    });
    expectPiecesInPlace(playing);
    while (!gameOf(playing).over && gameOf(playing).rolls < 60) {
      await finished(playing.pane.session.roll());
      expectPiecesInPlace(playing);
    }
    expect(playing.host.traffic.count).toBe(gameOf(playing).rolls);
  });

  test("the picture lies over the squares' cells, with its border around them", async () => {
    const { host } = await started();
    const squares = host.box(BOARD, "B2:K11");
    const picture = host.shape(BOARD, BOARD);
    const border = 0.35 * (squares.width / 10);
    expect(squares.width).toBe(squares.height);
    expect(picture.left).toBeCloseTo(squares.left - border, -0.3);
    expect(picture.height).toBeCloseTo(squares.height + 2 * border, -0.3);
  });

  test.each([
    [10, 10, 1],
    [6, 5, 1],
    [2, 2, 1],
    [10, 2, 1],
    [2, 10, 1],
    [10, 10, 20],
    [10, 10, 0],
  ])("%i × %i at offset %i with two dice fits 950 × 420 pixels", async (columns, rows, offset) => {
    const setup = sized(columns, rows, offset);
    const { host } = await started({
      setup: { ...setup, rules: { ...setup.rules, dice: 2, dieFaces: 2, overshoot: "win" } },
    });
    const shown = ourShapes(host).filter(({ visible }) => visible);
    expect(Math.max(...shown.map(({ left, width }) => left + width)) / 0.75).toBeLessThan(950);
    expect(Math.max(...shown.map(({ top, height }) => top + height)) / 0.75).toBeLessThan(420);
  });

  test.each([
    [2, 40],
    [40, 40],
  ])("%i × %i opens at square 1, and its banner can be read", async (columns, rows) => {
    const setup = sized(columns, rows, 1);
    const jumps = new Map([[2, columns * rows]]);
    const playing = await started({ setup: { ...setup, board: { columns, rows, jumps } } });
    expect(playing.host.sheet(BOARD).selection).toMatchObject({ top: 40, left: 1 });
    await roll(playing, 2);
    const { top, height, width } = playing.host.shape(BOARD, "UpDown banner");
    expect(width).toBeGreaterThan(200);
    expect(top + height).toBeLessThan(315);
  });

  test("drawing twice changes nothing, and sends no picture", async () => {
    const playing = await started();
    await roll(playing, 4, 3);
    const before = structuredClone(playing.host.sheet(BOARD));
    await finished(playing.pane.view.redraw());
    expect(playing.host.sheet(BOARD)).toEqual(before);
    expect(playing.host.traffic.log.flatMap(({ calls }) => calls)).not.toContain("AddImage");
  });

  test("every shape has alt text, and a piece's tells its square", async () => {
    const playing = await started();
    await roll(playing, 4);
    expect(ourShapes(playing.host).filter((shape) => !shape.altTextDescription)).toEqual([]);
    expect(playing.host.shape(BOARD, "UpDown piece 1").altTextDescription).toMatch(
      /Player 1.*on 14/,
    );
  });

  test("Larger and Smaller size the board, and the pieces follow", async () => {
    const playing = await started();
    await roll(playing, 4, 3);
    const widths = [];
    for (const zoom of [-2, 0, 3]) {
      playing.pane.preferences.set({ zoom });
      await wait(500);
      widths.push(playing.host.box(BOARD, "B2").width);
      expectPiecesInPlace(playing);
    }
    expect(widths).toEqual([21, 27, 36]);
  });
});

describe("the panel", () => {
  const visible = ({ host }: Playing) => ourShapes(host).filter((shape) => shape.visible);

  test("shows no face on the die until it has been thrown", async () => {
    const playing = await started();
    const dice = () => visible(playing).flatMap(({ name }) => /die (\d)/.exec(name)?.[1] ?? []);
    expect(dice()).toEqual(["0"]);
    await roll(playing, 4);
    expect(dice()).toEqual(["4"]);
  });

  test("the piece whose turn it is glows", async () => {
    const playing = await started();
    await roll(playing, 2);
    for (const square of [0, 2]) {
      expect(playing.host.cellUnder(BOARD, "UpDown halo")).toBe(cellOfSquare(CLASSIC, square));
      await roll(playing, 3);
    }
  });

  test("says the win once, on a banner that is clear of the board", async () => {
    const playing = await started({
      setup: { ...CLASSIC, board: { ...CLASSIC.board, jumps: new Map([[2, 100]]) } },
    });
    await roll(playing, 2);
    const telling = visible(playing).filter(({ altTextDescription }) =>
      /wins/.test(altTextDescription),
    );
    const board = playing.host.shape(BOARD, BOARD);
    expect(telling.map(({ name }) => name)).toEqual(["UpDown banner"]);
    expect(telling[0]!.left).toBeGreaterThan(board.left + board.width);
  });
});

describe("a whole game", () => {
  test("takes one round trip a roll, and sends no picture but the banner", async () => {
    const playing = await started({
      setup: { ...CLASSIC, rules: RULE_SETS["viper-buzz"] },
      preferences: { rollWay: "button" },
    });
    while (!gameOf(playing).over) {
      await finished(playing.pane.session.roll());
      expectPiecesInPlace(playing);
    }
    const { log } = playing.host.traffic;
    expect(log).toHaveLength(gameOf(playing).rolls);
    expect(log.filter(({ calls }) => calls.includes("AddImage"))).toEqual([log.at(-1)]);
    expect(playing.host.sheet(BOARD).shapes.at(-1)).toMatchObject({
      name: "UpDown banner",
      visible: true,
    });

    await finished(playing.pane.session.undo());
    expect(ourShapes(playing.host).map(({ name }) => name)).not.toContain("UpDown banner");
  });
});

describe("Exit", () => {
  test("hides our sheet if it holds nothing else, and keeps the game", async () => {
    const playing = await started();
    await roll(playing, 4);
    await finished(playing.pane.games.exit());
    await finished(removeDrawing(playing.pane));
    expect(playing.host.sheet(BOARD)).toMatchObject({ visibility: "Hidden", shapes: [] });
    expect(playing.host.values(BOARD).flat().filter(Boolean)).toEqual([]);
    expect(playing.pane.games.hasUnfinished.value).toBe(true);
  });

  test("leaves a sheet that has a comment in sight", async () => {
    const { host, pane } = await started();
    host.sheet(BOARD).commentCount = 1;
    await finished(removeDrawing(pane));
    expect(host.sheet(BOARD)).toMatchObject({ visibility: "Visible", shapes: [] });
  });

  test("leaves the user's cells and shapes on our sheet", async () => {
    const playing = await started();
    const { host, pane } = playing;
    host.user.type(BOARD, "R3", "Roll");
    const theirs = host.user.addShape(BOARD, { name: "UpDown piece 1" });
    await finished(pane.games.exit());
    await finished(removeDrawing(pane));
    expect(host.sheet(BOARD).shapes).toEqual([theirs]);
    expect(host.values(BOARD).flat().filter(Boolean)).toEqual(["Roll"]);
  });
});
