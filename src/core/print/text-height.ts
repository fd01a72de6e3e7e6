// No font can be measured here, and a computer may swap ours for a wider one. So these are
// generous: a row with room to spare is better than a line cut off.

/** What a cell keeps clear beside its text, and above and below it, in points. */
const PADDING = { across: 9, down: 6 };

/** In ems. The first that matches counts. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ ijlI.,:;'’!|]/, 0.32],
  [/[frt()/-]/, 0.43],
  [/[mwMW@%]/, 0.96],
  [/(?![A-Z])\p{ASCII}/u, 0.62],
  [/\p{Lu}/u, 0.8],
  [/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]/u, 0.7],
  [/\p{Extended_Pictographic}/u, 1.4],
];
const OTHER_WIDTH = 1.05;

/** Letters whose fonts set their lines far apart, such as Arabic and Thai. */
const TALL = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

const known = new Map<string, number>();

function emsOf(letter: string): number {
  let ems = known.get(letter);
  if (ems === undefined) {
    ems = WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? OTHER_WIDTH;
    known.set(letter, ems);
  }
  return ems;
}

function wordEms(word: string): number {
  let ems = 0;
  for (const letter of word) ems += emsOf(letter);
  return ems;
}

function lineCount(words: readonly number[], room: number): number {
  const space = emsOf(" ");
  let [lines, used] = [1, 0];
  for (const ems of words) {
    if (used > 0 && used + ems > room) [lines, used] = [lines + 1, 0];
    // A word that is longer than a line is broken, and each line may fall a letter short.
    for (used += ems; used > room; used -= room - OTHER_WIDTH) lines++;
    used += space;
  }
  return lines;
}

/** For a size of type, a height of row that will show all of some wrapped text. */
export type TextHeight = (size: number) => number;

export function measureText(text: string, columnWidth: number): TextHeight {
  const leading = SQUARE.test(text) ? 1.6 : TALL.test(text) ? 1.8 : 1.4;
  const paragraphs = text.split("\n").map((paragraph) => paragraph.split(" ").map(wordEms));
  return (size) => {
    const room = (columnWidth - PADDING.across) / size;
    const lines = paragraphs.reduce((count, words) => count + lineCount(words, room), 0);
    return lines * leading * size + PADDING.down;
  };
}
