import type { BoardAndRules } from "../game/setup";
import { plural } from "../text/english";
import { RandomBits } from "./bits";
import { racePlayout } from "./rounds";
import type { Chain } from "./chain";
import { isSolvedEndless } from "./endless";
import { MAX_ROLLS_IN_GAME, type Playout } from "./playout";
import { onePiecePlayout } from "./solo";
import { solveBoard, type Solved } from "./solved";
import { Tally, type PlayedGame, type Summary } from "./tally";

export type { Summary };

export interface SimulationPlan {
  readonly games: number;
  readonly players: number;
  readonly seed: number;
  /** Plays the games, in place of the usual playout. */
  readonly playout?: (chain: Chain, bits: RandomBits) => Playout;
}

export const MAX_GAMES = 100_000_000;
export const MAX_ROLLS = 1e10;

/** Why a simulation was refused or stopped, in words for the user. */
export class SimulationError extends Error {}

/** Plays many games, a slice at a time. A seed gives the same games however they are sliced. */
export class Simulation {
  private readonly games: number;
  private readonly playout: Playout;
  private readonly tally: Tally;

  constructor(setup: BoardAndRules, experiment: SimulationPlan) {
    const { games, players, seed } = experiment;
    const { chain } = accept(setup, experiment);
    const bits = new RandomBits(seed);
    this.games = games;
    this.tally = new Tally(players);
    this.playout =
      experiment.playout?.(chain, bits) ??
      (players === 1
        ? onePiecePlayout(chain, setup.rules, bits)
        : racePlayout(chain, new Array<number>(players).fill(chain.start), bits));
  }

  /** The share of the games that have been played. */
  get progress(): number {
    return this.tally.games / this.games;
  }

  get done(): boolean {
    return this.tally.games === this.games;
  }

  /** Plays whole games, until about this many more rolls have been made or `games` are done. */
  run(rolls: number = Infinity, games: number = this.games): void {
    const { playout, tally } = this;
    const until = tally.rolls + rolls;
    while (tally.games < games && tally.rolls < until) {
      const length = playout.play(MAX_ROLLS_IN_GAME);
      if (playout.winner < 0) {
        throw new SimulationError(
          `The simulation stopped: game ${(tally.games + 1).toLocaleString("en")} had no winner ` +
            `after ${plural(MAX_ROLLS_IN_GAME, "roll")}. Change the board or the rules.`,
        );
      }
      tally.add(length, playout.winner);
    }
  }

  summary(): Summary {
    return this.tally.summary();
  }

  firstGames(): PlayedGame[] {
    return [...this.tally.firstGames];
  }
}

function accept(setup: BoardAndRules, { games, players }: SimulationPlan): Solved {
  if (!Number.isInteger(games) || games < 1 || games > MAX_GAMES) {
    throw new SimulationError(`Choose from 1 to ${plural(MAX_GAMES, "game")}.`);
  }
  const solved = solveBoard(setup);
  if (!solved) {
    throw new SimulationError(
      "This board has a trap, so some games would never finish. Fix it before simulating.",
    );
  }
  if (isSolvedEndless(solved, players)) {
    throw new SimulationError(
      "This game is endless, so it cannot be simulated. Change the board or the rules.",
    );
  }
  const mostGames = Math.floor(MAX_ROLLS / (players * solved.meanRolls));
  if (games > mostGames) {
    throw new SimulationError(
      `That would take more than ${plural(MAX_ROLLS, "roll")}. ` +
        `Choose at most ${plural(mostGames, "game")}.`,
    );
  }
  return solved;
}
