import { widthInEms } from "./letter-widths";

/** From one line to the next, in ems. */
export const LEADING = 1.25;

export interface FittedText {
  readonly size: number;
  readonly lines: readonly string[];
}

/** The largest whole size at which the text fits the room. Null if even `least` is too large. */
export function fitText(
  text: string,
  room: { readonly width: number; readonly height: number },
  least: number,
  largest: number,
): FittedText | null {
  const paragraphs = paragraphsOf(text);
  const longest = Math.max(...paragraphs.flat().map(({ ems }) => ems));
  // A word is broken only if it would not fit a line at any size.
  const whole = Math.floor(room.width / longest);
  const first = Math.floor(whole < least ? largest : Math.min(largest, whole));
  for (let size = first; size >= least; size--) {
    const lines = wrap(paragraphs, room.width / size);
    if (lines.length * size * LEADING <= room.height) return { size, lines };
  }
  return null;
}

interface MeasuredText {
  readonly text: string;
  readonly ems: number;
}

function measured(text: string): MeasuredText {
  return { text, ems: widthInEms(text) };
}

type Paragraphs = readonly (readonly MeasuredText[])[];

/** Measured once, to be wrapped at any width. */
export function paragraphsOf(text: string): Paragraphs {
  return text.split("\n").map((paragraph) => paragraph.split(" ").map(measured));
}

/** Lines of at most `width` ems. A word that is longer than a line is broken. */
export function wrap(paragraphs: Paragraphs, width: number): string[] {
  return paragraphs.flatMap((words) => wrapWords(words, width));
}

function wrapWords(words: readonly MeasuredText[], width: number): string[] {
  const lines: MeasuredText[] = [];
  const space = measured(" ");
  for (const word of words) {
    const parts = word.ems > width ? [...word.text].map(measured) : [word];
    for (const [index, part] of parts.entries()) {
      const line = lines.at(-1);
      const gap = index === 0 ? space : { text: "", ems: 0 };
      const ems = (line?.ems ?? Infinity) + gap.ems + part.ems;
      const startsLongWord = index === 0 && parts.length > 1;
      if (!line || ems > width || startsLongWord) lines.push(part);
      else lines[lines.length - 1] = { text: line.text + gap.text + part.text, ems };
    }
  }
  return lines.map(({ text }) => text);
}
