import type { Rules } from "../game/rules";
import type { GameLength } from "./race";

/** A difference in chances or in rolls that is only rounding. */
export const NO_EFFECT = 1e-9;

const HUGE = 1e15;

/** "39.2", "1,204.5", "3.1E20". */
export function figure(value: number, decimals: number = 1): string {
  if (value === Infinity) return "over 1E308";
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const notation = Math.abs(value) >= HUGE ? "scientific" : "standard";
  return value.toLocaleString("en", { ...digits, notation });
}

/** "+1.25", "−0.40". */
export function signed(value: number, decimals: number): string {
  const size = figure(Math.abs(value), decimals);
  return /[1-9]/.test(size) ? `${value < 0 ? "−" : "+"}${size}` : size;
}

/** The decimals that show two digits of a margin of error. */
export function decimalsFor(margin: number): number {
  return margin > 0 ? Math.max(1, Math.ceil(-Math.log10(margin)) + 1) : 1;
}

export function finishWords(finishChance: number): string {
  return `A piece that plays alone finishes in ${percent(finishChance, 2)} of games.`;
}

/** "50.8%". A chance that is neither impossible nor certain never reads as if it were. */
export function percent(chance: number, decimals: number = 1): string {
  const step = 10 ** -decimals;
  const share = 100 * chance;
  if (share > 0 && share < step / 2) return `under ${step.toFixed(decimals)}%`;
  if (chance < 1 - NO_EFFECT && share > 100 - step / 2) {
    return `over ${(100 - step).toFixed(decimals)}%`;
  }
  return `${share.toFixed(decimals)}%`;
}

/** What the figures take for granted about the players, if anything. */
export function assumptionWords({ moveBy, ask, right }: Rules): string | null {
  const assumed = [
    moveBy === "either" && "always picks the best die (an easy BOT picks at random)",
    ask !== "never" && `answers ${right}% of questions right`,
  ].filter((words) => words !== false);
  return assumed.length > 0 ? `The figures assume that everyone ${assumed.join(" and ")}.` : null;
}

export interface GameFact {
  readonly label: string;
  readonly value: number;
  readonly decimals: number;
}

/** A whole game's length, line by line. An estimate says so, and has no decimals. */
export function wholeGameFacts(game: GameLength): GameFact[] {
  const { estimated } = game;
  const fact = (label: string, value: number, isEstimate: boolean, decimals = 0): GameFact =>
    isEstimate ? { label: `${label} (est.)`, value, decimals: 0 } : { label, value, decimals };
  return [
    fact("Mean rolls", game.meanRolls, estimated.means, 2),
    fact("Half end by roll", game.rollsWithin[50], estimated.rolls),
    fact("9 in 10 end by roll", game.rollsWithin[90], estimated.rolls),
    fact("99 in 100 end by roll", game.rollsWithin[99], estimated.rolls),
    ...(game.meanQuestions > 0
      ? [
          fact("Mean questions", game.meanQuestions, estimated.means, 2),
          fact("9 in 10 end by question", game.questionsWithin[90], estimated.questions),
        ]
      : []),
  ];
}
