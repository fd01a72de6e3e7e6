import { newGame } from "../../../core/game/game";
import { plainEntrants } from "../../../core/game/players";
import { getrowcol, squareCentre } from "../../../core/game/squares";
import { makeArtwork } from "../../../core/scene/artwork";
import { restingPose } from "../../../core/scene/pose";
import { sceneOf, type Scene } from "../../../core/scene/scene";
import { BOARDS } from "../../../core/table/boards";
import { isBackdrop } from "../board/backdrop";
import { printOnOnePage, type Rect } from "../board/cells";
import type { Context } from "../job";
import { rangeAt } from "../ranges";
import { listShapes } from "../board/shapes";
import { BoardSheet, type Rasterise } from "../board/board-sheet";
import { needed, ok, same, timeRoundTrips, type ProbeResult, type Probe } from "./probe";
import type { Scratch } from "./scratch";

/** What only a browser can draw, in base64. */
export interface Painter {
  readonly rasterise: Rasterise;
  jpeg(): Promise<string>;
}

const { setup } = BOARDS.classic;
/** The corners and the middle, where a drift would show most. */
const SQUARES = [1, 10, 55, 91, 100];
/** The share of a square by which a shape may be out before a player would notice. */
const MOST_DRIFT = 0.1;
const PIECE_SIZE = 0.8;
const QUIETLY = { check: false, reveal: false };

export function boardProbes(scratch: Scratch, painter: Painter): Probe[] {
  const board = new BoardSheet(scratch.sheets, painter.rasterise, scratch.role);
  const game = newGame(setup, plainEntrants(SQUARES.length));
  const artwork = makeArtwork(setup, game.players, 0, { board: null, pieces: {} });
  const pose = restingPose(artwork.layout, game);
  // Dead centre, where in play a piece stands aside for its square's number.
  const sceneAt = (squares: number[], turned: number = 0): Scene =>
    sceneOf(artwork, game, {
      ...pose,
      pieces: squares.map((square) => ({ ...squareCentre(square, setup.board), size: PIECE_SIZE })),
      dice: { ...pose.dice, turned },
    });
  const scene = sceneAt(SQUARES);

  return [
    scratch.probe("Drawing the board", async (context, sheet) => {
      await board.show(context, scene, { check: false, reveal: true });
      const shapes = listShapes(sheet);
      await context.sync();
      const names = (named: readonly { name: string }[]): string[] =>
        named.map(({ name }) => name).sort();
      return same(names(shapes.items.filter((shape) => !isBackdrop(shape))), names(scene.sprites));
    }),
    scratch.probe("Alignment", async (context, sheet) => {
      await board.show(context, scene, QUIETLY);
      return measureAlignment(context, sheet, artwork.layout.border);
    }),
    scratch.probe("A turn takes one round trip", async (context) => {
      await board.show(context, scene, QUIETLY);
      let trips = 0;
      const counted = { ...context, sync: () => (trips++, context.sync()) };
      // It takes more if Excel gives back other places for the shapes than it was given.
      await board.show(counted, sceneAt(SQUARES, 30), { check: true, reveal: false });
      return same(trips, 1);
    }),
    scratch.probe("Moving a piece", async (context) => {
      await board.show(context, scene, QUIETLY);
      const hop = (step: number): Scene => sceneAt([step + 11, ...SQUARES.slice(1)]);
      return ok(await timeRoundTrips((step) => board.show(context, hop(step), QUIETLY)));
    }),
    scratch.probe("Fitting the board to a page", async (context, sheet) => {
      printOnOnePage(sheet);
      await context.sync();
      return ok();
    }),
    scratch.probe("A JPEG picture", async (context, sheet) => {
      const shape = sheet.shapes.addImage(await painter.jpeg()).load("width");
      await context.sync();
      shape.delete();
      return needed(shape.width > 0, `${shape.width} pt wide`);
    }),
    scratch.probe("Removing the board", async (context) => {
      await board.show(context, scene, QUIETLY);
      await board.erase(context);
      const left = await scratch.sheets.find(context, scratch.role);
      const shapes = left && listShapes(left);
      await context.sync();
      return same(shapes?.items.length ?? 0, 0);
    }),
  ];
}

/** Compares where Excel says the shapes are with where it says their cells are. */
async function measureAlignment(
  context: Context,
  sheet: Excel.Worksheet,
  border: number,
): Promise<ProbeResult> {
  const { board, offset } = setup;
  const shapes = listShapes(sheet);
  const places = SQUARES.map((square) => {
    const { row, column } = getrowcol(square, board, offset);
    const cell = rangeAt(sheet, row - 1, column - 1).load("left,top,width,height");
    return { cell, across: column - offset - 0.5, down: row - offset - 0.5 };
  });
  await context.sync();

  const shapeNamed = (name: string): Rect => {
    const shape = shapes.items.find((each) => each.name === name);
    if (!shape) throw new Error(`"${name}" is missing`);
    return shape;
  };
  const pointIn = (rect: Rect, across: number, down: number): [number, number] => [
    rect.left + rect.width * across,
    rect.top + rect.height * down,
  ];
  const picture = shapeNamed("UpDown board");
  const drifts = places.flatMap(({ cell, across, down }, seat) => {
    const [x, y] = pointIn(cell, 0.5, 0.5);
    const piece = pointIn(shapeNamed(`UpDown piece ${seat + 1}`), 0.5, 0.5);
    const drawn = pointIn(
      picture,
      (across + border) / (board.columns + 2 * border),
      (down + border) / (board.rows + 2 * border),
    );
    return [piece, drawn].map(([left, top]) => Math.hypot(left - x, top - y));
  });
  const worst = Math.max(...drifts);
  const { width = 0, height = 0 } = places[0]?.cell ?? {};
  return needed(
    worst <= MOST_DRIFT * Math.min(width, height),
    `at most ${worst.toFixed(2)} pt out, in cells of ${width.toFixed(2)} × ${height.toFixed(2)} pt`,
  );
}
