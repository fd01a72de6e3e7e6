import { covers, BASIC_RULES, type RuleCoverage, type Rules } from "../game/rules";
import { RandomBits } from "./bits";
import type { Chain } from "./chain";
import { GamePlayout, type Playout } from "./playout";

/** The rules under which a step is one fair throw, and the 4,096 states in STATE are enough. */
const SOLO_RULES: RuleCoverage = {
  ...BASIC_RULES,
  weights: false,
  ask: false,
  right: false,
  three: false,
  miss: false,
  bonus: true,
  moveBy: false,
};

const BYTE = 256;
/** A byte holds from none to eight throws. */
const BYTE_ROLLS = 9;
const BATCH = 1024;
/** The bits that hold `state × 256`, and those that hold `game × 2²⁰`. */
const STATE = 0xfff00;
const GAME = 0x3ff00000;

/** How many equally likely throws fair dice have. */
function throwCount({ dieFaces, dice }: Rules): number {
  return dieFaces ** dice;
}

export function canPlaySolo(rules: Rules): boolean {
  return covers(SOLO_RULES, rules) && throwCount(rules) <= BYTE;
}

/** The fastest way to play one piece under these rules. */
export function onePiecePlayout(
  chain: Chain,
  rules: Rules,
  bits: RandomBits,
): SoloPlayout | GamePlayout {
  return canPlaySolo(rules)
    ? new SoloPlayout(chain, rules, bits)
    : new GamePlayout(chain, [chain.start], bits);
}

/**
 * One piece with fair dice, several rolls to a look-up. A random byte stands for as many throws as
 * it can hold: three of an ordinary die, in 216 of its values. The other 40 stand for no throw at
 * all, which keeps the dice exactly fair without a branch.
 */
export class SoloPlayout implements Playout {
  winner = -1;
  /** `state × 256 + byte` → `next state × 256 + rolls made`. */
  private readonly table: Uint16Array | Int32Array;
  /** The games of the batch that have not ended, each as `game × 2²⁰ + state × 256`. */
  private readonly going = new Int32Array(BATCH);
  private readonly atStart: Int32Array;
  private readonly lengths = new Int32Array(BATCH);
  private handedOut = BATCH;
  /** While this is there, each look-up is counted in it, at `rolls made × 256 + byte`. */
  private looks: Int32Array | null = null;
  /** The random bits as they were before the batch. */
  private readonly bitsBefore = new RandomBits(0);
  private readonly throwCount: number;

  constructor(
    private readonly chain: Chain,
    rules: Rules,
    private readonly bits: RandomBits,
  ) {
    const { size, width, throws: outcomes, targets } = chain;
    this.atStart = this.going.map((_, game) => (game << 20) | (chain.start << 8));

    const count = (this.throwCount = throwCount(rules));
    const outcomeOf = outcomes.flatMap(({ chance }, outcome) =>
      new Array<number>(Math.round(chance * count)).fill(outcome),
    );
    let perByte = 1;
    while (count ** (perByte + 1) <= BYTE) perByte++;
    const inUse = BYTE - (BYTE % count ** perByte);

    // The narrower table stays in the processor's fastest cache.
    const Table = size < BYTE ? Uint16Array : Int32Array;
    this.table = new Table((size + 1) * BYTE).map((_, index) => {
      let state = Math.floor(index / BYTE);
      let digits = index % BYTE;
      const throws = digits < inUse ? perByte : 0;
      let rolls = 0;
      for (; rolls < throws && state !== size; rolls++) {
        state = targets[state * width + outcomeOf[digits % count]!]!;
        digits = Math.floor(digits / count);
      }
      return state * BYTE + rolls;
    });
  }

  play(limit: number): number {
    if (this.handedOut === BATCH) this.playBatch(limit);
    const rolls = this.lengths[this.handedOut++]!;
    this.winner = rolls <= limit ? 0 : -1;
    return rolls;
  }

  /** Call it before the first game. */
  countThrows(): void {
    this.looks = new Int32Array(BYTE * BYTE_ROLLS);
  }

  stopCounting(): void {
    this.looks = null;
  }

