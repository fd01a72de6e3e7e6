/** The number that tidy text spells, with a decimal point or comma, or undefined. */
export function parseNumber(text: string): number | undefined {
  // An apostrophe or ="…" is how some programs keep a number as text.
  const bare = text.replace(/^'|^=?"(.*)"$/, "$1").replace("−", "-");
  // No square has four digits but those from 1,000 to 1,600. "1,000" might also be 1.
  if (/^1[.,]000$/.test(bare)) return undefined;
  if (/^1[., '’][0-6]\d\d$/.test(bare)) return Number(bare.replace(/\D/, ""));
  return /^[+-]?\d+([.,]\d*)?(e[+-]\d+)?$/i.test(bare) ? Number(bare.replace(",", ".")) : undefined;
}

/** Drops the noise that a formula such as =0.14*100 leaves, as Excel does on the screen. */
export function asShown(number: number): number {
  return Number(number.toPrecision(15));
}

/** Excel keeps a date as a number, which only its format tells from a square. */
export function isDateFormat(format: string): boolean {
  return /[dmyhs]/i.test(format.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General|Standard/gi, ""));
}
