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
}

export interface Photos {
  readonly board: BoardPhoto | null;
  readonly pieces: Partial<Record<Piece, Photo>>;
}

/** The most that can be trimmed off one side. */
export const MAX_CROP = 0.45;
