import type { Theme } from "../game/setup";
import { picture, UNIT, type Picture } from "./picture";
import { box, cycle, disc, edge, group, line, place, scatter, shape, star, times } from "./svg";
import { tag, WHITE, xy } from "./svg";
import { GOLD, THEME_LOOKS } from "./themes";

// Flat colours only: a canvas dithers a gradient, which makes its PNG many times larger.

/** The shorter side, in the units that scenery is drawn in. */
const SIDE = 1000;

type Scenery = (width: number, height: number) => string;

/** A theme's landscape, to fill a box of any shape. Its detail keeps to the top and the bottom. */
export function backdropPicture(theme: Theme, width: number, height: number): Picture {
  const scale = (Math.min(width, height) * UNIT) / SIDE;
  const drawing = SCENERY[theme]((width * UNIT) / scale, (height * UNIT) / scale);
  const scaled = group({ transform: `scale(${scale.toFixed(4)})` }, drawing);
  return { ...picture(width, height, scaled), opaque: true };
}

/** One part of a backdrop that is cut to a mat with round corners. All is in squares. */
export function matPart(
  theme: Theme,
  mat: Pick<Picture, "width" | "height">,
  [x, y, width, height]: readonly [number, number, number, number],
): Picture {
  const whole = [3, 3, mat.width * UNIT - 6, mat.height * UNIT - 6] as const;
  const radius = Math.min(mat.width, mat.height) * 3;
  const drawing = group(
    { transform: `translate(${xy({ x: -x * UNIT, y: -y * UNIT })})` },
    tag("clipPath", { id: "mat" }, box(whole, radius, WHITE)),
    group({ "clip-path": "url(#mat)" }, backdropPicture(theme, mat.width, mat.height).svg),
    box(whole, radius, "none", edge(THEME_LOOKS[theme].accent, 6)),
  );
  return picture(width, height, drawing);
}

/** Things about `pitch` apart along a width. `chance` is a fixed stand-in for it, from 0 to 1. */
function row(
  width: number,
  pitch: number,
  draw: (x: number, chance: number, index: number) => string,
): string {
  // Counted from the right, where the board does not stand in front.
  return times(Math.ceil(width / pitch) + 1, (index) =>
    draw(width - (index + 0.4 * scatter(index * pitch)) * pitch, scatter(index + pitch), index),
  ).join("");
}

/** Rolling ground, from a height down to the bottom of any picture. */
function hills(width: number, top: number, pitch: number, rise: number, colour: string): string {
  const waves = `t${-pitch} 0`.repeat(Math.ceil(width / pitch));
  return shape(
    `M${width} ${top}q${-pitch / 2} ${-rise} ${-pitch} 0${waves}v${SIDE}H${width}z`,
    colour,
  );
}

function sky(width: number, height: number, colours: readonly string[]): string {
  const bands = colours.map((colour, index) =>
    box([0, (height * 0.8 * index) / colours.length, width + 9, height + 9], 0, colour),
  );
  return bands.join("");
}

function frond(x: number, y: number, scale: number, degrees: number, colour: string): string {
  const veins = times(4, (rib) => `M-30 ${-62 - rib * 36}l30 30 30-30`).join("");
  const leaf =
    shape("M0 0C-85-60-60-180 0-240C60-180 85-60 0 0z", colour) +
    line(`M0 0v-205${veins}`, "#0c4029", 4, { opacity: 0.35 });
  return place({ x, y }, leaf, scale, degrees);
}

function bloom(x: number, y: number, scale: number, colour: string): string {
  const petals = shape(star(5, 20, 3), colour, edge(colour, 19)) + disc(0, 0, 10, GOLD);
  return place({ x, y }, petals, scale, x);
}

const GREENS = ["#2f9e4f", "#1c7a41", "#58bb4e", "#23894a"];
const BRIGHTS = ["#ff5a5f", GOLD, "#9b6bf2", "#ff8fc7", "#ff9636"];

const TOUCAN =
  line("M-8 60v34M14 58v36", "#f2762b", 7) +
  shape("M-14-62c44-8 58 34 56 84l22 84-40-36c-56 4-78-104-38-132z", "#24203a") +
  shape("M-18-54c34-4 34 34 16 66c-30-6-38-46-16-66z", "#fff4c7") +
  shape("M-22-56c-50-14-90 4-98 42c30-14 62-10 94-6z", "#ff9a1f") +
  shape("M-98-46q-18 12-22 32l24-8z", "#e8434d") +
  disc(-7, -38, 7, "#24203a");

const jungle: Scenery = (width, height) =>
  sky(width, height, ["#8fdcb0", "#a2e3b2", "#b6eab4", "#caf0b8"]) +
  row(width, 260, (x, chance) =>
    line(`M${x} 0q${60 * chance} ${height / 2} -20 ${height}`, "#5fbf8c", 30 + 40 * chance, {
      opacity: 0.45,
    }),
  ) +
  hills(width, height - 230, 330, 110, "#5cbb78") +
  row(width, 210, (x, chance) => line(`M${x} 0q-120 ${330 + 260 * chance}-300 0`, "#2c8a48", 8)) +
  row(width, 85, (x, chance, n) =>
    frond(x, -40, 0.6 + chance / 3, 140 + 80 * chance, cycle(GREENS, n)),
  ) +
  row(width, 120, (x, chance) =>
    frond(x, height + 10, 1 + chance / 4, 70 * chance - 35, "#17683c"),
  ) +
  place({ x: width - 190, y: height - 130 }, TOUCAN, 0.9) +
  row(width, 75, (x, chance, n) =>
    frond(x, height + 45, 0.55 + chance / 4, 100 * chance - 50, cycle(GREENS, n)),
  ) +
  row(width, 230, (x, chance, n) =>
    bloom(x - 50, height - 40 - 50 * chance, 1, cycle(BRIGHTS, n * 3)),
  );

