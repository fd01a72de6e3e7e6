import type { Chain } from "./chain";
import { SparseRows } from "./sparse";

/**
 * The states that a piece only passes through: the middle of a run, and a missed turn. They can
 * outnumber the squares a hundredfold, but hold no loop, so they need no place in an elimination.
 */
export class Passages {
  private readonly size: number;
  private readonly resting: number;
  /** For each state, the edges into passing states. */
  private readonly onward = new SparseRows();
  /** For each passing state, the edges into resting ones, and the chance that the walk ends. */
  private readonly home = new SparseRows();
  private readonly ends: Float64Array;
  private readonly entered: Float64Array;

  constructor(chain: Chain, follows: (edge: number) => boolean) {
    const { size, resting, width, chances, targets } = chain;
    this.size = size;
    this.resting = resting;
    this.ends = new Float64Array(size);
    this.entered = new Float64Array(size);
    for (let state = 0, edge = 0; state < size; state++) {
      for (const end = edge + width; edge < end; edge++) {
        const target = targets[edge]!;
        const chance = chances[edge]!;
        if (chance === 0) continue;
        if (target === size || !follows(edge)) this.ends[state]! += chance;
        else if (target >= resting) this.onward.add(target, chance);
        else if (state >= resting) this.home.add(target, chance);
      }
      this.onward.endRow();
      this.home.endRow();
    }
  }

  /** Adds where the passages from a state come out, and gives the chance of ending within them. */
  follow(state: number, times: number, exits: Float64Array): number {
    let ends = 0;
    this.onward.forEachIn(state, (next, chance) => {
      this.home.scatter(next, times * chance, exits);
      ends += times * chance * this.ends[next]! + this.follow(next, times * chance, exits);
    });
    return ends;
  }

  /** Each state's reward, with those of the passages that it leads into. */
  gathered(rewards: Float64Array): Float64Array {
    const all = rewards.slice();
    for (let state = this.size - 1; state >= 0; state--) {
      all[state]! += this.onward.gather(state, all);
    }
    return all;
  }

  /** Fills in the passing states' totals from those of the resting ones. */
  completeTotals(rewards: Float64Array, totals: Float64Array): void {
    const { onward, home } = this;
    for (let state = this.size - 1; state >= this.resting; state--) {
      totals[state] = rewards[state]! + onward.gather(state, totals) + home.gather(state, totals);
    }
  }

  /** Carries the walks that start within a passage to its end. */
  leave(visits: Float64Array): void {
    for (let state = this.resting; state < this.size; state++) {
      if (visits[state] === 0) continue;
      this.onward.scatter(state, visits[state]!, visits);
      this.home.scatter(state, visits[state]!, visits);
    }
  }

  /** Adds the visits to passing states that follow from those to resting ones. */
  completeVisits(visits: Float64Array): void {
    const { size, resting, onward, entered } = this;
    entered.fill(0).set(visits.subarray(0, resting));
    for (let state = 0; state < size; state++) {
      if (entered[state] === 0) continue;
      onward.scatter(state, entered[state]!, entered);
      if (state >= resting) visits[state]! += entered[state]!;
    }
  }

  get cost(): number {
    return 2 * this.onward.entries + this.home.entries;
  }
}
