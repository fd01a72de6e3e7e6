import type { Chain } from "./chain";
import { Passages } from "./passages";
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
  /** The number of resting states, and of all states. */
  private readonly size: number;
  private readonly states: number;
  private readonly passages: Passages | null;
  // Rows are stored in the order of elimination: the highest state's first.
  /** The chance of passing through each higher state before coming back to this one or below. */
  private readonly ahead = new SparseRows();
  /** The chance that each lower state is the first one reached. */
  private readonly behind = new SparseRows();
  /** The chance of reaching a lower state, or the end, before coming back. */
  private readonly pivots: Float64Array;

  constructor(chain: Chain, follows: (edge: number) => boolean = () => true) {
    const { resting: size, width, chances, targets } = chain;
    const { ahead, behind } = this;
    this.size = size;
    this.states = chain.size;
    this.passages = size < chain.size ? new Passages(chain, follows) : null;
    this.pivots = new Float64Array(size);
    const endsFirst = new Float64Array(size);
    const work = new Float64Array(size);

    for (let state = size - 1, lowest = state; state >= 0; lowest = Math.min(lowest, --state)) {
      let ends = 0;
      let highest = state;
      if (this.passages) {
        ends = this.passages.follow(state, 1, work);
        [lowest, highest] = [0, size - 1];
      }
      for (let edge = state * width, end = edge + width; edge < end; edge++) {
        const target = targets[edge]!;
        if (target === chain.size || !follows(edge)) {
          ends += chances[edge]!;
        } else if (target < size) {
          work[target]! += chances[edge]!;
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

  /** From each state, the expected total of `rewards` over the states that the walk steps from. */
  totals(rewards: Float64Array): Float64Array {
    const { size, ahead, behind, pivots, passages } = this;
    const earned = passages?.gathered(rewards) ?? rewards;
    const totals = new Float64Array(this.states + 1);
    for (let state = size - 1, row = 0; state >= 0; state--, row++) {
      totals[state] = (earned[state]! + ahead.gather(row, totals)) / pivots[state]!;
    }
    for (let state = 0, row = size - 1; state < size; state++, row--) {
      totals[state]! += behind.gather(row, totals);
    }
    passages?.completeTotals(rewards, totals);
    return totals;
  }

  /** The expected number of steps taken from each state, by a walk that starts by these chances. */
  visits(
    starts: Float64Array,
    visits: Float64Array = new Float64Array(starts.length),
  ): Float64Array {
    const { size, ahead, behind, pivots } = this;
    visits.set(starts);
    this.passages?.leave(visits);
    for (let state = size - 1, row = 0; state >= 0; state--, row++) {
      if (visits[state] !== 0) behind.scatter(row, visits[state]!, visits);
    }
    for (let state = 0, row = size - 1; state < size; state++, row--) {
      if (visits[state] !== 0) ahead.scatter(row, (visits[state]! /= pivots[state]!), visits);
    }
    this.passages?.completeVisits(visits);
    return visits;
  }

  /** The multiplications in one solution. */
  get cost(): number {
    return this.size + this.ahead.entries + this.behind.entries + (this.passages?.cost ?? 0);
  }
}
