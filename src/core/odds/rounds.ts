// Races under Ask on round, in which all who finish in one round share the win.
import { sum } from "../game/dice";
import { randomBelow, randomFraction, type Random } from "../game/random";
import { AGAIN, HITS, MISSED } from "../game/reach";
import type { RandomBits } from "./bits";
import type { Chain } from "./chain";
import { chanceOf, type Distribution } from "./distribution";
import { GamePlayout, type Playout } from "./playout";

/** Each piece's share of the win, given the rounds that each needs. No piece affects another. */
export function chancesInRounds(rounds: readonly Distribution[]): number[] {
  const wins = rounds.map(() => 0);
  let going = rounds.map(() => 1);
  const listed = Math.max(...rounds.map(({ head }) => head.length));
  for (let round = 1; round < listed; round++) {
    const ends = rounds.map((each) => chanceOf(each, round));
    going = going.map((chance, piece) => Math.max(0, chance - ends[piece]!));
    sharesOf(ends, going).forEach((share, piece) => (wins[piece]! += share));
  }
  // From here every round is alike.
  const undecided = going.reduce((product, chance) => product * chance);
  const hazards = rounds.map(({ hazard }) => hazard);
  const shares = sharesOf(
    hazards,
    hazards.map((hazard) => 1 - hazard),
  );
  return wins.map((chance, piece) => chance + (undecided * shares[piece]!) / sum(shares));
}

/** Of one round, from each piece's chance to end in it, and to go on past it. */
function sharesOf(ends: readonly number[], goesOn: readonly number[]): number[] {
  return ends.map((chance, piece) => {
    // By the number of others who end with it.
    let ways = [1];
    ends.forEach((alsoEnds, other) => {
      if (other !== piece)
        ways = [...ways, 0].map(
          (way, tied) => way * goesOn[other]! + (ways[tied - 1] ?? 0) * alsoEnds,
        );
    });
    return chance * sum(ways.map((way, tied) => way / (tied + 1)));
  });
}

/** `starts` are the pieces' states, in their order of play. */
export function racePlayout(
  chain: Chain,
  starts: readonly number[],
  bits: RandomBits,
): GamePlayout | RoundPlayout {
  return chain.rightInRound === null
    ? new GamePlayout(chain, starts, bits)
    : new RoundPlayout(chain, starts, () => bits.next() >>> 0);
}

/** A shared win goes to one of its winners by lot, which divides it equally in the long run. */
class RoundPlayout implements Playout {
  winner = -1;
  questions = 0;
  /** A game is given up only between rounds. */
  readonly seat = 0;
  readonly states: Int32Array;

  constructor(
    private readonly chain: Chain,
    private readonly starts: readonly number[],
    private readonly random: Random,
  ) {
    this.states = new Int32Array(starts.length);
  }

  play(limit: number): number {
    const { chain, states, random } = this;
    const { size, width, targets, marks, rightInRound } = chain;
    const winners: number[] = [];
    let rolls = 0;
    states.set(this.starts);
    for (this.questions = 0; winners.length === 0 && rolls < limit; this.questions++) {
      for (let seat = 0; seat < states.length; seat++) {
        const first = states[seat]! * width;
        if (marks[first] === MISSED) states[seat] = targets[first]!;
        else if (randomFraction(random) < rightInRound!) {
          do rolls++;
          while (this.roll(seat) && rolls < limit);
        }
        if (states[seat] === size) winners.push(seat);
      }
    }
    this.winner = winners.length > 0 ? winners[randomBelow(winners.length, random)]! : -1;
    return rolls;
  }

  /** True if it gives another. */
  private roll(seat: number): boolean {
    const { states } = this;
    const { width, targets, marks, chances, squares, whenHit } = this.chain;
    let edge = -1;
    let left = randomFraction(this.random);
    for (let next = states[seat]! * width, end = next + width; next < end && left >= 0; next++) {
      if (chances[next] !== 0) left -= chances[(edge = next)]!;
    }
    const to = targets[edge]!;
    if (marks[edge]! & HITS) {
      for (let other = 0; other < states.length; other++)
        if (squares[states[other]!] === squares[to]) states[other] = whenHit[states[other]!]!;
    }
    states[seat] = to;
    return (marks[edge]! & AGAIN) !== 0;
  }
}
