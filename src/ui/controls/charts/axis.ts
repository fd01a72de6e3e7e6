import { nice, ticks, tickStep } from "d3-array";
import { clamp } from "es-toolkit";
import type { Tick } from "./Plot";

export interface PlotAxis {
  readonly ticks: readonly Tick[];
  /** How far along a value is, from 0 to 1. One that is past an end is at that end. */
  along(value: number): number;
}

/** Covers `low` to `high` in about this many round steps. */
export function roundAxis(low: number, high: number, steps: number = 4): PlotAxis {
  const [first, last] = nice(low, high, steps);
  const along = (value: number): number => clamp((value - first) / (last - first), 0, 1);
  const notation = tickStep(first, last, steps) < 1000 ? "standard" : "compact";
  const text = (value: number): string =>
    value.toLocaleString("en", { maximumFractionDigits: 6, notation });
  return { ticks: ticks(first, last, steps).map((value) => [along(value), text(value)]), along };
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