const CLOUD = "M-90 30a36 36 0 0 1 10-70a52 52 0 0 1 96-14a44 44 0 0 1 66 30a28 28 0 0 1 0 54z";

const SWING =
  line("M-120 0l34-170 34 170M52 0l34-170 34 170", "#e8434d", 12) +
  line("M-94-170H94", GOLD, 15) +
  line("M-24-164v112M24-164v112", "#121d42", 4) +
  line("M-30-50h60", "#1769c2", 13);

function tree(x: number, y: number, scale: number): string {
  const crown = disc(-42, -110, 48, "#2f9e4f") + disc(42, -112, 50, "#2f9e4f");
  const drawing = line("M0 0v-100", "#96602f", 22) + crown + disc(0, -152, 56, "#3fb058");
  return place({ x, y }, drawing, scale);
}

function balloon(x: number, y: number, colour: string): string {
  const skin = shape("M0 42C-62-6-34-52 0-52S62-6 0 42l8 10h-16z", colour);
  const shine = line("M-20-20q4-14 16-17", WHITE, 6, { opacity: 0.7 });
  return place({ x, y }, line("M0 50q-16 30 0 56t0 50", WHITE, 3) + skin + shine, 0.8);
}

const playground: Scenery = (width, height) =>
  sky(width, height, ["#6cc3fa", "#83cdfb", "#9ad8fc", "#b3e3fd"]) +
  place({ x: width - 30, y: 30 }, shape(star(14, 210, 135), "#ffe78a") + disc(0, 0, 118, GOLD)) +
  row(width, 380, (x, chance) =>
    place({ x: x - 240, y: 60 + chance * height * 0.45 }, shape(CLOUD, WHITE), 0.8 + chance / 2),
  ) +
  row(width, 560, (x, chance, n) =>
    balloon(x - 70, height * (0.4 + chance / 9), cycle(BRIGHTS, n)),
  ) +
  hills(width, height - 170, 520, 120, "#8fd96b") +
  row(width, 470, (x, chance) => tree(x - 60, height - 90, 0.8 + chance / 4)) +
  row(width + 40, 44, (_, __, n) =>
    shape(`M${width - n * 44} ${height - 50}v-72l14-16 14 16v72z`, WHITE),
  ) +
  line(`M0 ${height - 102}H${width}`, WHITE, 10) +
  hills(width, height - 66, 380, -36, "#55bd52") +
  place({ x: width - 340, y: height - 30 }, SWING) +
  row(width, 130, (x, chance, n) =>
    bloom(x, height - 16 - 22 * chance, 0.45, cycle(BRIGHTS, n * 2)),
  );

function cactus(x: number, y: number, scale: number): string {
  const limbs = "M0 0v-170M0-56h-26q-22 0-22-22v-42M0-84h26q22 0 22-22v-36";
  return place({ x, y }, line(limbs, "#2c7a45", 34) + line(limbs, "#45a05a", 9), scale);
}

function pyramid(x: number, y: number, scale: number): string {
  const faces = shape("M-190 0 0-190 190 0z", "#e9a04f") + shape("M-190 0 0-190-40 0z", "#b9673a");
  return place({ x, y }, faces, scale);
}

const viper: Scenery = (width, height) =>
  sky(width, height, ["#8c3352", "#b84652", "#de6650", "#f28c50", "#fbb25c", "#ffd07a"]) +
  row(width, 110, (x, chance) =>
    place({ x, y: 20 + chance * 200 }, shape(star(4, 13, 4), "#ffe9b8"), 0.5 + scatter(x)),
  ) +
  disc(width - 330, height - 210, 190, "#ffe9a8", { opacity: 0.5 }) +
  disc(width - 330, height - 210, 140, "#fff3c9") +
  row(width, 430, (x, chance) => pyramid(x - 130, height - 70, 0.8 + chance / 3)) +
  hills(width, height - 120, 480, -70, "#e9b45c") +
  hills(width, height - 60, 360, 60, "#cf8f45") +
  row(width, 390, (x, chance) => cactus(x - 80, height - 10, 0.7 + chance / 3));

const contrast: Scenery = (width, height) =>
  sky(width, height, ["#f4f4f4"]) +
  row(width, 420, (x, chance) =>
    place({ x: x - 120, y: 70 + chance * height * 0.4 }, shape(CLOUD, WHITE, edge("#999", 4))),
  ) +
  hills(width, height - 170, 520, 130, "#dcdcdc") +
  hills(width, height - 80, 380, -80, "#bdbdbd");

const SCENERY: Record<Theme, Scenery> = { jungle, playground, viper, contrast };
