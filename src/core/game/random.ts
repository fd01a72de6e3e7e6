import { mersenne } from "pure-rand/generator/mersenne";

/** Gives 32 random bits at each call, as a whole number below 2³². */
export type Random = () => number;

const SPAN = 2 ** 32;
export const MAX_SEED = SPAN - 1;

/** A whole number from 0 to `count` − 1, each exactly as likely. */
export function randomBelow(count: number, random: Random): number {
  // Bits past the last whole multiple would favour the low numbers, so they are drawn again.
  const limit = SPAN - (SPAN % count);
  let bits = random();
  while (bits >= limit) bits = random();
  return bits % count;
}

/** A number in [0, 1), with all 53 bits random. */
export function randomFraction(random: Random): number {
  return ((random() >>> 11) * SPAN + random()) / 2 ** 53;
}

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return () => generator.next() >>> 0;
}
