import { AGAIN, HITS } from "../game/reach";
import type { RuleCoverage } from "../game/rules";
import { BASIC_RULES } from "../game/rules";
import { averageOverEdges, type Chain } from "./chain";
import { Deadlocks } from "./deadlock";
import { solveLinear } from "./krylov";
import { addScaled, multiply, rowOf, transpose, zeroMatrix, type Matrix } from "./matrix";
import { report } from "./progress";
import { Stepper } from "./stepper";

/** The rules that leave one state to a square, and under which a turn ends by passing the dice. */
export const TWO_PLAYER_RULES: RuleCoverage = {
  ...BASIC_RULES,
  ask: true,
  right: true,
  three: false,
  miss: false,
  bonus: true,
  moveBy: true,
};

/** What the other player's win counts for, where the mover's counts for 1. */
type Sign = 1 | -1;

/** Enough doublings for 10¹⁵ turns. */
const MOST_DOUBLINGS = 50;

/**
 * Exact chances for two pieces that can hit each other, from every pair of states.
 *
 * There are up to 22,500 pairs, but a hit changes the game only where both pieces would share a
 * square. So the game is valued as if there were no hits, plus a bonus for each square that a hit
 * can happen on; only those few hundred bonuses are unknown.
 */
export class TwoPlayerHits {
  private readonly stepper: Stepper;
  /** The matrix of one turn, then of 2, 4, 8… turns, until no piece is still going. */
  private readonly powers: { plain: Matrix; transposed: Matrix }[] = [];
  /** Each bonus is for the position just after a hit: [mover, other]. */
  private readonly afterHits: { mover: number; other: number; on: number; dead: boolean }[] = [];
  /** Edge → the bonus that it earns if the other piece is on its target. */
  private readonly bonusOf = new Map<number, number>();
  private readonly lead: Matrix;
  /** The chance that anyone wins, where that is not certain. */
  private readonly decided: Matrix | null;

  constructor(private readonly chain: Chain) {
    this.stepper = new Stepper(chain, "turns");
    let plain = this.stepper.tabulate().moves;
    do {
      this.powers.push({ plain, transposed: transpose(plain) });
      plain = multiply(plain, plain);
    } while (this.powers.length < MOST_DOUBLINGS && plain.cells.some((chance) => chance > 1e-10));
    this.listHits();
    this.lead = this.solve(-1);
    this.decided = this.afterHits.some(({ dead }) => dead) ? this.solve(1) : null;
  }

  /** The chances of the player to roll and of the other, given their states. */
  chances(mover: number, other: number): number[] {
    const at = mover * this.chain.size + other;
    const lead = this.lead.cells[at]!;
    const decided = this.decided?.cells[at] ?? 1;
    return [decided + lead, decided - lead].map((twice) => Math.min(1, Math.max(0, twice / 2)));
  }

  private listHits(): void {
    const { targets, chances, marks, whenHit } = this.chain;
    const deadlocks = new Deadlocks(this.chain);
    const known = new Map<number, number>();
    targets.forEach((on, edge) => {
      if (!(marks[edge]! & HITS) || chances[edge] === 0) return;
      const again = marks[edge]! & AGAIN;
      const kind = 2 * on + again;
      if (!known.has(kind)) {
        const [mover, other] = again ? [on, whenHit[on]!] : [whenHit[on]!, on];
        known.set(kind, this.afterHits.length);
        this.afterHits.push({ mover, other, on, dead: deadlocks.search([mover, other]) });
      }
      this.bonusOf.set(edge, known.get(kind)!);
    });
  }

  /** The value of every position to its mover. Row: the mover's state. Column: the other's. */
  private solve(sign: Sign): Matrix {
    const { size } = this.chain;
    const bonusesIn = ({ cells }: Matrix): Float64Array =>
      Float64Array.from(
        this.afterHits,
        ({ mover, other, on, dead }) =>
          (dead ? 0 : cells[mover * size + other]!) - cells[on * size + on]!,
      );
    const none = new Float64Array(this.afterHits.length);
    const bonuses = solveLinear(
      (guess) => bonusesIn(this.value(sign, 0, guess)).map((caused, n) => guess[n]! - caused),
      bonusesIn(this.value(sign, 1, none)),
    );
    return this.value(sign, 1, bonuses);
  }

  /** Values a game in which nobody is sent back, but finishing and hitting earn prizes. */
  private value(sign: Sign, prize: number, bonuses: Float64Array): Matrix {
    const { size, width, chances, targets, marks } = this.chain;
    report("Working out who wins");
    const { turn } = this.stepper;

    // What the mover earns in one turn. Row: the other's state, which a turn does not change.
    const earned = zeroMatrix(size, size);
    const finishing = averageOverEdges(this.chain, (edge) => (targets[edge] === size ? prize : 0));
    for (let other = 0; other < size; other++)
      rowOf(earned, other).set(finishing.subarray(0, size));
    for (const [edge, bonus] of this.bonusOf) {
      earned.cells[targets[edge]! * size + Math.floor(edge / width)]! +=
        chances[edge]! * bonuses[bonus]! * (marks[edge]! & AGAIN ? 1 : sign);
    }
    for (let other = 0; turn && other < size; other++) {
      rowOf(earned, other).set(turn.totals(rowOf(earned, other)).subarray(0, size));
    }

    // One round is the mover's turn and the reply; each pass then doubles the rounds counted.
    const values = transpose(earned);
    addScaled(values.cells, sign, multiply(this.powers[0]!.plain, earned).cells);
    for (const { plain, transposed } of this.powers) {
      addScaled(values.cells, 1, multiply(multiply(plain, values), transposed).cells);
    }
    return values;
  }
}
