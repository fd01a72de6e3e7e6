import type { Theme } from "../game/setup";
import { medals } from "./banner";
import { trophy } from "./emblems";
import { picture, type Picture } from "./picture";
import { disc, edge, line, place, shape, star, times, WHITE } from "./svg";
import { GOLD, OUTLINE, THEME_LOOKS } from "./themes";

// Each is 1 × 1, and has no words, so that it needs no reading.

const MIDDLE = { x: 50, y: 50 };
const RIM = edge(OUTLINE, 1.2);
const [GREEN, RED] = ["#1f9d4d", "#e0392f"];

/** Things in a ring, whose middle stays clear for a piece. */
function ring(count: number, draw: (index: number) => string): string {
  const turned = (index: number): string =>
    place({ x: 0, y: 0 }, place({ x: 0, y: -39 }, draw(index)), 1, (360 * (index + 0.5)) / count);
  return times(count, turned).join("");
}

function stars(): string {
  return ring(8, (index) => shape(star(5, index % 2 ? 7 : 9.5, index % 2 ? 3.4 : 4.6), GOLD, RIM));
}

/** It sets a ring off from the snakes and numbers under it. */
function glow(colour: string): string {
  return disc(0, 0, 36, "none", { ...edge(colour, 26), opacity: 0.85 });
}

function arrow(colour: string, degrees: number): string {
  const sign = disc(0, 0, 13, colour, edge(WHITE, 2.5)) + line("M0 7v-14M-6-1l6-6 6 6", WHITE, 3.4);
  return place({ x: 0, y: -35 }, sign, 1, degrees);
}

export function ladderMoment(): Picture {
  return picture(1, 1, place(MIDDLE, glow("#e4ffd1") + stars() + arrow(GREEN, 0)));
}

export function snakeMoment(): Picture {
  const swirl = "M0 0a1.5 1.5 0 0 1 3 0a3 3 0 0 1-6 0a4.5 4.5 0 0 1 9 0a6 6 0 0 1-9 5";
  const drop = shape("M0-7q8 10 0 12q-8-2 0-12z", "#6cc3fa", RIM);
  const dizzy = ring(8, (index) =>
    index % 2 ? drop : line(swirl, WHITE, 5) + line(swirl, "#6d35c9", 2),
  );
  return picture(1, 1, place(MIDDLE, glow("#ffe0d6") + dizzy + arrow(RED, 180)));
}

export function rightMoment(): Picture {
  const tick = disc(0, 0, 27, GREEN, edge(WHITE, 4)) + line("M-13 1l9 10 17-21", WHITE, 7.5);
  return picture(1, 1, place(MIDDLE, stars() + tick));
}

/** All the winners' pieces, over a cup. */
export function winMoment(theme: Theme, winners: readonly Picture[]): Picture {
  const { goal, ink } = THEME_LOOKS[theme];
  const drawing =
    shape(star(16, 49, 36), WHITE, { opacity: 0.85 }) +
    stars() +
    place({ x: 0, y: 21 }, trophy(goal, ink), 0.55) +
    place({ x: 0, y: -9 }, medals(theme, winners, 450), 0.21);
  return picture(1, 1, place(MIDDLE, drawing));
}
