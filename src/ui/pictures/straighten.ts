import { seenThrough, type Corners } from "../../core/art/perspective";
import type { BoardPhoto, Photo } from "../../core/art/photo";
import type { Size } from "../../core/game/board";
import { PHOTO_LIMITS } from "../../core/storage/pictures";
import { encodeImage, loadImage, newCanvas } from "../controls/canvas";
import { SIDES } from "./import-photo";

/** The share of each side that is kept round the squares, so that a corner can still be moved outwards. */
const MARGIN = 0.06;

/** The photo as if it had been taken square on. */
export async function straighten(
  photo: Photo,
  corners: Corners,
  { columns, rows }: Size,
): Promise<Photo & Pick<BoardPhoto, "crop">> {
  const source = newCanvas(photo.width, photo.height);
  source.drawImage(await loadImage(photo.dataUrl), 0, 0, photo.width, photo.height);
  const from = source.getImageData(0, 0, photo.width, photo.height).data;
  source.canvas.width = 0;

  const longer = Math.min(SIDES.board, Math.max(photo.width, photo.height));
  const [width, height] = [columns, rows].map((side) =>
    Math.ceil((longer * side) / Math.max(columns, rows)),
  ) as [number, number];
  const straight = new ImageData(width, height);
  const seen = seenThrough(corners);
  const share = (at: number, length: number): number =>
    ((at + 0.5) / length - MARGIN) / (1 - 2 * MARGIN);
  const within = (at: number, length: number): number =>
    Math.min(length - 1, Math.max(0, at * length - 0.5));
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const point = seen(share(column, width), share(row, height));
      const [x, y] = [within(point.x, photo.width), within(point.y, photo.height)];
      const [across, down] = [x % 1, y % 1];
      const first = 4 * (Math.floor(y) * photo.width + Math.floor(x));
      const mixed = (at: number): number =>
        (from[at] ?? 0) * (1 - across) + (from[at + 4] ?? 0) * across;
      for (let at = first; at < first + 4; at++)
        straight.data[to++] = mixed(at) * (1 - down) + mixed(at + 4 * photo.width) * down;
    }
  }

  const result = newCanvas(width, height);
  result.putImageData(straight, 0, 0);
  const encoded = encodeImage(result.canvas, {
    width,
    height,
    limit: PHOTO_LIMITS.board,
    mayFlatten: true,
  });
  result.canvas.width = 0;
  return { ...encoded, crop: { left: MARGIN, top: MARGIN, right: MARGIN, bottom: MARGIN } };
}
