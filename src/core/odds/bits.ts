import { seededRandom } from "../game/random";

/**
 * Doty-Humphrey's sfc32 generator. It is small enough to be compiled into the loops that call it,
 * where the game's own generator would take longer than the moves that it pays for.
 */
export class RandomBits {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(seed: number) {
    const random = seededRandom(seed);
    this.a = random() | 0;
    this.b = random() | 0;
    this.c = random() | 0;
  }

  /** From now on it gives what `other` would. */
  follow({ a, b, c, counter }: RandomBits): void {
    Object.assign(this, { a, b, c, counter });
  }

  /** 32 random bits, as a signed whole number. */
  next(): number {
    const { a, b, c, counter } = this;
    const word = (((a + b) | 0) + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word;
  }
}
