import type { Photo } from "../../core/art/photo";
import { PHOTO_LIMITS } from "../../core/storage/pictures";
import { encodeImage, loadImage } from "../controls/canvas";

const MAX_FILE_MB = 20;
/** The longest side that is kept, in pixels. */
export const SIDES = { board: 1600, piece: 192, face: 160 } as const;
/** How each kind of file begins. Its name and its stated type can both be wrong. */
const SIGNATURES = [
  [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a],
  [0xff, 0xd8, 0xff],
];

/** Scales a PNG or JPEG down to its share of the storage. A piece or a face keeps only the middle square. */
export async function importPhoto(file: File, use: keyof typeof SIDES): Promise<Photo> {
  const image = await open(file);
  const { naturalWidth, naturalHeight } = image;
  const shorter = Math.min(naturalWidth, naturalHeight);
  const [width, height] = use === "board" ? [naturalWidth, naturalHeight] : [shorter, shorter];
  const scale = Math.min(1, SIDES[use] / Math.max(width, height));
  const limit = PHOTO_LIMITS[use];
  return encodeImage(image, {
    width: width * scale,
    height: height * scale,
    limit,
    mayFlatten: true,
  });
}

/** Its errors are in words for the user. */
async function open(file: File): Promise<HTMLImageElement> {
  const name = `“${file.name}”`;
  if (file.size > MAX_FILE_MB * 2 ** 20) {
    throw new Error(`${name} is over ${MAX_FILE_MB} MB. Choose a smaller copy of it.`);
  }
  const start = new Uint8Array(await file.slice(0, 8).arrayBuffer());
  if (!SIGNATURES.some((bytes) => bytes.every((byte, index) => start[index] === byte))) {
    throw new Error(`${name} is not a PNG or JPEG picture. Save it as one, and choose it again.`);
  }
  // Without its stated type, so that the browser too goes by the content.
  const url = URL.createObjectURL(file.slice());
  try {
    return await loadImage(url);
  } catch {
    throw new Error(`${name} is damaged, or has too many pixels to open. Choose another picture.`);
  } finally {
    URL.revokeObjectURL(url);
  }
}
