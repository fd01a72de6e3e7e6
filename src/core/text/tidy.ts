const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, in order from zero. */
function westernDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Text with Western digits, plain single spaces and no invisible marks. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/(?![0-9])\p{Nd}/gu, westernDigit)
    .replace(/\s+/g, " ")
    .trim();
}
