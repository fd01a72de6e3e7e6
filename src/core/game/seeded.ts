import { mersenne } from "pure-rand/generator/mersenne";
import type { Random } from "./random";

/** Apart from random.ts, so that the pane fetches the generator only when a game has a seed. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return () => generator.next() >>> 0;
}
