// No font can be measured without a browser, and a computer may swap ours for a wider one. So these
// are generous: room to spare is better than a line cut off.

/** In ems, in a bold face. The first that matches counts. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ \u00a0ijlI.,:;'’!|]/, 0.33],
  [/[frt()/-]/, 0.43],
  [/[mwMW@%ŵŴΜМФжфмыюљњφψω]/, 0.98],
  [/[ÆæŒœЖШЩЫЮЉЊшщ]/, 1.2],
  [/[a-z\dà-åç-ïñ-öù-ü¡¿«»]/, 0.61],
  [/\p{Lu}/u, 0.8],
  // Arabic's widest letters, its others, and then Devanagari.
  [/[\u0633-\u0636]/, 1.1],
  [/[\u0600-\u064a]/, 0.62],
  [/[\u093e-\u0940\u0949-\u094c\u0964]/, 0.4],
  [/[\u0904-\u0939]/, 0.9],
  [/[ -~\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]/u, 0.7],
  [/\p{Emoji}/u, 1.4],
];

/** Of any other letter, such as a Chinese one. */
const SQUARE_LETTER = 1.05;

const known = new Map<string, number>();

export function widthInEms(text: string): number {
  let total = 0;
  for (const letter of text) {
    let ems = known.get(letter);
    if (ems === undefined) {
      ems = WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? SQUARE_LETTER;
      known.set(letter, ems);
    }
    total += ems;
  }
  return total;
}
