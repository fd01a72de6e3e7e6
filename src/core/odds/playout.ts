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
  private readonly slots = new Uint16Array(SLOTS);

  /** `starts` are the pieces' states, in their order of play. */
  constructor(
    private readonly chain: Chain,
    private readonly starts: readonly number[],
    private readonly bits: RandomBits,
  ) {
    const { targets, marks, throws, answers } = chain;
    this.states = new Int32Array(starts.length);
    this.moves = targets.map((to, edge) => (to << MARK_BITS) | marks[edge]!);
    let total = 0;
    const bounds = throws.flatMap(({ chance }) => answers.map((each) => (total += chance * each)));
    this.bounds = new Float64Array(bounds).fill(Infinity, -1);
    for (let slot = 0; slot < SLOTS; slot++) {
      const outcome = this.outcomeAt(slot / SLOTS);
      this.slots[slot] = this.bounds[outcome]! >= (slot + 1) / SLOTS ? outcome : ON_A_BOUNDARY;
    }
  }

  play(limit: number): number {
    const { size, width, squares, whenHit, picks, throws, answers } = this.chain;
    const { states, starts, slots, moves, bits } = this;
    const players = states.length;
    const answerBits = answers.length - 1;
    for (let seat = 0; seat < players; seat++) states[seat] = starts[seat]!;

    let seat = 0;
    let asked = 0;
    for (let rolls = 1; rolls <= limit; rolls++) {
      const slot = bits.next() >>> (32 - SLOT_BITS);
      const from = states[seat]!;
      let outcome = slots[slot]!;
      if (outcome === ON_A_BOUNDARY) outcome = this.outcomeWithin(slot);
      if (picks !== null) {
        const option = picks[from * throws.length + (outcome >> answerBits)]!;
        outcome = (option << answerBits) | (outcome & answerBits);
      }
      const move = moves[(Math.imul(from, width) + outcome) | 0]!;
      const to = move >> MARK_BITS;
      asked += move & ASKED;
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
  private outcomeWithin(slot: number): number {
    return this.outcomeAt((slot + randomFraction(() => this.bits.next() >>> 0)) / SLOTS);
  }

  private outcomeAt(fraction: number): number {
    let outcome = 0;
    while (this.bounds[outcome]! <= fraction) outcome++;
    return outcome;
  }
}
