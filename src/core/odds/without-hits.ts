import { sum } from "../game/dice";
import type { RuleCoverage } from "../game/rules";
import { BASIC_RULES } from "../game/rules";
import { chanceOf, type Distribution } from "./distribution";

/** The rules under which no piece affects another. */
export const WITHOUT_HITS_RULES: RuleCoverage = {
  ...BASIC_RULES,
  hit: false,
  ask: true,
  right: true,
  three: true,
  miss: true,
  bonus: true,
  moveBy: true,
};

/** Each piece's chance to finish first, given the turns that each needs, in their order of play. */
export function chancesWithoutHits(turns: readonly Distribution[]): number[] {
  const wins = turns.map(() => 0);
  const going = turns.map(() => 1);
  const rounds = Math.max(...turns.map(({ head }) => head.length));
  for (let round = 1; round < rounds; round++) {
    for (let piece = 0; piece < turns.length; piece++) {
      const finishes = chanceOf(turns[piece]!, round);
      let first = finishes;
      for (let other = 0; other < turns.length; other++)
        if (other !== piece) first *= going[other]!;
      wins[piece]! += first;
      going[piece] = Math.max(0, going[piece]! - finishes);
    }
  }

  // From here every round is alike, so the pieces share what is left as they share one round.
  const undecided = going.reduce((product, chance) => product * chance);
  let getsTurn = 1;
  const inRound = turns.map(({ hazard }) => {
    const chance = getsTurn * hazard;
    getsTurn *= 1 - hazard;
    return chance;
  });
  return wins.map((chance, piece) => chance + (undecided * inRound[piece]!) / sum(inRound));
}
