import type { DiePhotos, Photo } from "./photo";
import { picture, type Picture } from "./picture";
import { box, disc, edge, escape, label, line, place, shape, star, tag, WHITE } from "./svg";
import { OUTLINE } from "./themes";

/** For each face, the places of its pips on a 3 × 3 grid, read row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SHADE = "#d9d6e8";
const RED = "#d9222a";

/** The face of a die that has not been thrown. */
export const UNTHROWN = 0;

/** Lit evenly and without a shadow, so that it looks right at any angle. */
export function diePicture(face: number, dieFaces: number, photos: DiePhotos = {}): Picture {
  if (face === UNTHROWN) {
    const mark = label("?", { x: 0, y: 23 }, 66, { fill: "#8d88a8" });
    return picture(1, 1, place({ x: 50, y: 50 }, cube([]) + mark));
  }
  const pips = dieFaces <= PIPS.length ? PIPS[face - 1] : undefined;
  const photo = pips && photos[face];
  const drawing = photo ? pictured(face, photo) : pips ? cube(pips) : numbered(face);
  return picture(1, 1, place({ x: 50, y: 50 }, drawing));
}

/** Any picture may be a face, so its number stays in a corner. */
function pictured(face: number, { dataUrl }: Photo): string {
  const frame = { x: -44, y: -44, width: 88, height: 88, preserveAspectRatio: "xMidYMid slice" };
  return (
    cube([]) +
    tag("clipPath", { id: "face" }, box([-44, -44, 88, 88], 19, WHITE)) +
    tag("image", { ...frame, "clip-path": "url(#face)", href: escape(dataUrl) }) +
    disc(30, 30, 17, WHITE, edge(OUTLINE, 3)) +
    label(String(face), { x: 30, y: 40 }, 28, { fill: OUTLINE })
  );
}

function cube(pips: readonly number[]): string {
  const pip = (spot: number): string =>
    disc(((spot % 3) - 1) * 23, (Math.floor(spot / 3) - 1) * 23, 9, OUTLINE);
  return (
    box([-46, -46, 92, 92], 21, SHADE, edge(OUTLINE, 4)) +
    box([-40, -40, 80, 80], 22, WHITE) +
    (pips.length === 1 ? disc(0, 0, 14, RED) : pips.map(pip).join(""))
  );
}

function numbered(face: number): string {
  const isAmbiguous = face === 6 || face === 9;
  return (
    shape(star(4, 47, 47), SHADE, edge(OUTLINE, 4)) +
    shape(star(4, 39, 39), WHITE, edge(WHITE, 2)) +
    label(String(face), { x: 0, y: isAmbiguous ? 14 : 18 }, 50, { fill: OUTLINE }) +
    (isAmbiguous ? line("M-11 24h22", RED, 6) : "")
  );
}