  /** How often each throw has come up in the games handed out. Throws are in the chain's order, each as often as dice can show it. */
  throwCounts(): Float64Array {
    const looks = this.looks!.slice();
    if (this.handedOut < BATCH)
      this.replay((game, look) => void (game >= this.handedOut && looks[look]!--));
    const counts = new Float64Array(this.throwCount);
    looks.forEach((times, look) => {
      if (times > 0) for (const each of this.throwsIn(look)) counts[each]! += times;
    });
    return counts;
  }

  /** The throws of the one game that `playOne` plays. */
  throwsOf(playOne: () => void): number[] {
    playOne();
    const throws: number[] = [];
    this.replay(
      (game, look) => void (game === this.handedOut - 1 && throws.push(...this.throwsIn(look))),
    );
    return throws;
  }

  private throwsIn(look: number): number[] {
    const throws: number[] = [];
    for (
      let digits = look & 255;
      throws.length < look >> 8;
      digits = Math.floor(digits / this.throwCount)
    ) {
      throws.push(digits % this.throwCount);
    }
    return throws;
  }

  /** Plays the batch again, plainly, and tells each game's look-ups. */
  private replay(onLook: (game: number, look: number) => void): void {
    const bits = new RandomBits(0);
    bits.follow(this.bitsBefore);
    const states = new Int32Array(BATCH).fill(this.chain.start << 8);
    for (let going = [...states.keys()]; going.length > 0;) {
      for (const game of going) {
        for (let word = 0, byte = 0; byte < 8; byte++, word >>>= 8) {
          if (byte % 4 === 0) word = bits.next();
          const next = this.table[states[game]! | (word & 255)]!;
          onLook(game, ((next & 15) << 8) | (word & 255));
          states[game] = next & STATE;
        }
      }
      going = going.filter((game) => states[game] !== this.chain.size << 8);
    }
  }

  /**
   * Games are played side by side, so that no look-up waits for the one before. Every game of a
   * batch is played out and keeps its place: taking those that end first would favour short games.
   */
  private playBatch(limit: number): void {
    const { going, lengths } = this;
    this.bitsBefore.follow(this.bits);
    going.set(this.atStart);
    lengths.fill(0);
    // Past a game that is over the limit, none will be asked for.
    for (let count = BATCH; count > 0 && lengths[going[0]! >> 20]! <= limit;) {
      count = this.advance(count);
    }
    this.handedOut = 0;
  }

  /** Plays eight random bytes in each game that is going, and gives the number that still are. */
  private advance(count: number): number {
    const { table, going, lengths, bits, looks } = this;
    const finish = this.chain.size << 8;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const before = going[at]!;
      const low = bits.next();
      const high = bits.next();
      const a = table[(before & STATE) | (low & 255)]!;
      const b = table[(a & STATE) | ((low >> 8) & 255)]!;
      const c = table[(b & STATE) | ((low >> 16) & 255)]!;
      const d = table[(c & STATE) | (low >>> 24)]!;
      const e = table[(d & STATE) | (high & 255)]!;
      const f = table[(e & STATE) | ((high >> 8) & 255)]!;
      const g = table[(f & STATE) | ((high >> 16) & 255)]!;
      const after = table[(g & STATE) | (high >>> 24)]!;
      if (looks !== null) {
        looks[((a & 15) << 8) | (low & 255)]!++;
        looks[((b & 15) << 8) | ((low >> 8) & 255)]!++;
        looks[((c & 15) << 8) | ((low >> 16) & 255)]!++;
        looks[((d & 15) << 8) | (low >>> 24)]!++;
        looks[((e & 15) << 8) | (high & 255)]!++;
        looks[((f & 15) << 8) | ((high >> 8) & 255)]!++;
        looks[((g & 15) << 8) | ((high >> 16) & 255)]!++;
        looks[((after & 15) << 8) | (high >>> 24)]!++;
      }
      lengths[before >> 20]! += (a + b + c + d + e + f + g + after) & 255;
      // A finished game is overwritten by the next: a branch would often be guessed wrong.
      going[kept] = (before & GAME) | after;
      kept += (after - finish) >>> 31;
    }
    return kept;
  }
}
