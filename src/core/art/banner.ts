import type { Theme } from "../game/setup";
import { say } from "../text/say";
import { trophy } from "./emblems";
import { picture, type Picture } from "./picture";
import { box, disc, edge, group, label, line, place, shape, star, WHITE } from "./svg";
import type { Attributes } from "./svg";
import { widthInEms } from "./letter-widths";
import { THEME_LOOKS } from "./themes";

const MIDDLE = 400;
/** The width that a line of text may fill. */
const ROOM = 610;

/** The winners' pieces over a ribbon: 8 × 4. Text of any length is made to fit. */
export function bannerPicture(
  theme: Theme,
  title: string,
  subtitle: string,
  winners: readonly Picture[],
): Picture {
  const { accent, ink, goal } = THEME_LOOKS[theme];
  const outline = edge(ink, 4);
  const sparkle = (x: number, y: number, scale: number): string =>
    place({ x, y }, shape(star(5, 20, 9.5), goal, edge(ink, 3)), scale, x);
  const side =
    shape("M110 250H6l32 72-32 72h104z", goal, outline) +
    shape("M60 378l50 16v-16z", ink, outline) +
    place({ x: 205, y: 160 }, trophy(goal, ink), 1.9) +
    sparkle(258, 52, 1.2) +
    sparkle(110, 160, 1) +
    sparkle(150, 70, 0.75);
  const drawing =
    side +
    group({ transform: `translate(${2 * MIDDLE})scale(-1 1)` }, side) +
    box([56, 212, 688, 170], 20, WHITE, outline) +
    box([62, 218, 676, 158], 15, accent) +
    line("M84 230h632M84 366h632", goal, 4, { "stroke-dasharray": "0 13.16" }) +
    place({ x: MIDDLE, y: 120 }, medals(theme, winners, 740)) +
    fitted(title, 280, 68, { fill: WHITE }) +
    subtitleLines(subtitle, { fill: goal });
  return picture(8, 4, drawing);
}

/** Those who share a win stand side by side about the origin, in no more than `width`. */
export function medals(theme: Theme, winners: readonly Picture[], width: number): string {
  const { ink, goal, paper } = THEME_LOOKS[theme];
  const pitch = Math.min(225, width / winners.length);
  const medal = ({ svg }: Picture, index: number): string =>
    place(
      { x: (index - (winners.length - 1) / 2) * pitch, y: 0 },
      shape(star(20, 116, 100), goal, edge(ink, 4)) +
        disc(0, 0, 88, paper, edge(ink, 3)) +
        place({ x: -80, y: -80 }, svg, 1.6),
      pitch / 225,
    );
  return winners.map(medal).join("");
}

/** A long list of runners-up takes two lines. */
function subtitleLines(text: string, paint: Attributes): string {
  const comma = say("comma");
  const parts = text.split(`${comma} `);
  if (parts.length === 1 || ROOM / widthInEms(text) > 24) return fitted(text, 338, 32, paint);
  const half = Math.ceil(parts.length / 2);
  return (
    fitted(parts.slice(0, half).join(`${comma} `) + comma, 325, 22, paint) +
    fitted(parts.slice(half).join(`${comma} `), 349, 22, paint)
  );
}

function fitted(text: string, middle: number, largest: number, paint: Attributes): string {
  const ems = widthInEms(text);
  const size = Math.min(largest, ROOM / ems);
  // A few rare signs are many letters wide, so text that holds any is squeezed to a set length.
  const squeeze = UNMEASURED.test(text)
    ? { textLength: ems * size, lengthAdjust: "spacingAndGlyphs" }
    : {};
  return label(text, { x: MIDDLE, y: middle + size * 0.35 }, size, { ...paint, ...squeeze });
}

/** Anything but the common scripts, their punctuation and emoji. */
const UNMEASURED =
  /[^\p{Emoji}\p{M}\p{Cf} -\u017f\u0370-\u045f\u0590-\u06ff\u0904-\u0aff\u0e00-\u0eff\u1e00-\u2026\u3000-\u9fff\uac00-\ud7af]/u;
