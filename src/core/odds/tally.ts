export interface Histogram {
  /** `counts[n]` is the games of `n × binWidth + 1` to `(n + 1) × binWidth` rolls. */
  readonly binWidth: number;
  readonly counts: readonly number[];
}

export interface Summary {
  readonly games: number;
  /** The rolls of a whole game, by all its players. */
  readonly meanRolls: number;
  readonly sd: number;
  /** The true mean is within this much of `meanRolls`, with 95% confidence. */
  readonly margin: number;
  readonly shortest: number;
  readonly longest: number;
  readonly winShareBySeat: readonly number[];
  readonly histogram: Histogram;
}

export interface PlayedGame {
  readonly rolls: number;
  /** The seat, from 0. */
  readonly winner: number;
}

const LISTED_GAMES = 10_000;
const BINS = 4096;

/** The results of any number of games, in a fixed amount of memory. */
export class Tally {
  games = 0;
  rolls = 0;
  readonly firstGames: PlayedGame[] = [];
  private squaredRolls = 0;
  private shortest = 0;
  private longest = 0;
  private readonly wins: Int32Array;
  private readonly bins = new Int32Array(BINS);
  private binShift = 0;

  constructor(players: number) {
    this.wins = new Int32Array(players);
  }

  add(rolls: number, winner: number): void {
    if (this.games++ < LISTED_GAMES) this.list({ rolls, winner });
    this.rolls += rolls;
    this.squaredRolls += rolls * rolls;
    if (rolls < this.shortest) this.shortest = rolls;
    if (rolls > this.longest) this.makeRoom(rolls);
    this.wins[winner]!++;
    this.bins[(rolls - 1) >> this.binShift]!++;
  }

  private list(game: PlayedGame): void {
    this.firstGames.push(game);
    this.shortest ||= game.rolls;
  }

  private makeRoom(rolls: number): void {
    const { bins } = this;
    this.longest = rolls;
    for (; (rolls - 1) >> this.binShift >= BINS; this.binShift++) {
      for (let bin = 0; bin < BINS / 2; bin++) bins[bin] = bins[2 * bin]! + bins[2 * bin + 1]!;
      bins.fill(0, BINS / 2);
    }
  }

  summary(): Summary {
    const { games, rolls, longest, binShift } = this;
    const meanRolls = rolls / Math.max(1, games);
    const spread = Math.max(0, this.squaredRolls - rolls * meanRolls);
    const sd = Math.sqrt(spread / Math.max(1, games - 1));
    return {
      games,
      meanRolls,
      sd,
      margin: games > 1 ? (studentT(games - 1) * sd) / Math.sqrt(games) : Infinity,
      shortest: this.shortest,
      longest,
      winShareBySeat: Array.from(this.wins, (wins) => wins / Math.max(1, games)),
      histogram: {
        binWidth: 2 ** binShift,
        counts: [...this.bins.subarray(0, ((longest - 1) >> binShift) + 1)],
      },
    };
  }
}

/** The 97.5% point of Student's t: from tables at first, then by Fisher's series. */
export function studentT(freedom: number): number {
  const tabled = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306][freedom - 1];
  return tabled ?? 1.959964 + 2.372271 / freedom + 2.822499 / freedom ** 2 + 2.55585 / freedom ** 3;
}
