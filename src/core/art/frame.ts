import type { Size } from "../game/board";
import type { Theme } from "../game/setup";
import { UNIT } from "./picture";
import { box, cycle, disc, edge, line, place, scatter, shape, star, times, WHITE } from "./svg";
import { GOLD, THEME_LOOKS } from "./themes";

/** The width of frame that the trimmings are drawn for. */
const FULL = 35;

const LEAVES = ["#3fa550", "#79c94d", "#2c8a48", "#a5dc5c"];
const FLAGS = ["#ff5a5f", GOLD, "#5fdc7a", WHITE, "#ff9bd0"];

function leaf(x: number, degrees: number, seed: number): string {
  const blade =
    shape("M0 0q13-14 34 0q-21 14-34 0z", cycle(LEAVES, Math.floor(scatter(seed) * 4))) +
    line("M2 0h22", THEME_LOOKS.jungle.accent, 1.3);
  return place({ x, y: 0 }, blade, 0.8, degrees);
}

function flower(colour: string): string {
  return shape(star(5, 8.5, 2), colour, edge(colour, 7)) + disc(0, 0, 4, GOLD);
}

/** One repeat of each theme's trimming: half a square long, about the origin, the board below. */
const TRIMS: Record<Theme, (index: number) => string> = {
  jungle: (index) =>
    line("M-25 0q12-5 25 0t25 0", "#79c94d", 2) +
    leaf(-24, -28, index * 2) +
    leaf(-4, 28, index * 2 + 1) +
    (index % 5 === 2 ? flower(index % 2 ? "#ff7f9f" : WHITE) : ""),
  playground: (index) =>
    shape("M-22-10l19 3-12 19z", cycle(FLAGS, index * 2)) +
    shape("M22-10l-19 3 12 19z", cycle(FLAGS, index * 2 + 1)) +
    line("M-25-11q25 8 50 0", WHITE, 1.8),
  viper: () =>
    shape("M-25 0 0-11 25 0 0 11z", "#b3152b", edge("#e9b45c", 2)) +
    shape("M-9 0 0-4 9 0 0 4z", "#e9b45c"),
  contrast: () => line("M-25-3h50M-25 6h50", "#000", 2),
};

const CORNERS: Record<Theme, string> = {
  jungle: flower("#ff8a3d"),
  playground: shape(star(5, 12, 6), GOLD, edge(GOLD, 2)),
  viper: disc(0, 0, 8, "#b3152b", edge("#e9b45c", 2)),
  contrast: shape(star(4, 13, 5), "#000"),
};

/** What lies behind and around the squares. `border` is in squares. */
export function drawFrame({ columns, rows }: Size, theme: Theme, border: number): string {
  const [width, height, margin] = [columns * UNIT, rows * UNIT, border * UNIT];
  const { accent, ink } = THEME_LOOKS[theme];
  // A black frame would drink a printer's ink.
  const backing = box(
    [1.5 - margin, 1.5 - margin, width + 2 * margin - 3, height + 2 * margin - 3],
    Math.min(margin, FULL) * 0.7,
    theme === "contrast" ? WHITE : accent,
    edge(ink, 3),
  );
  if (margin < FULL) return backing;

  const inset = -margin / 2;
  const side = (x: number, y: number, length: number, quarter: number): string => {
    const repeats = times((length / UNIT) * 2, (index) =>
      place({ x: 25 + index * 50, y: inset }, TRIMS[theme](index + quarter * 3)),
    );
    return place(
      { x, y },
      repeats.join("") + place({ x: inset, y: inset }, CORNERS[theme]),
      1,
      quarter * 90,
    );
  };
  return (
    backing +
    side(0, 0, width, 0) +
    side(width, 0, height, 1) +
    side(width, height, width, 2) +
    side(0, height, height, 3)
  );
}
