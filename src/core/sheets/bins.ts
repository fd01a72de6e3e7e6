import { sum } from "../game/dice";
import { chanceBetween, quantile, type Distribution } from "../odds/distribution";
import type { Histogram } from "../odds/tally";

/** A bar of a histogram: the games of `low` to `high` rolls. The last bar has no upper end. */
export interface Bin {
  readonly label: string;
  readonly low: number;
  readonly high: number;
  /** The exact chance of such a game. */
  readonly chance: number;
}

export interface CountedBin extends Bin {
  readonly games: number;
}

const SHARE_SHOWN = 0.995;
const MOST_BARS = 40;

/** About `most` bars at most, of a round width that is a multiple of `unit`. */
export function binsOf(
  distribution: Distribution,
  most: number = MOST_BARS,
  unit: number = 1,
): Bin[] {
  const longest = quantile(distribution, SHARE_SHOWN);
  const width = Math.ceil(roundUp(Math.max(1, longest / most)) / unit) * unit;
  const closed = Math.ceil(longest / width);
  return Array.from({ length: closed + 1 }, (_, index) => {
    const low = index * width + 1;
    const high = index < closed ? low + width - 1 : Infinity;
    return { label: label(low, high), low, high, chance: chanceBetween(distribution, low, high) };
  });
}

/** A simulation's games, in the bars of the exact curve. */
export function countInBins(distribution: Distribution, histogram: Histogram): CountedBin[] {
  const { binWidth, counts } = histogram;
  return binsOf(distribution, MOST_BARS, binWidth).map((bin) => ({
    ...bin,
    games: sum(counts.slice((bin.low - 1) / binWidth, bin.high / binWidth)),
  }));
}

/** The first of 1, 2, 5, 10, 20, 50… that is at least `size`. */
function roundUp(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((step) => step * power >= size) ?? 10);
}

function label(low: number, high: number): string {
  if (high === Infinity) return `${low}+`;
  return low === high ? `${low}` : `${low}–${high}`;
}
