import type { Course } from "../game/setup";
import { certainlyAt } from "./chain";
import type { Distribution } from "./distribution";
import { applyMatrix, dot } from "./matrix";
import { report } from "./progress";
import { isTooLong, lengthsLeft, solveCourse, type Solved } from "./solved";
import { doubleLeap, Stepper, type Leap } from "./stepper";

/** What is known of the part of a distribution that has not been listed yet. */
interface Tail {
  readonly left: number;
  readonly hazard: number;
  /** No length to come has a higher chance than this. */
  readonly ceiling: number;
  /** Whether the tail is already geometric. */
  readonly settled: boolean;
}

/** Whether an unsettled tail is too small to matter for the purpose at hand. */
export type IsSmall = (tail: Tail) => boolean;

export const TOLERANCE = 1e-10;
const STEPS_BETWEEN_LOOKS = 24;
const LEAP_STEPS = 512;
/** How many multiplications of a squaring take as long as one of a sparse step, roughly. */
const DENSE_SPEED = 12;
/** Its matrices would take too much memory for more states than this. */
const MOST_LEAPING = 2500;
/** With a mean within the limit, what is left by now is too flat to move any figure. */
const LONGEST_HEAD = 3_000_000;

/** One piece's rolls, or null if it can be trapped or the game is endless. */
export function rollDistribution(
  course: Course,
  solved: Solved | null = solveCourse(course),
): Distribution | null {
  if (!solved || isTooLong(solved)) return null;
  const isSmall: IsSmall = ({ ceiling }) => ceiling < TOLERANCE;
  return new Lengths(solved, "rolls").from(solved.chain.start, isSmall);
}

/** Works out how long the game lasts from any state. */
export class Lengths {
  private readonly stepper: Stepper;
  private readonly meansLeft: Float64Array;
  private leap: Leap | null = null;
  private stepsTaken = 0;

  constructor(
    solved: Solved,
    private readonly unit: "rolls" | "turns",
  ) {
    this.stepper = new Stepper(solved.chain, unit);
    this.meansLeft = lengthsLeft(solved, unit);
  }

  /** The head always reaches the median and the mode, unless they lie in a settled tail. */
  from(state: number, isSmall: IsSmall): Distribution {
    const where = certainlyAt(this.stepper.chain, state);
    const head = [0];
    let peak = 0;
    for (let looked = 0; ;) {
      const tail = this.advance(where, head);
      while (looked < head.length) peak = Math.max(peak, head[looked++]!);
      const isPastFigures = tail.left < 0.5 && tail.ceiling < peak;
      if (tail.settled || (isPastFigures && isSmall(tail)) || head.length > LONGEST_HEAD) {
        return { head: new Float64Array(head), left: tail.left, hazard: tail.hazard };
      }
      report(`Working out the chance of each number of ${this.unit}`, shareListed(tail));
      this.considerLeaping(tail);
    }
  }

  /** Lists some more lengths, and judges the tail by what the last step changed. */
  private advance(where: Float64Array, head: number[]): Tail {
    const { stepper, leap } = this;
    if (leap) {
      for (const chance of applyMatrix(where, leap.finishes)) head.push(chance);
      where.set(applyMatrix(where, leap.moves));
    } else {
      for (let n = 1; n < STEPS_BETWEEN_LOOKS; n++) head.push(stepper.step(where));
      this.stepsTaken += STEPS_BETWEEN_LOOKS;
    }
    const before = where.slice();
    const finished = stepper.step(where);
    head.push(finished);

    let left = 0;
    for (let state = 0; state < where.length; state++) left += where[state]!;
    if (left === 0) return { left, hazard: 1, ceiling: 0, settled: true };
    const shrink = left / (left + finished);
    let ceiling = 0;
    let reshaped = 0;
    for (let state = 0; state < where.length; state++) {
      ceiling += Math.max(0, before[state]! - where[state]!);
      reshaped += Math.abs(before[state]! * shrink - where[state]!);
    }
    // This hazard gives the tail its exact mean, settled or not.
    const hazard = Math.min(1, left / dot(where, this.meansLeft));
    const hazardGap = Math.abs(finished / (left + finished) - hazard);
    const settled = reshaped < 1e-12 * left && hazardGap < TOLERANCE * hazard;
    return { left, hazard, ceiling, settled };
  }

  /**
   * A chain that is periodic, or has several bottlenecks, can need millions of steps. Squaring its
   * matrix is dear, so it is done only once stepping has had a fair try and looks dearer still.
   */
  private considerLeaping({ hazard }: Tail): void {
    const { cost, chain } = this.stepper;
    if (this.leap || chain.size > MOST_LEAPING) return;
    const costOfLeap = (chain.size ** 3 * Math.log2(LEAP_STEPS)) / DENSE_SPEED;
    const spent = this.stepsTaken * cost;
    const toCome = (8 * cost) / hazard;
    if (this.stepsTaken < 4 * LEAP_STEPS || spent < costOfLeap / 8) return;
    if (spent + toCome < costOfLeap) return;
    let leap = this.stepper.tabulate();
    while (leap.finishes.columns < LEAP_STEPS) {
      report(
        "Preparing for a very long game",
        Math.log(leap.finishes.columns) / Math.log(LEAP_STEPS),
      );
      leap = doubleLeap(leap);
    }
    this.leap = leap;
  }
}

/** Most lists stop with about 10⁻⁵ left, and what is left shrinks by a like share at each step. */
function shareListed({ left }: Tail): number {
  return Math.min(0.99, Math.log10(left) / -5);
}
