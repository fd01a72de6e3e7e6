import type { Size } from "../game/board";
import { spellBoard, type Board } from "../game/board";
import type { Piece } from "../game/players";
import { shortCode } from "../text/short-code";

/** A user's own PNG or JPEG, with its size in pixels. */
export interface Photo {
  readonly dataUrl: string;
  readonly width: number;
  readonly height: number;
}

/** The fraction trimmed off each side of a photo, so that what is left is the squares. */
export interface Crop {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface BoardPhoto extends Photo {
  readonly crop: Crop;
  /** Whether our snakes, ladders and numbers are drawn over it. */
  readonly drawJumps: boolean;
  /** Of the board that it was lined up with. Null in Board picture 1. */
  readonly size: Size | null;
  /** A code of that board's jumps, which it shows itself unless they are drawn. Null in older ones. */
  readonly jumps: string | null;
}

export interface Photos {
  readonly board: BoardPhoto | null;
  readonly pieces: Partial<Record<Piece, Photo>>;
  readonly faces?: DiePhotos;
}

/** By face. */
export type DiePhotos = Partial<Record<number, Photo>>;

/** The most that can be trimmed off one side. */
export const MAX_CROP = 0.45;

/** How far from square a photo's squares may be. A 9 × 8 board differs from 10 × 10 by more. */
const MOST_STRETCH = 1.1;

/** The photo, as one of this board. */
export function linedUpWith<Kind extends Photo>(
  photo: Kind,
  board: Board,
): Kind & Pick<BoardPhoto, "size" | "jumps"> {
  return {
    ...photo,
    size: { columns: board.columns, rows: board.rows },
    jumps: shortCode(spellBoard(board)),
  };
}

/** Whether a photo can stand for this board. Without a size, its shape has to tell. */
export function fits(photo: BoardPhoto, board: Board): boolean {
  const [{ size, width, height, crop, drawJumps, jumps }, { columns, rows }] = [photo, board];
  if (!drawJumps && jumps && jumps !== linedUpWith(photo, board).jumps) return false;
  if (size) return size.columns === columns && size.rows === rows;
  const across = (width * (1 - crop.left - crop.right)) / columns;
  const down = (height * (1 - crop.top - crop.bottom)) / rows;
  return Math.max(across / down, down / across) <= MOST_STRETCH;
}
