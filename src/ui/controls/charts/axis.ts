import { roundUp } from "../../../core/sheets/bins";
import type { Tick } from "./Plot";

export interface PlotAxis {
  readonly ticks: readonly Tick[];
  /** How far along a value is, from 0 to 1. One that is past an end is at that end. */
  along(value: number): number;
}

/** Covers `low` to `high` in round steps, about this many at most. */
export function roundAxis(low: number, high: number, steps: number = 4): PlotAxis {
  const step = roundUp((high - low) / steps);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  const digits = {
    maximumFractionDigits: 6,
    notation: step < 1000 ? "standard" : "compact",
  } as const;
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, index) => [
      index / (last - first),
      ((first + index) * step).toLocaleString("en", digits),
    ]),
    along: (value) => Math.min(1, Math.max(0, (value / step - first) / (last - first))),
  };
}

/** From 1 to the power of ten that covers `most`, each power as wide as the next. */
export function powersAxis(most: number): PlotAxis {
  const powers = Math.max(1, Math.ceil(Math.log10(most)));
  const notation = powers > 4 ? "compact" : "standard";
  return {
    ticks: Array.from({ length: powers + 1 }, (_, power) => [
      power / powers,
      (10 ** power).toLocaleString("en", { notation }),
    ]),
    along: (value) => Math.log10(value) / powers,
  };
}
