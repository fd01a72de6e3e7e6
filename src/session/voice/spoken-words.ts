import { plainMaths } from "../../core/quiz/maths";
import { say } from "../../core/text/say";

const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

// The group is what the sign follows, which is kept.
const SIGNS = [
  ["blank", /()(?:_+|[□☐▢])/gu],
  ["blank", /([+−×÷=<>] *)[?؟]/gu],
  ["blank", /(^|\s)[?؟](?= *[+−×÷=<>])/gu],
  ["plus", /()\+/gu],
  ["minus", /()−/gu],
  ["times", /()×/gu],
  ["over", /()÷/gu],
  ["equals", /()=/gu],
  ["less", /()</gu],
  ["more", /()>/gu],
] as const;

// A hyphen, an x or a slash is a sign only within a sum: not in 1914-18, or in 1/2.
const TYPED_SIGNS = [
  [/([\p{Nd}?_]) +[-–] +(?=[\p{Nd}?_])/gu, "$1 − "],
  [/(\p{Nd})[-–](?=\p{Nd}+ *=)/gu, "$1 − "],
  [/([\p{Nd}?_]) *[x*] *(?=[\p{Nd}?_])/gu, "$1 × "],
  [/([\p{Nd}?_]) +\/ +(?=[\p{Nd}?_])/gu, "$1 ÷ "],
] as const;

/** A text as a voice should get it: voices pass over the signs of a sum, or misread them. */
export function spokenWords(text: string): string {
  let words = plainMaths(text).replace(DIRECTION_MARKS, "");
  for (const [typed, sign] of TYPED_SIGNS) words = words.replace(typed, sign);
  for (const [sign, pattern] of SIGNS) {
    words = words.replace(pattern, `$1 ${say("spokenSign", { sign })} `);
  }
  return words
    .replace(/\s+/g, " ")
    .replace(/ (?=[.,])/g, "")
    .trim();
}
