import { sum } from "../game/dice";
import type { Theme } from "../game/setup";
import { trophy } from "./emblems";
import { picture, type Picture } from "./picture";
import { box, edge, group, label, line, place, shape, star, WHITE, type Attributes } from "./svg";
import { THEME_LOOKS } from "./themes";

const MIDDLE = 400;
/** The width that a line of text may fill. */
const ROOM = 610;

/** The winner's ribbon: 8 × 3. Text of any length is made to fit. */
export function bannerPicture(theme: Theme, title: string, subtitle: string): Picture {
  const { accent, ink, goal } = THEME_LOOKS[theme];
  const outline = edge(ink, 4);
  const sparkle = (x: number, y: number, scale: number): string =>
    place({ x, y }, shape(star(5, 20, 9.5), goal, edge(ink, 3)), scale, x);
  const side =
    shape("M110 128H6l32 78-32 78h104z", goal, outline) +
    shape("M60 268l50 16v-16z", ink, outline) +
    sparkle(300, 52, 1.1) +
    sparkle(240, 62, 0.75);
  const drawing =
    side +
    group({ transform: `translate(${2 * MIDDLE})scale(-1 1)` }, side) +
    box([56, 86, 688, 186], 20, WHITE, outline) +
    box([62, 92, 676, 174], 15, accent) +
    line("M84 104h632M84 254h632", goal, 4, { "stroke-dasharray": "0 13.16" }) +
    place(
      { x: MIDDLE, y: 58 },
      shape(star(16, 55, 47), WHITE, outline) + place({ x: 0, y: 2 }, trophy(goal, ink), 1.15),
    ) +
    fitted(title, 160, 72, { fill: WHITE }) +
    subtitleLines(subtitle, { fill: goal });
  return picture(8, 3, drawing);
}

/** A long list of runners-up takes two lines. */
function subtitleLines(text: string, paint: Attributes): string {
  const parts = text.split(", ");
  if (parts.length === 1 || ROOM / widthInEms(text) > 24) return fitted(text, 224, 34, paint);
  const half = Math.ceil(parts.length / 2);
  return (
    fitted(`${parts.slice(0, half).join(", ")},`, 208, 24, paint) +
    fitted(parts.slice(half).join(", "), 235, 24, paint)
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

/** In ems, in a bold face. There is no way to measure text without a browser. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ !',.:;fijlrtI]/, 0.38],
  [/[mwMW@%]/, 0.98],
  [/[a-z\d]/, 0.61],
  [/[ -~]/, 0.78],
  [/\p{Emoji}/u, 1.4],
];

/** Errs on the wide side. */
function widthInEms(text: string): number {
  return sum([...text].map((sign) => WIDTHS.find(([kind]) => kind.test(sign))?.[1] ?? 1.1));
}
