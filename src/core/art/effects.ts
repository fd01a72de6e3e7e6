import { PIECES } from "../game/players";
import type { Theme } from "../game/setup";
import { markEmblem } from "./emblems";
import { picture, UNIT, type Picture } from "./picture";
import { PIECE_COLOURS } from "./pieces";
import { cycle, disc, edge, line, place, scatter, shape, star, times, WHITE, box } from "./svg";
import { GOLD, OUTLINE, THEME_LOOKS } from "./themes";
import { diePicture } from "./dice";

/** The burst where one piece hits another: 1 × 1. */
export function bumpPicture(): Picture {
  const burst =
    shape(star(10, 47, 29), "#f4502c", edge(OUTLINE, 3)) +
    shape(star(10, 35, 21), GOLD) +
    line("M0-14v14M0 13v0", OUTLINE, 8);
  return picture(1, 1, place({ x: 50, y: 50 }, burst, 1, 8));
}

/** The glow behind the piece whose turn it is: 1 × 1. */
export function haloPicture(theme: Theme): Picture {
  const { goal, ink } = THEME_LOOKS[theme];
  const rays =
    shape(star(14, 48, 37), goal, edge(ink, 2.5)) + disc(0, 0, 31, WHITE, { opacity: 0.6 });
  return picture(1, 1, place({ x: 50, y: 50 }, rays));
}

/** The badge of a piece that will miss its turn: 1 × 1. */
export function restPicture(theme: Theme): Picture {
  return picture(1, 1, place({ x: 50, y: 50 }, markEmblem("miss", THEME_LOOKS[theme]), 1.5));
}

const CONFETTI_SIDE = 10;
const SCRAPS = [
  (colour: string): string => shape("M-11-6h22v12h-22z", colour, edge(WHITE, 2)),
  (colour: string): string => shape(star(5, 17, 8), colour, edge(WHITE, 2)),
  (colour: string): string => line("M-21 0q7-13 14 0t14 0t14 0", colour, 6),
  (colour: string): string => disc(0, 0, 8, colour, edge(WHITE, 2)),
  (colour: string): string => shape("M-11 8h22l-11-19z", colour, edge(WHITE, 2)),
];

/** Scraps of paper in the pieces' colours on a clear sheet, about one to a square: 10 × 10. */
export function confettiPicture(): Picture {
  const scraps = times(CONFETTI_SIDE ** 2, (index) => {
    const chance = (draw: number): number => scatter(index * 6 + draw);
    const within = (square: number, draw: number): number =>
      (0.4 + (square + chance(draw)) * 0.92) * UNIT;
    const at = {
      x: within(index % CONFETTI_SIDE, 0),
      y: within(Math.floor(index / CONFETTI_SIDE), 1),
    };
    const scrap = cycle(SCRAPS, Math.floor(chance(2) * SCRAPS.length));
    const colour = PIECE_COLOURS[cycle(PIECES, index % 7)];
    return place(at, scrap(colour), 1 + chance(3) * 0.6, chance(4) * 360);
  });
  return picture(CONFETTI_SIDE, CONFETTI_SIDE, scraps.join(""));
}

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
