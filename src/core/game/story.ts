import { isLadder } from "./board";
import { rollsOf, type Game } from "./game";

/** How the game went for one player. */
export interface Story {
  readonly rolls: number;
  readonly ladders: number;
  readonly snakes: number;
  /** In squares lost; 0 without a snake. */
  readonly longestSlide: number;
}

export function storyOf(game: Game, seat: number): Story {
  const rolls = rollsOf(game).filter((roll) => roll.seat === seat);
  const jumps = rolls.flatMap((roll) => roll.jumps);
  const ladders = jumps.filter(isLadder).length;
  return {
    rolls: rolls.length,
    ladders,
    snakes: jumps.length - ladders,
    longestSlide: jumps.reduce((longest, [from, to]) => Math.max(longest, from - to), 0),
  };
}
