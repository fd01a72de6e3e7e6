import * as v from "valibot";
import { MAX_CROP, type BoardPhoto, type Photo, type Photos } from "../art/photo";
import { PIECES, type Piece } from "../game/players";
import { parseVersioned, type Unreadable } from "./versioned";

/** Where a picture is used. Each slot has a key of its own. */
export type Slot = "board" | Piece;

export interface StoredPictures {
  readonly photos: Photos;
  readonly faults: Partial<Record<Slot, Unreadable>>;
}

export const PICTURE_KEY_PREFIX = "UpDown.picture.";

/** The longest data URLs. With the text around them, all nine come to less than 500 KB. */
export const PHOTO_LIMITS = { board: 345_000, piece: 19_000 } as const;

const VERSION = 1;

const pixels = v.pipe(v.number(), v.integer(), v.minValue(1));
const trim = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_CROP));
const photoFields = {
  dataUrl: v.pipe(v.string(), v.regex(/^data:image\/(png|jpeg);base64,[\w+/]+=*$/)),
  width: pixels,
  height: pixels,
};
const piecePhoto = v.object(photoFields);
const boardPhoto = v.object({
  ...photoFields,
  crop: v.object({ left: trim, top: trim, right: trim, bottom: trim }),
  drawJumps: v.boolean(),
});

export function pictureKey(slot: Slot): string {
  return PICTURE_KEY_PREFIX + slot;
}

export function pictureText(photo: Photo | BoardPhoto): string {
  return JSON.stringify({ version: VERSION, ...photo });
}

/** Picks the pictures out of all that is stored. */
export function readPictures(entries: ReadonlyMap<string, string>): StoredPictures {
  const faults: StoredPictures["faults"] = {};
  function read<Value extends object>(
    slot: Slot,
    schema: v.GenericSchema<unknown, Value>,
  ): Value | null {
    const text = entries.get(pictureKey(slot));
    if (text === undefined) return null;
    const photo = parseVersioned(text, VERSION, schema);
    if (typeof photo !== "string") return photo;
    faults[slot] = photo;
    return null;
  }

  const pieces: Photos["pieces"] = {};
  for (const piece of PIECES) {
    const photo = read(piece, piecePhoto);
    if (photo) pieces[piece] = photo;
  }
  return { photos: { board: read("board", boardPhoto), pieces }, faults };
}
