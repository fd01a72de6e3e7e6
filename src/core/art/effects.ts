import { PIECES } from "../game/players";
import type { Theme } from "../game/setup";
import { markEmblem } from "./emblems";
import { picture, UNIT, type Picture } from "./picture";
import { PIECE_COLOURS } from "./pieces";
import {
  cycle,
  disc,
  edge,
  line,
  place,
  scatter,
  shape,
  star,
  times,
  WHITE,
  box,
  label,
} from "./svg";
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

const HOP_BLUE = "#1d3fa8";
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

/** How much of its picture's side a lit square takes. */
export const LIT_SHARE = 0.8;

/**
 * A square that is lit up, with the face that leads there, or with a question mark: 1 × 1. Numbers
 * are in the top left corners, so its frame leans up and to the left, and its sign is small.
 */
export function litSquarePicture(theme: Theme, face: number | null, dieFaces: number): Picture {
  const look = THEME_LOOKS[theme];
  const sign =
    face === null
      ? place({ x: 79, y: 17 }, markEmblem("ask", look), 0.5)
      : place({ x: 50, y: 0 }, diePicture(face, dieFaces).svg, 0.48);
  const frame = [6, 6, 81, 81] as const;
  const light =
    box(frame, 8, look.goal, { opacity: 0.4 }) +
    box(frame, 8, "none", edge(look.ink, 12)) +
    box(frame, 8, "none", edge(look.goal, 8));
  return picture(1, 1, light + sign);
}

/** A square that a child may tap while counting: 1 × 1. */
export function tappablePicture(): Picture {
  // Nearly clear, but not quite, so that all of it takes a click.
  return picture(
    1,
    1,
    box([3, 3, 94, 94], 12, WHITE, {
      ...edge(HOP_BLUE, 5),
      "fill-opacity": 0.05,
      "stroke-dasharray": "1 11",
    }),
  );
}

/** The number of a hop that has been counted: 1 × 1. */
export function hopPicture(hop: number): Picture {
  const number = label(String(hop), { x: 50, y: 72 }, 60, { fill: WHITE });
  return picture(1, 1, disc(50, 50, 45, HOP_BLUE, edge(WHITE, 10)) + number);
}
