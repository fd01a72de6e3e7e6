/** A number as it was written, with what stands round it. */
export interface Amount {
  /** Its value is `top ÷ bottom`, exactly. */
  readonly top: bigint;
  readonly bottom: bigint;
  readonly form: "decimal" | "fraction" | "mixed";
  /** A currency sign, or "". */
  readonly currency: string;
  /** What follows the number, without spaces or a currency sign: "cm", "%", "°c" or "". */
  readonly unit: string;
}

export type DecimalMark = "." | ",";

/** In thousands, or the Indian way. */
const GROUPED = /^[1-9]\d{0,2}(_\d{3})+$|^[1-9]\d?(_\d\d)+_\d{3}$/;
const AMOUNT =
  /^([+-]?) ?(\p{Sc}?) ?(-?)(?:(?:(\d+) )?(\d+)\/(\d+)|(\d+)(?:\.(\d+))?)( ?)((?:[\p{L}^][23]|\D)*)$/u;
/** Any other letters against a number are algebra, as in 2x or 3ab. */
const SHORT_UNIT =
  /^([kcdm]?[mgl]|[shp]|m?s|mins?|hrs?|secs?|ft|in|yd|mi|lbs?|oz|mph|kph|[ap]m|st|nd|rd|th|k?[jw]|hz)(\^?[23]|\/\p{L}+)?$/u;
/** These change the amount, so they cannot be left off. */
const NUMBER_WORD =
  /^([xyzπ]|pi|squared|cubed|hal(f|ves)|(ten|hundred|thousand|[mb]illion)(th)?s?|(third|quarter|fifth|sixth|eighth|dozen|lakh|crore)s?|mil|mill[oó]n(es)?|milles?|milliards?|हज़ार|सौ|लाख|करोड़|ألف|آلاف|مليون)$/u;

/** Writes each number in the text one way: no grouping, a point, and no zero that changes nothing. */
export function spellNumbers(text: string, mark: DecimalMark): string {
  return text
    .replace(
      /(^|[^\d.,/])([1-9]\d{0,2}(?:[ ']\d{3})+)(?![\d/])/g,
      (_, before: string, spaced: string) => before + spaced.replace(/\D/g, ""),
    )
    .replace(
      /(^|[^\p{L}\d.,)])([.,]\d)/gu,
      (_, before: string, part: string) => `${before}0${part}`,
    )
    .replace(/\d+([.,]\d+)*/g, (written, _, at: number, whole: string) =>
      // The 0 of 3:05 is no padding.
      whole[at - 1] === ":" ? written : spellNumber(written, mark),
    );
}

function spellNumber(written: string, mark: DecimalMark): string {
  const isGrouped = (digits: string): boolean =>
    GROUPED.test(digits.replace(/[.,]/g, "_")) && !(digits.includes(".") && digits.includes(","));
  const [, whole = written, last, part = ""] = /^(.*)([.,])(\d+)$/.exec(written) ?? [];
  const hasOneMark = /^\d+$/.test(whole);
  if (isGrouped(written) && !(hasOneMark && last === mark)) return written.replace(/\D/g, "");
  // What is no number is a list, as 1,2,3 is.
  if (!hasOneMark && (!isGrouped(whole) || whole.includes(last ?? ""))) {
    return written.replaceAll(",", ", ");
  }
  const units = whole.replace(/\D/g, "").replace(/^0+(?=\d)/, "");
  return `${units}.${part}`.replace(/\.?0*$/, "");
}

/** Null unless the text, with its numbers spelt, is one number and perhaps its unit. */
export function parseAmount(text: string): Amount | null {
  const found = AMOUNT.exec(text);
  if (!found) return null;
  const [, sign, before, minus, whole, over, under, units = "", part = "", gap, after = ""] = found;
  const currency = before || (/\p{Sc}/u.exec(after)?.[0] ?? "");
  const words = after
    .replace(/\p{Sc}/gu, "")
    .replace(/[.,!]/g, "")
    .trim();
  const bottom = under ? BigInt(under) : 10n ** BigInt(part.length);
  if (bottom === 0n || !isUnit(words, gap === "")) return null;
  const size = over ? BigInt(whole ?? 0) * bottom + BigInt(over) : BigInt(units + part);
  return {
    top: sign === "-" || minus ? -size : size,
    bottom,
    form: over ? (whole ? "mixed" : "fraction") : "decimal",
    currency,
    unit: words.replace(/[ ^]/g, ""),
  };
}

function isUnit(words: string, isAttached: boolean): boolean {
  if (words === "") return true;
  if (!/^[%°\p{L}][\p{L}\p{M} °/^23'-]*$/u.test(words)) return false;
  if (words.split(/[ ^-]/).some((word) => NUMBER_WORD.test(word))) return false;
  return !isAttached || !/^[a-z]{1,2}(?![a-z])/.test(words) || SHORT_UNIT.test(words);
}

export function isSameAmount(one: Amount, other: Amount): boolean {
  return one.top * other.bottom === other.top * one.bottom;
}

/** 50% as 0.5. */
export function withoutPercent(amount: Amount): Amount {
  return amount.unit === "%" ? { ...amount, bottom: amount.bottom * 100n, unit: "" } : amount;
}
