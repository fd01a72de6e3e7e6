import type { Move } from "../game/move";
import type { Course } from "../game/setup";
import { analyze, type Analysis } from "../odds/analyze";
import type { Distribution } from "../odds/distribution";
import { rollDistribution } from "../odds/lengths";
import { shortestGame } from "../odds/shortest";
import { expectedVisits } from "../odds/visits";
import { jumpWorths, type JumpWorth } from "../odds/worth";

/** All that the classroom tells about a board. Traps and endless games leave parts of it null. */
export interface Figures {
  readonly analysis: Analysis;
  readonly distribution: Distribution | null;
  readonly shortest: readonly Move[] | null;
  readonly visits: readonly number[] | null;
  readonly worths: readonly JumpWorth[] | null;
}

export function figuresOf(course: Course, players: number): Figures {
  return {
    analysis: analyze(course, players),
    distribution: rollDistribution(course),
    shortest: shortestGame(course),
    visits: expectedVisits(course),
    worths: jumpWorths(course),
  };
}
