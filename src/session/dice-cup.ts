import { throwDice, type Throw } from "../core/game/dice";
import { history, type Game } from "../core/game/game";
import type { Random } from "../core/game/random";
import { seededRandom } from "../core/game/random";

/** Throws the next dice of one game. */
export type DiceCup = (game: Game) => Throw;

/** With a seed, roll n is the same after an undo or a resume. */
export function makeCup(seed: number | null, fresh: Random): DiceCup {
  if (seed === null) return ({ setup }) => throwDice(setup.rules, fresh);
  let random = seededRandom(seed);
  let thrown = 0;
  return (game) => {
    if (thrown !== game.rolls) {
      random = seededRandom(seed);
      for (const { action, setup } of history(game)) {
        if (action?.kind === "throw") throwDice(setup.rules, random);
      }
    }
    thrown = game.rolls + 1;
    return throwDice(game.setup.rules, random);
  };
}
