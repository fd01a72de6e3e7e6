import { mapArea } from "../../../files/xlsx/area";
import type { Axis, Book, Reference } from "../../../files/xlsx/book";
import { cellAt } from "../../../files/xlsx/cells";

export interface Scale {
  readonly low: number;
  readonly high: number;
  readonly ticks: readonly number[];
}

const TICKS = 6;
const MOST_TICKS = 30;

export function valuesAt(book: Book, reference?: Reference): unknown[] {
  const sheet = book.sheets.find(({ id }) => id === reference?.sheetId);
  if (!sheet || !reference) return [];
  return mapArea(reference.area, (row, column) => cellAt(sheet, row, column).value).flat();
}

export function isNumber(value: unknown): value is number {
  return typeof value === "number";
}

/** An axis from a round number to a round number, which takes in 0 and every value. */
export function scaleFor(values: readonly number[], { minimum, maximum, majorUnit }: Axis): Scale {
  const least = minimum ?? values.reduce((low, value) => Math.min(low, value), 0);
  const most = maximum ?? values.reduce((high, value) => Math.max(high, value), least);
  const span = most > least ? most - least : 1;
  const power = 10 ** Math.floor(Math.log10(span / TICKS));
  const round = ([1, 2, 5].find((digit) => digit * power * TICKS >= span) ?? 10) * power;
  const step = majorUnit && majorUnit * MOST_TICKS >= span ? majorUnit : round;
  const low = minimum ?? Math.floor(least / step) * step;
  const count = Math.ceil((least + span - low) / step - 1e-9);
  const high = maximum !== undefined && maximum > low ? maximum : low + count * step;
  const ticks = Array.from({ length: count + 1 }, (_, index) => low + index * step);
  return { low, high, ticks: ticks.filter((tick) => tick <= high + step / 1e6) };
}
