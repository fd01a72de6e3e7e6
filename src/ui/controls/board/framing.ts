import { clamp } from "es-toolkit";
import type { Size } from "../../../core/game/board";
import type { Theme } from "../../../core/game/setup";
import type { Point } from "../../../core/game/squares";
import { boxAround, centreOf, type Box } from "../../../core/scene/layout";
import type { Sprite } from "../../../core/scene/sprite";

/** A sprite as a page needs it: a text may come without its style. */
export interface PageSprite extends Omit<Sprite, "look"> {
  readonly look: Sprite["look"] | null;
}

/** As much of a scene as a page draws. */
export interface PageScene {
  readonly cells: Size & { readonly offset: number };
  readonly theme: Theme;
  readonly sprites: readonly PageSprite[];
}

/** Some of a scene's sprites, and the part of the scene that shows them. */
export interface Framed {
  readonly frame: Box;
  readonly sprites: readonly PageSprite[];
}

/** On a large board, pieces are drawn as if a square were this share of it. */
const SMALLEST_SQUARE = 1 / 14;
/** Room for a piece that overhangs the edge, in squares. */
const MARGIN = 0.1;

export function spritesNamed({ sprites }: PageScene, kinds: string): PageSprite[] {
  const pattern = new RegExp(`^UpDown (${kinds})( |$)`);
  return sprites.filter(({ name }) => pattern.test(name));
}

/** The board and what moves on it, with the cell where pieces wait. */
export function framedBoard(scene: PageScene): Framed {
  const { columns, rows, offset } = scene.cells;
  const [board] = spritesNamed(scene, "board");
  const waiting = boxAround(offset > 0 ? { x: -0.5, y: 0.5 } : { x: 0.5, y: rows + 0.5 }, 1);
  const scale = Math.max(1, Math.max(columns, rows) * SMALLEST_SQUARE);
  const all = union([board?.box ?? waiting, waiting]);
  const margin = 2 * MARGIN + scale - 1;
  const pieces = spritesNamed(scene, "piece");
  const withPieces = spritesNamed(scene, "piece|halo|rest");
  return {
    frame: boxAround(centreOf(all), all.width + margin, all.height + margin),
    sprites: spritesNamed(scene, "board|halo|stake|pick|rest|bump|piece|confetti|moment").map(
      (sprite) =>
        scale > 1 && withPieces.includes(sprite)
          ? enlarged(sprite, pieces, scale, scene.cells)
          : sprite,
    ),
  };
}

/** Those that share a square grow about its centre, and a queue from its head, so that they stay apart. */
function enlarged(
  piece: PageSprite,
  pieces: readonly PageSprite[],
  wanted: number,
  { columns, rows }: Size,
): PageSprite {
  const { box } = piece;
  if (!box) return piece;
  const centre = centreOf(box);
  const boxes = pieces.flatMap((other) => other.box ?? []);
  const queue = union(boxes.filter((other) => centreOf(other).x < 0 || centreOf(other).y > rows));
  const cell = cellCentre(centre);
  const there = boxes
    .map(centreOf)
    .map(cellCentre)
    .filter(({ x, y }) => x === cell.x && y === cell.y);
  // A queue grows no longer than the edge that it stands along.
  const [about, most] =
    centre.x < 0
      ? [{ x: centre.x, y: rows }, rows / queue.height]
      : centre.y > rows
        ? [{ x: 0, y: centre.y }, columns / queue.width]
        : [there.length > 1 ? cell : centre, wanted];
  const scale = clamp(most, 1, wanted);
  const x = about.x + (centre.x - about.x) * scale;
  const y = about.y + (centre.y - about.y) * scale;
  return {
    ...piece,
    box: boxAround({ x, y }, box.width * scale, box.height * scale),
    span: (piece.span ?? 1) * wanted,
  };
}

function cellCentre({ x, y }: Point): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}

export function union(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
