import type { BoardAndRules } from "../game/setup";
import { hasUnevenTurns } from "./chain";
import { mode, quantile, type Distribution } from "./distribution";
import { isSolvedEndless } from "./endless";
import type { Effort } from "./estimate";
import { Lengths, TOLERANCE, type IsSmall } from "./lengths";
import { raceOf, type Race } from "./race";
import { shortestGame } from "./shortest";
import { finishChance, isTooLong, lengthsLeft, meanAndSd, survey } from "./solved";
import type { Solved, Survey } from "./solved";
import { turnsOf } from "./turns";
import { WinChances, isEstimated } from "./win-chances";

/** How long one piece takes. Where the mean is endless, the median and the mode are null. */
export interface LengthFigures {
  readonly mean: number;
  readonly sd: number;
  readonly median: number | null;
  readonly mode: number | null;
}

/** The optional fields are there only when there are no traps. */
export interface Analysis {
  readonly finishChance: number;
  readonly traps: readonly number[];
  readonly rolls?: LengthFigures & { readonly min: number };
  readonly turns?: LengthFigures;
  /** How many one piece is asked. It is there only under Ask on. */
  readonly questions?: { readonly mean: number };
  /** Everyone's rolls until the first piece finishes. */
  readonly race?: Race;
  /** Null if the game is endless. */
  readonly winChanceBySeat?: readonly number[] | null;
  /** Whether the win chances come from simulation. */
  readonly estimated: boolean;
  readonly endless: boolean;
}

/** 0.01 is then at least four standard errors. */
const EFFORT: Effort = { error: 0.0025, rolls: 10e6 };

const isSmall: IsSmall = ({ left, ceiling }) => left * ceiling < TOLERANCE;

/** Every piece begins where the survey does. */
export function analyze(
  setup: BoardAndRules,
  players: number,
  { chain, traps, solved }: Survey = survey(setup),
): Analysis {
  if (!solved)
    return { finishChance: finishChance(chain), traps, estimated: false, endless: false };

  const turns = measure(solved, "turns", () => turnsOf(solved));
  const rolls = hasUnevenTurns(chain)
    ? measure(solved, "rolls", () => new Lengths(solved, "rolls").from(chain.start, isSmall))
    : turns;
  const endless = isSolvedEndless(solved, players);
  const winChances = new WinChances(setup, solved, () => turnsOf(solved), EFFORT);
  return {
    finishChance: 1,
    traps,
    rolls: { ...rolls, min: shortestGame(setup, chain)!.length },
    turns,
    ...(setup.rules.ask !== "never" && {
      questions: { mean: lengthsLeft(solved, "questions")[chain.start]! },
    }),
    race: endless
      ? {
          meanRolls: players === 1 ? rolls.mean : null,
          ...(setup.rules.ask === "round" && { meanRounds: players === 1 ? turns.mean : null }),
          estimated: false,
        }
      : raceOf(solved, players),
    winChanceBySeat: endless ? null : winChances.from(new Array<number>(players).fill(chain.start)),
    estimated: !endless && isEstimated(setup, players),
    endless,
  };
}

function measure(solved: Solved, unit: "rolls" | "turns", list: () => Distribution): LengthFigures {
  const moments = meanAndSd(solved, unit);
  if (isTooLong(solved)) return { ...moments, median: null, mode: null };
  const distribution = list();
  return { ...moments, median: quantile(distribution, 0.5), mode: mode(distribution) };
}
