import { throwDice, type Throw } from "../core/game/dice";
import { history } from "../core/game/game";
import { seededRandom, type Random } from "../core/game/random";
import type { StoredGame } from "../core/storage/game-record";

/** Throws the next dice of a game. With a seed, roll n is the same after an undo or a resume. */
export class DiceCup {
  private seeded: { id: string; rolls: number; random: Random } | null = null;

  constructor(private readonly fresh: Random) {}

  throwFor({ id, seed, game }: StoredGame): Throw {
    if (seed === null) return throwDice(game.setup.rules, this.fresh);
    if (this.seeded?.id !== id || this.seeded.rolls !== game.rolls) {
      const random = seededRandom(seed);
      for (const { event, setup } of history(game)) {
        if (event?.kind === "roll") throwDice(setup.rules, random);
      }
      this.seeded = { id, rolls: game.rolls, random };
    }
    this.seeded.rolls++;
    return throwDice(game.setup.rules, this.seeded.random);
  }
}
