import type { Move } from "../game/move";
import type { BoardAndRules } from "../game/setup";
import { Simulation } from "../odds/simulation";
import type { PlayedGame, Summary } from "../odds/tally";
import { DicePlayout, type DiceCounts } from "../odds/dice-playout";
import { plural } from "../text/english";
import type { Estimate } from "./estimates";

/** Only so many games' dice are counted. By then their bars have settled, and counting nearly halves the speed. */
export const GAMES_OF_DICE = 100_000;

/** What to say of the dice of a run of so many games. */
export function diceRemark(games: number): string {
  return games > GAMES_OF_DICE
    ? `The dice are those of the first ${plural(GAMES_OF_DICE, "game")}.`
    : "";
}

/** All that a run has found so far. */
export interface RunFindings {
  readonly summary: Summary;
  /** The estimate after each of the first games, then ever more seldom, and after the last. */
  readonly settling: readonly Estimate[];
  readonly dice: DiceCounts;
  readonly firstGames: readonly PlayedGame[];
}

/** One game of a run, to be shown on a board. */
export interface WatchedGame {
  /** From 1. */
  readonly number: number;
  readonly rolls: number;
  /** Only the last ones, if the game was very long. */
  readonly moves: readonly Move[];
}

/** Games of one piece that add up. A seed gives the games that `simulate` does, however many are added at a time. */
export class GrowingRun {
  private readonly simulation: Simulation;
  private playout!: DicePlayout;
  private readonly marked: Estimate[] = [];
  private games = 0;
  private rolls = 0;

  /** Throws, in words for the user, if the set-up cannot be simulated. */
  constructor(setup: BoardAndRules, seed: number) {
    this.simulation = new Simulation(setup, {
      games: 1,
      players: 1,
      seed,
      playout: (chain, bits) => (this.playout = new DicePlayout(setup, chain, bits)).playout,
    });
  }

  /** Plays until the run has this many games, or about `rolls` more have been made. */
  playTo(games: number, rolls: number = Infinity): void {
    for (const until = this.rolls + rolls; this.games < games && this.rolls < until;) {
      const mark = nextMark(this.games);
      this.simulation.run(until - this.rolls, Math.min(games, mark));
      const estimate = estimateOf(this.simulation.summary());
      this.games = estimate.games;
      this.rolls = Math.round(estimate.games * estimate.meanRolls);
      if (this.games === mark) this.marked.push(estimate);
      if (this.games === GAMES_OF_DICE) this.playout.stopCounting();
    }
  }

  /** Plays the next game, and keeps its moves. */
  watchGame(): WatchedGame {
    const before = this.rolls;
    const moves = this.playout.watch(() => this.playTo(this.games + 1));
    return { number: this.games, rolls: this.rolls - before, moves };
  }

  findings(): RunFindings {
    const summary = this.simulation.summary();
    const earlier = this.marked.filter(({ games }) => games < summary.games);
    return {
      summary,
      settling: [...earlier, estimateOf(summary)],
      dice: this.playout.diceCounts(),
      firstGames: this.simulation.firstGames(),
    };
  }
}

export function estimateOf({ games, meanRolls, margin }: Estimate): Estimate {
  return { games, meanRolls, margin };
}

/** The next number of games that has only two figures: 98, 99, 100, 110, 120… */
function nextMark(games: number): number {
  const step = 10 ** Math.max(0, String(games).length - 2);
  return (Math.floor(games / step) + 1) * step;
}
