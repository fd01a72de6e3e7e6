import * as v from "valibot";
import { MAX_CROP, type BoardPhoto, type DiePhotos, type Photo, type Photos } from "../art/photo";
import { PIECES, type Piece } from "../game/players";
import { makeStored, parseStored, readJson, type StoredFormat, type Unreadable } from "./versioned";

/** Where a picture is used. Each slot has a key of its own. */
export type PictureSlot = "board" | Piece | `die${number}`;

export const PICTURED_FACES = [1, 2, 3, 4, 5, 6];

export interface StoredPictures {
  readonly photos: Photos;
  readonly faults: Partial<Record<PictureSlot, Unreadable>>;
}

export const PICTURE_KEY_PREFIX = "UpDown.picture.";

/** The longest data URLs. With the text around them, all fifteen come to less than 560 KB. */
export const PHOTO_LIMITS = { board: 345_000, piece: 19_000, face: 10_000 } as const;

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const trim = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_CROP));
const photoFields = {
  dataUrl: v.pipe(v.string(), v.regex(/^data:image\/(png|jpeg);base64,[\w+/]+=*$/)),
  width: count,
  height: count,
};
const PIECE_PHOTO: StoredFormat<Photo> = { schema: v.object(photoFields), migrations: [] };
const BOARD_PHOTO: StoredFormat<BoardPhoto> = {
  schema: v.object({
    ...photoFields,
    crop: v.object({ left: trim, top: trim, right: trim, bottom: trim }),
    drawJumps: v.boolean(),
    size: v.nullable(v.object({ columns: count, rows: count })),
    jumps: v.nullable(v.string()),
  }),
  migrations: [
    (older) => ({ ...(older as object), size: null }),
    (older) => ({ ...(older as object), jumps: null }),
  ],
};

export function pictureKey(slot: PictureSlot): string {
  return PICTURE_KEY_PREFIX + slot;
}

export function pictureText(photo: Photo | BoardPhoto): string {
  return "crop" in photo ? makeStored(BOARD_PHOTO, photo) : makeStored(PIECE_PHOTO, photo);
}

/** Picks the pictures out of all that is stored. */
export function readPictures(entries: ReadonlyMap<string, string>): StoredPictures {
  const faults: StoredPictures["faults"] = {};
  function read<Value extends object>(
    slot: PictureSlot,
    format: StoredFormat<Value>,
  ): Value | null {
    const text = entries.get(pictureKey(slot));
    if (text === undefined) return null;
    const photo = parseStored(format, readJson(text));
    if (typeof photo !== "string") return photo;
    faults[slot] = photo;
    return null;
  }

  const pieces: Photos["pieces"] = {};
  for (const piece of PIECES) {
    const photo = read(piece, PIECE_PHOTO);
    if (photo) pieces[piece] = photo;
  }
  const faces: DiePhotos = {};
  for (const face of PICTURED_FACES) {
    const photo = read(`die${face}`, PIECE_PHOTO);
    if (photo) faces[face] = photo;
  }
  return { photos: { board: read("board", BOARD_PHOTO), pieces, faces }, faults };
}

/** The pictures among all that is stored, as they are stored. */
export function pictureEntries(entries: Iterable<readonly [string, string]>): Map<string, string> {
  return new Map([...entries].filter(([key]) => key.startsWith(PICTURE_KEY_PREFIX)));
}
