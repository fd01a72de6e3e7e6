import { edgesInto } from "../game/reach";
import { certainlyAt, countOf, type Chain } from "./chain";
import { Elimination } from "./elimination";
import { dot, multiply, rowOf, zeroMatrix, type Matrix } from "./matrix";
import { SparseRows } from "./sparse";

/** Smaller chances cannot show in any figure, and as denormals they would slow the sums. */
const NEGLIGIBLE = 1e-25;

/** Carries the chances of where a piece is through one roll, or through one whole turn. */
export class Stepper {
  /** The walk over the edges that do not count, extra rolls or missed turns, if there are any. */
  readonly turn: Elimination | null;
  /** How often the piece was in each state during the last step. */
  private readonly rolledIn: Float64Array;
  /** For each state and the finish, the chances of arriving there as a step ends. */
  private readonly arrivals = new SparseRows();
  /** In rounds, for each state, the chance that a wrong answer keeps the piece there. */
  private readonly stays: Float64Array | null;

  constructor(
    readonly chain: Chain,
    unit: "rolls" | "turns",
  ) {
    const { size, width, chances, marks } = chain;
    const goesOn = (edge: number): boolean => countOf(marks[edge]!, unit) === 0;
    this.turn = countOf(chain.anyMarks, unit) === 0 ? new Elimination(chain, goesOn) : null;
    this.rolledIn = new Float64Array(size + 1);
    const right = unit === "turns" ? chain.rightInRound : null;
    this.stays =
      right === null
        ? null
        : Float64Array.from(chain.pieces, ({ waits }) => (waits ? 0 : 1 - right));

    const { first, next } = edgesInto(chain, (edge) => chances[edge] !== 0 && !goesOn(edge));
    for (let state = 0; state <= size; state++) {
      for (let edge = first[state]!; edge >= 0; edge = next[edge]!) {
        this.arrivals.add(Math.floor(edge / width), chances[edge]!);
      }
      this.arrivals.endRow();
    }
  }

  /** Takes one step, in place, and gives the chance of finishing on it. */
  step(where: Float64Array): number {
    const { size } = this.chain;
    const { arrivals, rolledIn } = this;
    const stayed = this.stays?.map((chance, state) => chance * where[state]!);
    stayed?.forEach((chance, state) => (where[state]! -= chance));
    if (this.turn) this.turn.visits(where, rolledIn);
    else rolledIn.set(where);
    for (let state = 0; state < size; state++) {
      const chance = arrivals.gather(state, rolledIn) + (stayed ? stayed[state]! : 0);
      where[state] = chance < NEGLIGIBLE ? 0 : chance;
    }
    return arrivals.gather(size, rolledIn);
  }

  /** What the last step added to a count, given what each state adds. */
  tally(counts: Float64Array): number {
    return dot(this.rolledIn, counts);
  }

  /** The multiplications in one step. */
  get cost(): number {
    return this.arrivals.entries + (this.turn?.cost ?? 0);
  }

  /** One step as matrices: from each state to each state, to the finish, and to each tally. */
  tabulate(tallied: readonly Float64Array[] = []): Leap {
    const { size } = this.chain;
    const moves = zeroMatrix(size, size);
    const finishes = zeroMatrix(size, 1);
    const tallies = tallied.map(() => zeroMatrix(size, 1));
    for (let state = 0; state < size; state++) {
      const where = certainlyAt(this.chain, state);
      finishes.cells[state] = this.step(where);
      tallied.forEach((counts, n) => (tallies[n]!.cells[state] = this.tally(counts)));
      rowOf(moves, state).set(where.subarray(0, size));
    }
    return { moves, finishes, tallies };
  }
}

/** Several steps at once. */
export interface Leap {
  /** Row: the state before. Column: the state after. */
  readonly moves: Matrix;
  /** Row: the state before. Column: the step on which the piece finishes. */
  readonly finishes: Matrix;
  /** Likewise, what each step adds to each tally. */
  readonly tallies: readonly Matrix[];
}

export function doubleLeap({ moves, finishes, tallies }: Leap): Leap {
  const twiceOver = (bySteps: Matrix): Matrix => {
    const later = multiply(moves, bySteps);
    const both = zeroMatrix(bySteps.rows, 2 * bySteps.columns);
    for (let state = 0; state < both.rows; state++) {
      rowOf(both, state).set(rowOf(bySteps, state));
      rowOf(both, state).set(rowOf(later, state), bySteps.columns);
    }
    return both;
  };
  return {
    moves: multiply(moves, moves),
    finishes: twiceOver(finishes),
    tallies: tallies.map(twiceOver),
  };
}
