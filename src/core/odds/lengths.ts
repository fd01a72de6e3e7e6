import type { BoardAndRules } from "../game/setup";
import { certainlyAt, countsIn, type Unit } from "./chain";
import type { Distribution } from "./distribution";
import { applyMatrix, dot } from "./matrix";
import { report } from "./progress";
import { isTooLong, lengthsLeft, solveBoard, type Solved } from "./solved";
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

/** How much of something else there is in each step of a game, on average. */
export interface StepTally {
  /** Like a distribution's head. A game that has ended adds nothing. */
  readonly head: readonly number[];
  /** In all the steps past the head. */
  readonly left: number;
}

export interface TalliedDistribution extends Distribution {
  readonly tallies: readonly StepTally[];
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
  setup: BoardAndRules,
  solved: Solved | null = solveBoard(setup),
): Distribution | null {
  if (!solved || isTooLong(solved)) return null;
  const isSmall: IsSmall = ({ ceiling }) => ceiling < TOLERANCE;
  return new Lengths(solved, "rolls").from(solved.chain.start, isSmall);
}

/** Works out how long the game lasts from any state. */
export class Lengths {
  private readonly stepper: Stepper;
  private readonly meansLeft: Float64Array;
  /** What each state adds to each tally. */
  private readonly counts: Float64Array[];
  /** The chances of where the piece was before the last step. */
  private readonly before: Float64Array;
  private leap: Leap | null = null;
  private stepsTaken = 0;

  constructor(
    private readonly solved: Solved,
    unit: "rolls" | "turns",
    private readonly tallied: readonly Unit[] = [],
  ) {
    this.stepper = new Stepper(solved.chain, unit);
    this.meansLeft = lengthsLeft(solved, unit);
    this.before = new Float64Array(solved.chain.size + 1);
    this.counts = tallied.map((each) => countsIn(solved.chain, each));
  }

  /** The head always reaches the median and the mode, unless they lie in a settled tail. */
  from(state: number, isSmall: IsSmall): TalliedDistribution {
    const where = certainlyAt(this.stepper.chain, state);
    const head = [0];
    const tallyHeads = this.tallied.map(() => [0]);
    let peak = 0;
    for (let looked = 0; ;) {
      const tail = this.advance(where, head, tallyHeads);
      while (looked < head.length) peak = Math.max(peak, head[looked++]!);
      const isPastFigures = tail.left < 0.5 && tail.ceiling < peak;
      if (tail.settled || (isPastFigures && isSmall(tail)) || head.length > LONGEST_HEAD) {
        const tallies = this.tallied.map((unit, n) => ({
          head: tallyHeads[n]!,
          left: dot(where, lengthsLeft(this.solved, unit)),
        }));
        return { head: new Float64Array(head), left: tail.left, hazard: tail.hazard, tallies };
      }
      report("Working out the chance of each length", shareListed(tail));
      this.considerLeaping(tail);
    }
  }

  /** Lists some more lengths, and judges the tail by what the last step changed. */
  private advance(where: Float64Array, head: number[], tallyHeads: readonly number[][]): Tail {
    const { stepper, leap, counts, before } = this;
    const step = (): void => {
      head.push(stepper.step(where));
      for (let n = 0; n < counts.length; n++) tallyHeads[n]!.push(stepper.tally(counts[n]!));
    };
    if (leap) {
      for (const chance of applyMatrix(where, leap.finishes)) head.push(chance);
      leap.tallies.forEach((each, n) => tallyHeads[n]!.push(...applyMatrix(where, each)));
      where.set(applyMatrix(where, leap.moves));
    } else {
      for (let n = 1; n < STEPS_BETWEEN_LOOKS; n++) step();
      this.stepsTaken += STEPS_BETWEEN_LOOKS;
    }
    before.set(where);
    step();
    const finished = head.at(-1)!;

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
    let leap = this.stepper.tabulate(this.counts);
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
