import type { Theme } from "../game/setup";
import type { Point } from "../game/squares";
import { THIN, type Curve } from "./curve";
import {
  cycle,
  disc,
  edge,
  group,
  line,
  place,
  polygon,
  shadow,
  shape,
  times,
  WHITE,
  xy,
} from "./svg";
import { THEME_LOOKS, type Coat } from "./themes";

/** The point `along` a body, and `across` it from −1 to 1. */
type Skin = (along: number, across: number) => Point;

/** Each draws one repeat of a pattern, `pitch` long, as path data. */
type Marking = (skin: Skin, along: number, pitch: number, repeat: number) => string;

const bands: Marking = (skin, along, pitch) =>
  `M${xy(skin(along, -1))}Q${xy(skin(along + pitch * 0.3, 0))} ${xy(skin(along, 1))}` +
  `L${xy(skin(along + pitch * 0.34, 1))}` +
  `Q${xy(skin(along + pitch * 0.64, 0))} ${xy(skin(along + pitch * 0.34, -1))}z`;

const diamonds: Marking = (skin, along, pitch) =>
  polygon([
    skin(along, 0),
    skin(along + pitch * 0.45, 0.68),
    skin(along + pitch * 0.9, 0),
    skin(along + pitch * 0.45, -0.68),
  ]);

const spots: Marking = (skin, along, pitch, repeat) => {
  const across = repeat % 2 ? 0.25 : -0.25;
  const [front, back] = [along, along + pitch * 0.55];
  const bulge = (a: number, b: number, side: number): string =>
    `C${xy(skin(a, across + side))} ${xy(skin(b, across + side))} ${xy(skin(b, across))}`;
  return `M${xy(skin(front, across))}${bulge(front, back, 0.68)}${bulge(back, front, -0.68)}`;
};

const stripes: Marking = (skin, along, pitch, repeat) => {
  const side = repeat % 2 ? 1 : -1;
  return polygon([
    skin(along, side),
    skin(along + pitch * 0.45, -side * 0.45),
    skin(along + pitch * 0.75, side),
  ]);
};

const MARKINGS: Record<Exclude<Theme, "playground">, readonly Marking[]> = {
  jungle: [spots, bands, diamonds, stripes],
  viper: [diamonds, stripes, diamonds, bands],
  contrast: [bands, diamonds, spots],
};

export interface Breed {
  readonly theme: keyof typeof MARKINGS;
  readonly coat: Coat;
  /** Chooses among the theme's patterns. */
  readonly variety: number;
  readonly girth: number;
}

export function snakeBody(route: Curve, { theme, coat, variety, girth }: Breed): string {
  const { ink } = THEME_LOOKS[theme];
  const stoutest = Math.min(17, 12 + route.length / 110) * girth;
  const taper = Math.min(190, route.length * 0.6);
  const radius = (along: number): number => {
    const neck = Math.min(1, 0.8 + along / 400);
    const tail = Math.sin((Math.min(1, Math.max(0, route.length - along) / taper) * Math.PI) / 2);
    return stoutest * neck * (0.12 + 0.88 * tail);
  };
  const lengthways = (from: number, to: number): string =>
    route.strip(
      (along) => radius(along) * from,
      (along) => radius(along) * to,
    );
  const outline = lengthways(-1, 1);
  if (girth < THIN) return shape(outline, coat[0], edge(ink, 3 * girth));

  const skin: Skin = (along, across) => route.at(along, radius(along) * across);
  const pitch = 24 * girth;
  const marking = cycle(MARKINGS[theme], variety);
  const repeats = Math.floor(route.length / pitch) - 1;
  const pattern = times(repeats, (repeat) => marking(skin, (repeat + 0.5) * pitch, pitch, repeat));
  return (
    shadow(shape(outline, "#000", edge("#000", 3)), girth) +
    shape(outline, coat[0]) +
    shape(pattern.join(""), coat[1]) +
    shape(lengthways(-1, -0.45), "#000", { opacity: 0.16 }) +
    shape(lengthways(0.4, 0.68), WHITE, { opacity: 0.3 }) +
    line(outline, ink, 2.8 * girth)
  );
}

const SKULL = "M-21 2c-1-13 9-18 20-16c15 1 29 7 29 17c0 11-14 16-28 16c-12 0-20-6-21-17z";
const TONGUE = "M19 11q4 10 11 11m6-2l-6 2 2 6";

/** Always upright, and looking away from its own body. */
export function snakeHead(route: Curve, { theme, coat, girth }: Breed): string {
  const { ink } = THEME_LOOKS[theme];
  const isViper = theme === "viper";
  const [rim, lines] = [edge(ink, 2.8), theme === "contrast" ? WHITE : ink];
  const eye = (x: number, y: number, size: number): string =>
    disc(x, y, size, isViper ? "#ffe14d" : WHITE, edge(ink, 2.4)) +
    (isViper
      ? line(`M${x + 1.5} ${y - 3}v7`, ink, 3.4)
      : disc(x + 2, y + 0.8, 4.2, ink) + disc(x + 3.2, y - 0.8, 1.4, WHITE));
  const head =
    line(TONGUE, theme === "contrast" ? ink : "#e01e3c", 3.4) +
    shape(SKULL, coat[0], rim) +
    (isViper ? shape("M3 10l3 10 3-9M14 11l3 8 2-10", WHITE, edge(ink, 1.6)) : "") +
    line("M-9 5q14 10 33 3M18-2h0M23-1h0", lines, 2.5) +
    eye(9, -13, 7.8) +
    eye(-6, -12, 9) +
    (isViper ? line("M-15-23 1-16M6-17l10-6", ink, 4.2) : "");
  const start = route.at(0);
  const facing = route.at(45).x > start.x ? -1 : 1;
  const drawing = group({ transform: `scale(${facing} 1)` }, head);
  return place({ x: start.x, y: start.y + 11 * girth }, drawing, Math.max(0.6, girth) * 1.2);
}
