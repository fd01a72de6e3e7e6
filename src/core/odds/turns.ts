import { ASKED } from "../game/reach";
import { hasUnevenTurns, type Unit } from "./chain";
import type { Distribution } from "./distribution";
import { Lengths, TOLERANCE, type IsSmall, type StepTally } from "./lengths";
import type { Solved } from "./solved";

/** One piece's turns from the start, with the rolls and the questions in each. */
export interface Turns extends Distribution {
  readonly rolls: StepTally;
  readonly questions: StepTally;
}

/**
 * Players who all outlast the head are equals, so the shape of the tail matters only for ties, and
 * for the length of a race that two outlast.
 */
export const isSmallInRace: IsSmall = ({ left, ceiling }) =>
  left * ceiling < TOLERANCE && left ** 2 < 10 * TOLERANCE;

const NONE: StepTally = { head: [], left: 0 };

const known = new WeakMap<Solved, Turns>();

/** The game must not be too long. */
export function turnsOf(solved: Solved): Turns {
  if (!known.has(solved)) known.set(solved, workOut(solved));
  return known.get(solved)!;
}

function workOut(solved: Solved): Turns {
  const { chain } = solved;
  const units: Unit[] = [];
  if (hasUnevenTurns(chain)) units.push("rolls");
  if (chain.anyMarks & ASKED) units.push("questions");
  const { tallies, ...turns } = new Lengths(solved, "turns", units).from(
    chain.start,
    isSmallInRace,
  );
  return {
    ...turns,
    rolls: tallies[units.indexOf("rolls")] ?? oneInEach(turns),
    questions:
      chain.rightInRound === null
        ? (tallies[units.indexOf("questions")] ?? NONE)
        : oneInEach(turns),
  };
}

function oneInEach(turns: Distribution): StepTally {
  return { head: [0, ...stillGoing(turns).slice(0, -1)], left: turns.left / turns.hazard };
}

/** For each length in the head, the chance of a longer game. */
export function stillGoing({ head, left }: Distribution): number[] {
  const going = new Array<number>(head.length).fill(0);
  for (let n = head.length - 1, longer = left; n >= 0; longer += head[n--]!) going[n] = longer;
  return going;
}
