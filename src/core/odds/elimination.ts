import type { Chain } from "./chain";
import { SparseRows } from "./sparse";

/**
 * Solves equations in I − Q, where Q holds the edges that a walk `follows`; any other edge, and
 * the finish, ends the walk.
 *
 * It is Gaussian elimination after Grassmann, Taksar and Heyman: a pivot is the sum of the chances
 * of leaving a state, not 1 minus the chance of staying. Nothing is ever subtracted, so a game of
 * 10¹⁰⁰ rolls loses no more digits than a game of ten.
 */
export class Elimination {
  private readonly size: number;
  // Rows are stored in the order of elimination: the highest state's first.
  /** The chance of passing through each higher state before coming back to this one or below. */
  private readonly ahead = new SparseRows();
  /** The chance that each lower state is the first one reached. */
  private readonly behind = new SparseRows();
  /** The chance of reaching a lower state, or the end, before coming back. */
  private readonly pivots: Float64Array;

  constructor(chain: Chain, follows: (edge: number) => boolean = () => true) {
    const { size, width, chances, targets } = chain;
    const { ahead, behind } = this;
    this.size = size;
    this.pivots = new Float64Array(size);
    const endsFirst = new Float64Array(size);
    const work = new Float64Array(size);

    for (let state = size - 1, lowest = state; state >= 0; lowest = Math.min(lowest, --state)) {
      let ends = 0;
      let highest = state;
      for (let n = 0, edge = state * width; n < width; n++, edge++) {
        const target = targets[edge]!;
        if (target === size || !follows(edge)) {
          ends += chances[n]!;
        } else {
          work[target]! += chances[n]!;
          highest = Math.max(highest, target);
          lowest = Math.min(lowest, target);
        }
      }

      for (let higher = highest; higher > state; higher--) {
        const chance = work[higher]!;
        if (chance === 0) continue;
        work[higher] = 0;
        ahead.add(higher, chance);
        behind.scatter(size - 1 - higher, chance, work);
        ends += chance * endsFirst[higher]!;
      }
      ahead.endRow();

      work[state] = 0;
      let leaves = ends;
      for (let lower = lowest; lower < state; lower++) leaves += work[lower]!;
      // A chance too small for a number to hold must not turn into 0 ÷ 0.
      const pivot = Math.max(leaves, Number.MIN_VALUE);
      for (let lower = lowest; lower < state; lower++) {
        if (work[lower] === 0) continue;
        behind.add(lower, work[lower]! / pivot);
        work[lower] = 0;
      }
      behind.endRow();
      this.pivots[state] = pivot;
      endsFirst[state] = ends / pivot;
    }
  }

  /** From each state, the expected total of `rewards` over the states that the walk rolls in. */
  totals(rewards: Float64Array): Float64Array {
    const { size, ahead, behind, pivots } = this;
    const totals = new Float64Array(size + 1);
    for (let state = size - 1, row = 0; state >= 0; state--, row++) {
      totals[state] = (rewards[state]! + ahead.gather(row, totals)) / pivots[state]!;
    }
    for (let state = 0, row = size - 1; state < size; state++, row--) {
      totals[state]! += behind.gather(row, totals);
    }
    return totals;
  }

  /** The expected number of rolls made in each state, by a walk that starts by these chances. */
  visits(
    starts: Float64Array,
    visits: Float64Array = new Float64Array(starts.length),
  ): Float64Array {
    const { size, ahead, behind, pivots } = this;
    visits.set(starts);
    for (let state = size - 1, row = 0; state >= 0; state--, row++) {
      if (visits[state] !== 0) behind.scatter(row, visits[state]!, visits);
    }
    for (let state = 0, row = size - 1; state < size; state++, row--) {
      if (visits[state] !== 0) ahead.scatter(row, (visits[state]! /= pivots[state]!), visits);
    }
    return visits;
  }

  /** The multiplications in one solution. */
  get cost(): number {
    return this.size + this.ahead.entries + this.behind.entries;
  }
}
