import { faceChances, sum, throwKeys, type Throw } from "../game/dice";
import { movePiece, type Move } from "../game/move";
import { randomFraction } from "../game/random";
import { MISSED } from "../game/reach";
import type { Course } from "../game/setup";
import type { RandomBits } from "./bits";
import type { Chain } from "./chain";
import type { Playout } from "./playout";

/** How often something came up, beside its exact chance. */
export interface Frequency {
  readonly value: number;
  readonly count: number;
  readonly chance: number;
}

export interface DiceCounts {
  /** With two dice, each counts by itself. */
  readonly faces: readonly Frequency[];
  /** Null unless a piece moves by the total of two dice. */
  readonly totals: readonly Frequency[] | null;
}

/** The dice as they fell, and the answer that goes with them. */
interface Fall {
  readonly faces: Throw;
  readonly answer: number;
  readonly chance: number;
}

/** Of a longer game, only the end is kept to be shown. */
export const MOST_MOVES_KEPT = 200;

const SLOT_BITS = 12;
const SLOTS = 2 ** SLOT_BITS;
const SHARED = 0xffff;

/** One piece alone. The faster playouts merge throws, and this one knows each die that it threw. */
export class DicePlayout implements Playout {
  winner = -1;
  /** While this is a list, each move is added to it. */
  moves: Move[] | null = null;
  private readonly falls: readonly Fall[];
  private readonly counts: Float64Array;
  /** Fall → the chance of it and of those before it. */
  private readonly bounds: Float64Array;
  /** [0, 1) in equal slots, each with the fall that covers it. */
  private readonly slots: Uint16Array;
  /** Fall → which of the chain's throws it is, and its answer. */
  private readonly throwOf: Int32Array;
  private readonly answerOf: Int32Array;

  constructor(
    private readonly course: Course,
    private readonly chain: Chain,
    private readonly bits: RandomBits,
  ) {
    const falls = (this.falls = fallsOf(course, chain.answers));
    const keyOf = throwKeys(course.rules);
    const keys = chain.throws.map(({ faces }) => keyOf(faces));
    this.throwOf = Int32Array.from(falls, ({ faces }) => keys.indexOf(keyOf(faces)));
    this.answerOf = Int32Array.from(falls, ({ answer }) => answer);
    this.counts = new Float64Array(falls.length);
    let total = 0;
    this.bounds = Float64Array.from(falls, ({ chance }) => (total += chance)).fill(Infinity, -1);
    this.slots = new Uint16Array(SLOTS).map((_, slot) => {
      const fall = this.fallAt(slot / SLOTS);
      return this.bounds[fall]! >= (slot + 1) / SLOTS ? fall : SHARED;
    });
  }

  play(limit: number): number {
    const { size, width, targets, marks, picks, throws, answers, start, anyMarks } = this.chain;
    const { slots, counts, throwOf, answerOf, bits, moves } = this;
    const canMiss = (anyMarks & MISSED) !== 0;
    const [throwCount, answerCount] = [throws.length, answers.length];
    let state = start | 0;
    let rolls = 0;
    for (; state !== size && rolls < limit; rolls++) {
      if (canMiss && marks[state * width] === MISSED) state = targets[state * width]!;
      const slot = bits.next() >>> (32 - SLOT_BITS);
      let fall = slots[slot]!;
      if (fall === SHARED) fall = this.fallWithin(slot);
      counts[fall]!++;
      const option = picks === null ? throwOf[fall]! : picks[state * throwCount + throwOf[fall]!]!;
      if (moves !== null) this.keep(moves, state, this.falls[fall]!, option);
      state = targets[(Math.imul(state, width) + (option * answerCount + answerOf[fall]!)) | 0]!;
    }
    this.winner = state === size ? 0 : -1;
    return rolls;
  }

  /** Over every game so far. */
  diceCounts(): DiceCounts {
    const { dieFaces, dice, moveBy } = this.course.rules;
    const frequency = (value: number, times: (faces: Throw) => number, of: number): Frequency => ({
      value,
      count: sum(this.falls.map(({ faces }, fall) => times(faces) * this.counts[fall]!)),
      chance: sum(this.falls.map(({ faces, chance }) => times(faces) * chance)) / of,
    });
    const faces = fromTo(1, dieFaces).map((face) =>
      frequency(face, (thrown) => thrown.filter((each) => each === face).length, dice),
    );
    if (dice === 1 || moveBy !== "total") return { faces, totals: null };
    const totals = fromTo(2, 2 * dieFaces).map((total) =>
      frequency(total, (thrown) => Number(sum(thrown) === total), 1),
    );
    return { faces, totals };
  }

  private keep(moves: Move[], state: number, { faces, answer }: Fall, option: number): void {
    const { pieces, options } = this.chain;
    moves.push(movePiece(this.course, pieces[state]!, faces, options[option]!.pick, answer === 0));
    if (moves.length > MOST_MOVES_KEPT) moves.shift();
  }

  /** Draws more bits to settle a slot that falls share, so that no chance is rounded. */
  private fallWithin(slot: number): number {
    return this.fallAt((slot + randomFraction(() => this.bits.next() >>> 0)) / SLOTS);
  }

  private fallAt(fraction: number): number {
    return this.bounds.findIndex((bound) => bound > fraction);
  }
}

function fallsOf({ rules }: Course, answers: readonly number[]): Fall[] {
  const chances = faceChances(rules);
  const die = fromTo(1, rules.dieFaces).filter((face) => chances[face - 1]! > 0);
  const throws = die.flatMap((first) =>
    rules.dice === 1 ? [[first]] : die.map((second) => [first, second]),
  );
  return throws.flatMap((faces) =>
    answers.map((ofAnswer, answer) => ({
      faces,
      answer,
      chance: faces.reduce((chance, face) => chance * chances[face - 1]!, ofAnswer),
    })),
  );
}

function fromTo(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}
