import { AGAIN, HITS } from "../game/reach";
import type { Chain } from "./chain";

/** More than two pieces can stand in, on a board small enough for exact chances under Hit. */
const SEARCH_LIMIT = 25_000;

/**
 * Finds positions from which nobody can ever win, because every piece that could get away is
 * certain to be hit. A position lists the pieces' states in their order of play.
 */
export class Deadlocks {
  private readonly dead = new Set<string>();
  private readonly alive = new Set<string>();

  constructor(private readonly chain: Chain) {}

  isKnown(position: readonly number[]): boolean {
    return this.dead.has(keyOf(position));
  }

  /** Searches all that can follow the position, the longest strides first, for a win. */
  search(position: readonly number[]): boolean {
    const { size, width, targets, chances, marks, squares, whenHit } = this.chain;
    const seen = new Set([keyOf(position)]);
    const waiting = [position];
    const escapes = (): false => (this.alive.add(keyOf(position)), false);

    for (let now = waiting.pop(); now; now = waiting.pop()) {
      const [mover, ...others] = now;
      for (let edge = mover! * width; edge < (mover! + 1) * width; edge++) {
        if (chances[edge] === 0) continue;
        const to = targets[edge]!;
        const rest = others.map((at) =>
          marks[edge]! & HITS && squares[at] === squares[to] ? whenHit[at]! : at,
        );
        const next = marks[edge]! & AGAIN ? [to, ...rest] : [...rest, to];
        const key = keyOf(next);
        if (to === size || this.alive.has(key) || seen.size > SEARCH_LIMIT) return escapes();
        if (seen.has(key) || this.dead.has(key)) continue;
        seen.add(key);
        waiting.push(next);
      }
    }
    for (const key of seen) this.dead.add(key);
    return true;
  }
}

function keyOf(position: readonly number[]): string {
  return position.join();
}
