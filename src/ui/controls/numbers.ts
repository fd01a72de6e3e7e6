import { figure } from "../../core/odds/words";
import { parseNumber } from "../../core/table/numbers";
import { tidy } from "../../core/text/tidy";

/** The fewest decimals, up to four, that tell two figures apart. */
export function decimalsBetween(one: number, other: number): number | undefined {
  return [1, 2, 3, 4].find((decimals) => figure(one, decimals) !== figure(other, decimals));
}

/** The number that someone typed, or null if it is none or lies outside the limits. */
export function typedNumber(text: string, min: number, max: number): number | null {
  const plain = tidy(text);
  const isGrouped = /^[1-9]\d{0,2}([,. ]\d{3})+$/.test(plain);
  const number = parseNumber(isGrouped ? plain.replace(/\D/g, "") : plain);
  return number !== undefined && number >= min && number <= max ? number : null;
}

export function typedWhole(text: string, min: number, max: number): number | null {
  const number = typedNumber(text, min, max);
  return Number.isInteger(number) ? number : null;
}
