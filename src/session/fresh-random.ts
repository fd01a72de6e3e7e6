import type { Random } from "../core/game/random";

/** From the system, never from anything stored: copies of one workbook must not roll alike. */
export const freshRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((bits) => bits.toString(36)).join("");
}
