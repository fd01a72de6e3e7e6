import type { Size } from "../game/board";
import type { Piece } from "../game/players";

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
  /** Of the board that it was lined up with. Null for one that the first release stored. */
  readonly size: Size | null;
}

export interface Photos {
  readonly board: BoardPhoto | null;
  readonly pieces: Partial<Record<Piece, Photo>>;
}

/** The most that can be trimmed off one side. */
export const MAX_CROP = 0.45;

/** How far from square a photo's squares may be. A 9 × 8 board differs from 10 × 10 by more. */
const MOST_STRETCH = 1.1;

/** Whether a photo is one of a board of this size. Without a size, its shape has to tell. */
export function fits({ size, width, height, crop }: BoardPhoto, { columns, rows }: Size): boolean {
  if (size) return size.columns === columns && size.rows === rows;
  const across = (width * (1 - crop.left - crop.right)) / columns;
  const down = (height * (1 - crop.top - crop.bottom)) / rows;
  return Math.max(across / down, down / across) <= MOST_STRETCH;
}
