import type { Summary } from "../odds/tally";
import { decimalsFor, figure, NO_EFFECT } from "../odds/words";

/** The mean of a run's first games, and the half-width of its 95% confidence interval. */
export type Estimate = Pick<Summary, "games" | "meanRolls" | "margin">;

export type Interval = readonly [low: number, high: number];

/** Lengths are skewed, so the interval of fewer games than this misses more often than it should. */
export const FEW_GAMES = 100;

/** Null until two games have differed: before that, nothing is known of the spread. */
export function intervalOf({ meanRolls, margin }: Estimate): Interval | null {
  return margin > 0 && margin < Infinity ? [meanRolls - margin, meanRolls + margin] : null;
}

export function holds({ meanRolls, margin }: Estimate, exactMean: number): boolean {
  return Math.abs(meanRolls - exactMean) <= margin + NO_EFFECT;
}

/** As many as the margin makes worth reading, and enough to tell an end from the exact mean. */
export function decimalsOf(estimate: Estimate, exactMean: number): number {
  const ends = intervalOf(estimate);
  if (!ends) return 1;
  const least = decimalsFor(estimate.margin);
  const isClear = (decimals: number): boolean =>
    ends.every((end) => figure(end, decimals) !== figure(exactMean, decimals));
  return [least, least + 1].find(isClear) ?? least + 2;
}

/** "37.6 to 40.8". */
export function intervalWords(estimate: Estimate, exactMean: number): string {
  const ends = intervalOf(estimate)?.map((end) => figure(end, decimalsOf(estimate, exactMean)));
  return ends?.join(" to ").replace("-", "−") ?? "none yet";
}

export function verdictWords(estimate: Estimate, exactMean: number): string {
  if (estimate.games === 1) return "One game has no spread, and so no confidence interval.";
  if (!intervalOf(estimate)) {
    return "These games are all of one length, so they give no confidence interval.";
  }
  if (holds(estimate, exactMean)) return "The exact mean lies inside the 95% confidence interval.";
  const often = estimate.games < FEW_GAMES ? ", and more often with so few games" : "";
  return `The exact mean lies outside the 95% confidence interval, as happens in about 1 run in 20${often}.`;
}
