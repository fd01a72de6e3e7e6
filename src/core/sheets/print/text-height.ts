import { paragraphsOf, wrap } from "../../art/text-fit";
import { CannotWrite } from "../plan";
import { roundUp } from "./plan";

/** What a cell keeps clear beside its text, and above and below it, in points. */
const PADDING = { across: 9, down: 6 };

/** Letters whose fonts set their lines far apart, such as Arabic and Thai. */
const TALL = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** For a size of type, a height of row that will show all of some wrapped text. */
export type TextHeight = (size: number) => number;

export function measureText(text: string, columnWidth: number): TextHeight {
  const leading = SQUARE.test(text) ? 1.6 : TALL.test(text) ? 1.8 : 1.4;
  const paragraphs = paragraphsOf(text);
  return (size) => {
    const room = (columnWidth - PADDING.across) / size;
    return wrap(paragraphs, room).length * leading * size + PADDING.down;
  };
}

/** A size of type, and a height of row. */
export interface TextFit {
  readonly size: number;
  readonly height: number;
}

/** The tallest that a row can be, with type that shrinks as far as it can be read. */
export const LAST_RESORTS: readonly TextFit[] = [10, 9, 8, 7, 6].map((size) => ({
  size,
  height: 408,
}));

/** The first of the limits within which a row shows a question's texts, and the height it needs. */
export function fitText(
  index: number,
  question: string,
  limits: readonly TextFit[],
  ...texts: TextHeight[]
): TextFit {
  for (const { size, height: most } of limits) {
    const height = roundUp(Math.max(...texts.map((heightAt) => heightAt(size))));
    if (height <= most) return { size, height };
  }
  const start = Array.from(question).slice(0, 30).join("");
  throw new CannotWrite(
    `Question ${index + 1}, “${start}…”, is too long for a card. Shorten it or its answers, or give it fewer lines.`,
  );
}
