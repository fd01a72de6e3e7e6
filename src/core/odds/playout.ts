import { randomFraction } from "../game/random";
import * as table from "../game/reach";
import type { RandomBits } from "./bits";
import type { Chain } from "./chain";

/** Plays whole games, fast. */
export interface Playout {
  /** Who won the last game, or −1 if it reached the limit first. */
  readonly winner: number;
  /** Plays one game, and gives its number of rolls. */
  play(limit: number): number;
}

// Copied, since a loop runs slower on constants that it reads from another module.
const { AGAIN, ASKED, HITS, MARK_BITS, MISSED } = table;

/** A game that passes this is given up. */
export const MAX_ROLLS_IN_GAME = 10_000_000;

const SLOT_BITS = 12;
const SLOTS = 2 ** SLOT_BITS;
const ON_A_BOUNDARY = 0xffff;

interface CountedThrows {
  readonly bounds: Float64Array;
  readonly slots: Uint16Array;
  readonly counts: Float64Array;
  /** While this is a list, each throw is added to it. */
  list: number[] | null;
}

/** Any number of pieces under any rules, one roll at a time. */
export class GamePlayout implements Playout {
  winner = -1;
  /** How many questions the last game asked. */
  questions = 0;
  /** Who was to roll when the last game reached the limit, and where the pieces were. */
  seat = 0;
  readonly states: Int32Array;
  /** Edge → its target and its marks, in one number. */
  private readonly moves: Int32Array;
  /** The chance of each outcome, a throw with an answer, and those before it. */
  private readonly bounds: Float64Array;
  /** [0, 1) in equal slots, each with the outcome that covers it. */
  private readonly slots: Uint16Array;
  private counted: CountedThrows | null = null;

  /** `starts` are the pieces' states, in their order of play. */
  constructor(
    private readonly chain: Chain,
    private readonly starts: readonly number[],
    private readonly bits: RandomBits,
  ) {
    const { targets, marks, throws, answers } = chain;
    this.states = new Int32Array(starts.length);
    this.moves = targets.map((to, edge) => (to << MARK_BITS) | marks[edge]!);
    this.bounds = boundsOf(throws.flatMap(({ chance }) => answers.map((each) => chance * each)));
    this.slots = slotsOf(this.bounds);
  }

  /** Call it before the first game. `chances` divide the chain's outcomes, in their order, into the throws to count. */
  countThrows(chances: readonly number[]): void {
    const bounds = boundsOf(chances);
    this.counted = {
      bounds,
      slots: slotsOf(bounds),
      counts: new Float64Array(chances.length),
      list: null,
    };
  }

  stopCounting(): void {
    this.counted = null;
  }

  throwCounts(): Float64Array {
    return this.counted!.counts;
  }

  /** The throws of the one game that `playOne` plays. */
  throwsOf(playOne: () => void): number[] {
    const counted = this.counted!;
    const list = (counted.list = []);
    playOne();
    counted.list = null;
    return list;
  }

  play(limit: number): number {
    const { size, width, squares, whenHit, picks, throws, answers } = this.chain;
    const { states, starts, slots, moves, bits, counted } = this;
    const players = states.length;
    const answerBits = answers.length - 1;
    for (let seat = 0; seat < players; seat++) states[seat] = starts[seat]!;

    let seat = 0;
    let asked = 0;
    for (let rolls = 1; rolls <= limit; rolls++) {
      const word = bits.next();
      const slot = word >>> (32 - SLOT_BITS);
      const from = states[seat]!;
      let outcome = slots[slot]!;
      let fraction = -1;
      if (outcome === ON_A_BOUNDARY) outcome = indexAt(this.bounds, (fraction = this.within(slot)));
      if (picks !== null) {
        const option = picks[from * throws.length + (outcome >> answerBits)]!;
        outcome = (option << answerBits) | (outcome & answerBits);
      }
      const move = moves[(Math.imul(from, width) + outcome) | 0]!;
      const to = move >> MARK_BITS;
      asked += move & ASKED;
      if (counted !== null && !(move & MISSED)) {
        // The word's other bits settle a slot that throws share, so counting draws none.
        let thrown = counted.slots[slot]!;
        if (fraction >= 0 || thrown === ON_A_BOUNDARY)
          thrown = indexAt(counted.bounds, fraction >= 0 ? fraction : (word >>> 0) / 2 ** 32);
        counted.counts[thrown]!++;
        counted.list?.push(thrown);
      }
      if (to === size) {
        this.winner = seat;
        this.questions = asked / ASKED;
        return rolls;
      }
      if (move & HITS) {
        const square = squares[to]!;
        for (let other = 0; other < players; other++) {
          const state = states[other]!;
          if (squares[state] === square) states[other] = whenHit[state]!;
        }
      }
      if (move & MISSED) rolls--;
      states[seat] = to;
      // Round the table without a branch, which would often be guessed wrong.
      seat += ~move & AGAIN;
      seat &= (seat - players) >> 31;
    }
    this.winner = -1;
    this.seat = seat;
    return limit;
  }

  /** Draws more bits to settle a slot that outcomes share, so that no chance is rounded. */
  private within(slot: number): number {
    return (slot + randomFraction(() => this.bits.next() >>> 0)) / SLOTS;
  }
}

function boundsOf(chances: readonly number[]): Float64Array {
  let total = 0;
  return Float64Array.from(chances, (chance) => (total += chance)).fill(Infinity, -1);
}

function slotsOf(bounds: Float64Array): Uint16Array {
  return new Uint16Array(SLOTS).map((_, slot) => {
    const index = indexAt(bounds, slot / SLOTS);
    return bounds[index]! >= (slot + 1) / SLOTS ? index : ON_A_BOUNDARY;
  });
}

function indexAt(bounds: Float64Array, fraction: number): number {
  let index = 0;
  while (bounds[index]! <= fraction) index++;
  return index;
}
