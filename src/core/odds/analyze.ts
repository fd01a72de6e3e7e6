import type { Course } from "../game/setup";
import { hasUnevenTurns } from "./chain";
import { WinChances, isEstimated } from "./win-chances";
import { mode, quantile, type Distribution } from "./distribution";
import { isSolvedEndless } from "./endless";
import type { Effort } from "./estimate";
import { Lengths, TOLERANCE, type IsSmall } from "./lengths";
import { shortestGame } from "./shortest";
import { finishChance, isTooLong, meanAndSd, survey, type Solved } from "./solved";

/** How long one piece takes. Where the mean is endless, the median and the mode are null. */
export interface LengthFigures {
  readonly mean: number;
  readonly sd: number;
  readonly median: number | null;
  readonly mode: number | null;
}

/** The optional fields are there exactly when there are no traps. */
export interface Analysis {
  readonly finishChance: number;
  readonly traps: readonly number[];
  readonly rolls?: LengthFigures & { readonly min: number };
  readonly turns?: LengthFigures;
  /** Null if the game is endless. */
  readonly winChanceBySeat?: readonly number[] | null;
  /** Whether the win chances come from simulation. */
  readonly estimated: boolean;
  readonly endless: boolean;
}

/** 0.01 is then at least four standard errors. */
const EFFORT: Effort = { error: 0.0025, rolls: 10e6 };

/** Players who all outlast the head are equals, so the shape of the tail matters only for ties. */
const isSmall: IsSmall = ({ left, ceiling }) => left * ceiling < TOLERANCE;

export function analyze(course: Course, players: number): Analysis {
  const { chain, traps, solved } = survey(course);
  if (!solved) {
    return { finishChance: finishChance(chain), traps, estimated: false, endless: false };
  }

  const rolls = measure(solved, "rolls");
  const turns = hasUnevenTurns(chain) ? measure(solved, "turns") : rolls;
  const endless = isSolvedEndless(solved, players);
  const winChances = new WinChances(course, solved, () => turns.distribution!, EFFORT);
  return {
    finishChance: 1,
    traps,
    rolls: { ...rolls.figures, min: shortestGame(course, chain)!.length },
    turns: turns.figures,
    winChanceBySeat: endless ? null : winChances.from(new Array<number>(players).fill(chain.start)),
    estimated: !endless && isEstimated(course, players),
    endless,
  };
}

function measure(
  solved: Solved,
  unit: "rolls" | "turns",
): { figures: LengthFigures; distribution?: Distribution } {
  const moments = meanAndSd(solved, unit);
  if (isTooLong(solved)) return { figures: { ...moments, median: null, mode: null } };
  const distribution = new Lengths(solved, unit).from(solved.chain.start, isSmall);
  const figures = { ...moments, median: quantile(distribution, 0.5), mode: mode(distribution) };
  return { figures, distribution };
}
