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
  [/[\p{ASCII}](?<!\p{Lu})/u, 0.62],
  [/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}](?<=\p{Lu})/u, 0.8],
  [/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]/u, 0.7],
  [/\p{Extended_Pictographic}/u, 1.4],
];
const OTHER_WIDTH = 1.05;

/** Letters whose fonts set their lines far apart, such as Arabic and Thai. */
const TALL = /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])\p{L}/u;
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

const known = new Map<string, number>();

function emsOf(letter: string): number {
  const ems = known.get(letter) ?? WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? OTHER_WIDTH;
  known.set(letter, ems);
  return ems;
}

function lineCount(paragraph: string, room: number): number {
  let [lines, used] = [1, 0];
  for (const word of paragraph.split(" ")) {
    const letters = Array.from(word, emsOf);
    if (used > 0 && letters.reduce((end, ems) => end + ems, used) > room)
      [lines, used] = [lines + 1, 0];
    // A word that is longer than a line is broken where it must be.
    for (const ems of letters) {
      if (used + ems > room) [lines, used] = [lines + 1, 0];
      used += ems;
    }
    used += emsOf(" ");
  }
  return lines;
}

/** A height of row that will show all of some wrapped text. */
export function textHeight(text: string, size: number, columnWidth: number): number {
  const room = (columnWidth - PADDING.across) / size;
  const leading = SQUARE.test(text) ? 1.6 : TALL.test(text) ? 1.8 : 1.4;
  const lines = text.split("\n").reduce((count, each) => count + lineCount(each, room), 0);
  return lines * leading * size + PADDING.down;
}
