import type { Theme } from "../game/setup";
import { cycle } from "./svg";

/** A main colour, with a lighter one for its markings. */
export type Coat = readonly [main: string, markings: string];

/** What a rule makes of a square: a question, a missed turn or an extra roll. */
export type Mark = "ask" | "miss" | "bonus";

export interface ThemeLook {
  /** The frame's colour. White text can be read on it. */
  readonly accent: string;
  /** For text and outlines. */
  readonly ink: string;
  /** A pale background for `ink`. */
  readonly paper: string;
  /** Plain squares take these in turn. */
  readonly squares: readonly string[];
  /** Between the squares. */
  readonly grout: string;
  readonly start: string;
  readonly goal: string;
  /** The square at the foot of a ladder. */
  readonly upSquare: string;
  /** The square at the head of a snake. */
  readonly downSquare: string;
  /** White can be read on each. */
  readonly marks: Readonly<Record<Mark, string>>;
  readonly ladder: Coat;
  /** Ladders that cross each other take these in turn. `ink` can be read on the lighter colour. */
  readonly ladderPaints: readonly Coat[];
  /** Snakes take these in turn. */
  readonly snakes: readonly Coat[];
}

export const GOLD = "#ffcf33";
/** Outlines whatever belongs to no theme. */
export const OUTLINE = "#24203a";

const MARKS = { ask: "#6d35c9", miss: "#c4271c", bonus: "#0a6fbd" };

const PAINTS: readonly Coat[] = [
  ["#c9802f", "#f7cd92"],
  ["#1f6fe0", "#a9d0ff"],
  ["#ffc400", "#fff0a0"],
  ["#8a45d6", "#dfc2ff"],
  ["#14a04a", "#a5eeb0"],
  ["#f0509b", "#ffc7e2"],
  ["#10b5c4", "#b0f3f7"],
  ["#56607a", "#d3d8e6"],
  ["#f0531c", "#ffc4a8"],
];

export const THEME_LOOKS: Record<Theme, ThemeLook> = {
  jungle: {
    accent: "#17603a",
    ink: "#141d10",
    paper: "#fffaea",
    squares: ["#e2f0b6", "#fff8df"],
    grout: "#79ab5c",
    start: "#7fd6f2",
    goal: GOLD,
    upSquare: "#8ddc86",
    downSquare: "#ffc0a1",
    marks: MARKS,
    ladder: ["#c9802f", "#f2b866"],
    ladderPaints: PAINTS,
    snakes: [
      ["#e8434d", "#ffe3c2"],
      ["#2fa84f", "#e3f56a"],
      ["#1f97dd", "#b5f0ff"],
      ["#8e55d6", "#f3c2ff"],
      ["#f2762b", "#ffe27a"],
      ["#12ab9c", "#fff2a1"],
      ["#ea5aa5", "#ffe0f0"],
    ],
  },
  playground: {
    accent: "#1769c2",
    ink: "#121d42",
    paper: "#f4faff",
    squares: ["#d0ebff", "#fffdf0"],
    grout: "#6fb0ea",
    start: "#6fe0d2",
    goal: GOLD,
    upSquare: "#b4eba0",
    downSquare: "#ffc7d4",
    marks: MARKS,
    ladder: ["#ffb511", "#ffe066"],
    ladderPaints: PAINTS,
    snakes: [
      ["#ec3f47", "#ffa9a1"],
      ["#1d8fea", "#a5dcff"],
      ["#9454e0", "#d9bcff"],
      ["#f97c1b", "#ffcf94"],
      ["#10ab96", "#9cf0dc"],
      ["#5560e6", "#c0c6ff"],
      ["#ee4fa4", "#ffbce0"],
    ],
  },
  viper: {
    accent: "#4a1c24",
    ink: "#2b1214",
    paper: "#fff8ec",
    squares: ["#f3dfb2", "#fff5df"],
    grout: "#bd935a",
    start: "#8fd3e8",
    goal: GOLD,
    upSquare: "#bfe3a0",
    downSquare: "#ffb8a6",
    marks: MARKS,
    ladder: ["#22a049", "#6fd672"],
    ladderPaints: PAINTS,
    snakes: [
      ["#d9222a", "#ffd27a"],
      ["#b3152b", "#ff9f80"],
      ["#ea3d2a", "#5c0f18"],
    ],
  },
  contrast: {
    accent: "#000000",
    ink: "#000000",
    paper: "#ffffff",
    squares: ["#ededed", "#ffffff"],
    grout: "#555555",
    start: "#ffffff",
    goal: "#ffffff",
    upSquare: "#ffffff",
    downSquare: "#c8c8c8",
    marks: { ask: "#000000", miss: "#000000", bonus: "#000000" },
    ladder: ["#ffffff", "#ffffff"],
    ladderPaints: [
      ["#ffffff", "#ffffff"],
      ["#777777", "#dddddd"],
    ],
    snakes: [["#000000", "#ffffff"]],
  },
};

/** Evenly spaced colours, from no visits to the most visited square. They darken steadily. */
export const HEAT_SCALE = ["#fffdf0", "#ffe699", "#ffb454", "#f2703c", "#c22f45"] as const;

/** The colour at a fraction of the way along HEAT_SCALE. */
export function heatColour(fraction: number): string {
  const place = Math.min(1, Math.max(0, fraction || 0)) * (HEAT_SCALE.length - 1);
  const channels = [1, 3, 5].map((digit) => {
    const level = (stop: number): number =>
      parseInt(cycle(HEAT_SCALE, stop).slice(digit, digit + 2), 16);
    const below = level(Math.floor(place));
    return Math.round(below + (level(Math.ceil(place)) - below) * (place % 1));
  });
  return `rgb(${channels.join()})`;
}
