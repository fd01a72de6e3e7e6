import { format as applyFormat } from "numfmt";
import type { BookCell } from "./book";

const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = 25_569;

export const dateSerial = (date: Date): number => date.getTime() / DAY_MS + SERIAL_OF_1970;

/** What a file calls the short date, which Excel shows in the way of its user's country. */
const SHORT_DATE = "mm-dd-yy";

/** A cell's text, in its number format. */
export function shownText({ value }: BookCell, format: string = "General"): string {
  if (value === undefined) return "";
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return applyFormat(format === SHORT_DATE ? "dd/mm/yyyy" : format, value, { throws: false });
}
