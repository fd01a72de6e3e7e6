import type { Move } from "../game/move";
import type { BoardAndRules } from "../game/setup";
import { analyze, type Analysis } from "../odds/analyze";
import type { Distribution } from "../odds/distribution";
import { fromHere, type RollsLeft } from "../odds/from-here";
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
