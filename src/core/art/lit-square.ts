import type { Theme } from "../game/setup";
import { diePicture } from "./dice";
import { markEmblem } from "./emblems";
import { picture, type Picture } from "./picture";
import { box, edge, place } from "./svg";
import { THEME_LOOKS } from "./themes";

/** A square that is lit up, with the face that leads there, or with a question mark: 1 × 1. */
export function litSquarePicture(theme: Theme, face: number | null, dieFaces: number): Picture {
  const look = THEME_LOOKS[theme];
  // In a corner, so that the number and any piece on the square are still seen.
  const sign =
    face === null
      ? place({ x: 68, y: 32 }, markEmblem("ask", look))
      : place({ x: 40, y: 0 }, diePicture(face, dieFaces).svg, 0.6);
  const frame = [8, 8, 84, 84] as const;
  const light =
    box(frame, 14, look.goal, { opacity: 0.3 }) +
    box(frame, 14, "none", edge(look.ink, 16)) +
    box(frame, 14, "none", edge(look.goal, 11));
  return picture(1, 1, light + sign);
}
