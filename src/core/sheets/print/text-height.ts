import { SQUARE_LETTER, widthInEms } from "../../art/letter-widths";

/** What a cell keeps clear beside its text, and above and below it, in points. */
const PADDING = { across: 9, down: 6 };

/** Letters whose fonts set their lines far apart, such as Arabic and Thai. */
const TALL = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

function lineCount(words: readonly number[], room: number): number {
  const space = widthInEms(" ");
  let [lines, used] = [1, 0];
  for (const ems of words) {
    if (used > 0 && used + ems > room) [lines, used] = [lines + 1, 0];
    // A word that is longer than a line is broken, and each line may fall a letter short.
    for (used += ems; used > room; used -= room - SQUARE_LETTER) lines++;
    used += space;
  }
  return lines;
}

/** For a size of type, a height of row that will show all of some wrapped text. */
export type TextHeight = (size: number) => number;

export function measureText(text: string, columnWidth: number): TextHeight {
  const leading = SQUARE.test(text) ? 1.6 : TALL.test(text) ? 1.8 : 1.4;
  const paragraphs = text.split("\n").map((paragraph) => paragraph.split(" ").map(widthInEms));
  return (size) => {
    const room = (columnWidth - PADDING.across) / size;
    const lines = paragraphs.reduce((count, words) => count + lineCount(words, room), 0);
    return lines * leading * size + PADDING.down;
  };
}
