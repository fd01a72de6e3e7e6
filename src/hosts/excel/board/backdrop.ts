import { matPart } from "../../../core/art/backdrop";
import type { Box, Cells } from "../../../core/scene/layout";
import type { Scene } from "../../../core/scene/scene";
import { isPicture, type Sprite } from "../../../core/scene/sprite";
import { say } from "../../../core/text/say";
import type { Measure } from "./cells";
import type { UsedCells } from "./roll-cell";

const NAME = "UpDown backdrop";
/** Parts overlap by this many points, or Excel's rounding would leave a white line between them. */
const OVERLAP = 0.75;
/** Scenery does with half the pixels of the board. */
const SHARPNESS = 0.5;

/** The scenery behind the board, in parts around the Roll cell: a picture over it would take its clicks. */
export class Backdrop {
  private readonly around: readonly Sprite[];
  private readonly patch: Sprite;

  constructor({ cells, corner, theme }: Scene, { square }: Measure) {
    const start = { x: -square.left / square.width, y: -square.top / square.height };
    const mat = { width: corner.x - start.x, height: corner.y - start.y };
    const part = (number: number, x: number, y: number, right: number, bottom: number): Sprite => {
      const box: Box = { x, y, width: right - x, height: bottom - y };
      const look = matPart(theme, mat, [x - start.x, y - start.y, box.width, box.height]);
      const span = box.width * SHARPNESS;
      return { name: `${NAME} ${number}`, look, words: say("backdropAlt"), box, span };
    };
    const left = cells.columns + cells.diceWidth / cells.square;
    const right = left + cells.rollWidth / cells.square;
    const top = cells.rollRow - cells.offset;
    const lap = OVERLAP / cells.square;
    this.around = [
      part(1, start.x, start.y, left, corner.y),
      part(2, left - lap, start.y, right + lap, top),
      part(3, left - lap, top + 1, right + lap, corner.y),
      part(4, right, start.y, corner.x, corner.y),
    ];
    this.patch = part(5, left - lap, top - lap, right + lap, top + 1 + lap);
  }

  sprites(hasRollCell: boolean): Sprite[] {
    return [...this.around, hasRollCell ? { ...this.patch, box: null } : this.patch];
  }
}

export function isBackdrop({ name }: Pick<Sprite, "name">): boolean {
  return name.startsWith(NAME);
}

/** Where the user has cells beside the board, the cards that stay all game must not hide them. */
export function seeThrough(sprite: Sprite): Sprite {
  const { name, look } = sprite;
  if (isPicture(look) || !["UpDown turn", "UpDown story"].includes(name)) return sprite;
  return { ...sprite, look: { ...look, card: { ...look.card, fill: null } } };
}

/**
 * Text runs on past its cell, so anything that the user has put beside the board counts,
 * but for a Space that was meant to roll.
 */
export function hasRoomForBackdrop(cells: Cells, usersCells: UsedCells["usersCells"]): boolean {
  const isAmong = (line: number, count: number): boolean =>
    line >= cells.offset && line < cells.offset + count;
  return usersCells.every(
    ({ row, column, content }) =>
      content.trim() === "" ||
      row >= cells.squareRows ||
      (isAmong(row, cells.rows) && isAmong(column, cells.columns)),
  );
}
