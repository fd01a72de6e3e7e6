import { shortCode } from "../text/short-code";
import { tidy } from "../text/tidy";
import type { Question } from "./question";

/** A number as it was written. */
interface Written {
  readonly value: number;
  readonly form: "decimal" | "fraction" | "percentage";
}

/**
 * Whether typed text is the answer, forgiving case, spaces, other scripts' digits and 0.5 for 1/2.
 * Accents count, and so do a fraction's terms: either may be what the question is about.
 */
export function isAnswer(typed: string, answer: string): boolean {
  const [given, wanted] = [plain(typed), plain(answer)];
  const [number] = readings(wanted);
  const meant = readings(given);
  if (!number || meant.length === 0) return unspaced(given) === unspaced(wanted);
  return meant.some(({ value, form }) => {
    if (Number(value.toPrecision(15)) !== Number(number.value.toPrecision(15))) return false;
    if (form === number.form) return form !== "fraction" || unspaced(given) === unspaced(wanted);
    // 12/4 is no answer to "What is 12 ÷ 4?".
    return ![form, number.form].includes("percentage") && !Number.isInteger(value);
  });
}

function plain(text: string): string {
  const spelt = text.replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`);
  return tidy(spelt.normalize().toLowerCase())
    .replace(/[−–—]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/ ?[/⁄] ?/g, "/")
    .replace(/٫/g, ".")
    .replace(/٬/g, ",")
    .replace(/٪/g, "%")
    .replace(/^- /, "-")
    .replace(/(.)\.$/, "$1");
}

function unspaced(text: string): string {
  return text.replaceAll(" ", "");
}

/** The numbers that text may stand for, the likeliest first: 1,250 may also be 1.25. */
function readings(text: string): Written[] {
  const [, sign, whole = 0, top, bottom] =
    /^(-?)(?:(\d{1,9}) )?(\d{1,9})\/(\d{1,9})$/.exec(text) ?? [];
  if (Number(bottom) > 0) {
    const size = Number(whole) + Number(top) / Number(bottom);
    return [{ value: sign ? -size : size, form: "fraction" }];
  }
  const digits = text.replace(/ ?%$/, "");
  const form = digits === text ? "decimal" : "percentage";
  // Longer numbers are compared as text, which loses no digit.
  if (digits.replace(/\D/g, "").length > 15) return [];
  return [
    /^[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(digits) && digits.replace(/[, ]/g, ""),
    /^[+-]?(\d+|\d*[.,]\d+)$/.test(digits) && digits.replace(",", "."),
  ].flatMap((each) => (each ? [{ value: Number(each), form }] : []));
}

/** What to choose from, in an order that gives nothing away. None, if it is not multiple choice. */
export function choicesOf({ text, answer, wrong }: Question, roll: number): string[] {
  if (wrong.length === 0) return [];
  const rank = (choice: string): string => shortCode(shortCode(`${roll} ${text} ${choice}`));
  return [...new Set([answer, ...wrong])].sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
}
