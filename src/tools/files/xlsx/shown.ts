import { isDateFormat } from "../../../core/table/numbers";
import type { BookCell } from "./book";

const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = 25_569;

export const dateSerial = (date: Date): number => date.getTime() / DAY_MS + SERIAL_OF_1970;
const serialDate = (serial: number): Date => new Date((serial - SERIAL_OF_1970) * DAY_MS);

/** A cell's text, in the common number formats. A formula with no result shows as written. */
export function shownText({ value, formula }: BookCell, format: string = "General"): string {
  if (value === undefined) return formula ?? "";
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  const [positive = "", , zero] = format.split(";");
  if (value === 0 && zero !== undefined && !/[0#]/.test(zero)) return zero.replaceAll('"', "");
  return isDateFormat(format) ? showDate(value, format) : showNumber(value, positive);
}

function showDate(serial: number, format: string): string {
  const date = serialDate(serial);
  if (Number.isNaN(date.getTime())) return "########";
  return date.toLocaleString("en-GB", {
    timeZone: "UTC",
    ...(/[dy]/i.test(format) && { dateStyle: "short" }),
    ...(/[hs]/i.test(format) && { timeStyle: "short" }),
  });
}

function showNumber(value: number, format: string): string {
  const parts = /^(.*?)([#0][#0,]*)(?:\.([#0]+))?(.*)$/.exec(format);
  if (!parts) return String(Number(value.toPrecision(10)));
  const [, before = "", whole = "", decimals = "", after = ""] = parts;
  if (/^E/i.test(after)) return value.toExponential(decimals.length).toUpperCase();
  const digits = (after.startsWith("%") ? value * 100 : value).toLocaleString("en-GB", {
    useGrouping: whole.includes(","),
    minimumFractionDigits: decimals.replaceAll("#", "").length,
    maximumFractionDigits: decimals.length,
  });
  const isSigned = value < 0 && before === "+";
  return `${isSigned ? "" : before}${digits}${after}`.replace(/["\\]/g, "");
}
