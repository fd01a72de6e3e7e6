import type { Theme } from "../game/setup";
import { diePicture } from "./dice";
import { markEmblem } from "./emblems";
import { picture, type Picture } from "./picture";
import { box, edge, place } from "./svg";
import { THEME_LOOKS } from "./themes";

const MIDDLE = { x: 50, y: 50 };

/** A square that is lit up, with the face that leads there, or with a question mark: 1 × 1. */
export function litSquarePicture(theme: Theme, face: number | null, dieFaces: number): Picture {
  const look = THEME_LOOKS[theme];
  const sign =
    face === null
      ? place(MIDDLE, markEmblem("ask", look))
      : place({ x: 18, y: 18 }, diePicture(face, dieFaces).svg, 0.64);
  const frame = [8, 8, 84, 84] as const;
  const light =
    box(frame, 14, look.goal, { opacity: 0.55 }) +
    box(frame, 14, "none", edge(look.ink, 15)) +
    box(frame, 14, "none", edge(look.goal, 9));
  return picture(1, 1, light + sign);
}

/** The badge of a piece that will miss its turn: 1 × 1. */
export function restPicture(theme: Theme): Picture {
  return picture(1, 1, place(MIDDLE, markEmblem("miss", THEME_LOOKS[theme]), 1.5));
}
