import type { Move } from "../game/move";
import type { BoardAndRules } from "../game/setup";
import { analyze, type Analysis } from "../odds/analyze";
import type { Distribution } from "../odds/distribution";
import { fromHere, type RollsLeft } from "../odds/from-here";
import { shortestOf } from "../odds/fun";
import { binsOf, type Bin } from "./bins";
import { rollDistribution } from "../odds/lengths";
import { gameLength, type GameLength } from "../odds/race";
import { shortestGame } from "../odds/shortest";
import { survey, expectedVisits } from "../odds/solved";
import { jumpWorths, type JumpWorth } from "../odds/worth";

/** All that the classroom tells about a board. Traps and endless games leave parts of it null. */
export interface Figures {
  readonly analysis: Analysis;
  readonly players: number;
  readonly wholeGame: GameLength | null;
  readonly distribution: Distribution | null;
  readonly shortest: readonly Move[] | null;
  readonly visits: readonly number[] | null;
  readonly fromHere: readonly RollsLeft[];
  readonly worths: readonly JumpWorth[] | null;
}

export function figuresOf(setup: BoardAndRules, players: number): Figures {
  const surveyed = survey(setup);
  const { chain, solved } = surveyed;
  return {
    analysis: analyze(setup, players, surveyed),
    players,
    wholeGame: gameLength(setup, players, solved),
    distribution: rollDistribution(setup, solved),
    shortest: shortestGame(setup, chain),
    visits: expectedVisits(setup, solved),
    fromHere: fromHere(setup),
    worths: jumpWorths(setup, solved),
  };
}

/** The few figures that follow a jump as it is dragged. With traps, or for an endless game, there are no bars. */
export interface Glance {
  readonly traps: readonly number[];
  readonly mean: number | null;
  readonly shortest: number | null;
  readonly bars: readonly Bin[];
}

const GLANCE_BARS = 30;

export function glanceAt(setup: BoardAndRules): Glance {
  const { traps, solved } = survey(setup);
  const distribution = rollDistribution(setup, solved);
  return {
    traps,
    mean: solved?.meanRolls ?? null,
    shortest: solved && shortestOf(solved),
    bars: distribution ? binsOf(distribution, GLANCE_BARS) : [],
  };
}
