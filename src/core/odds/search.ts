import { lastSquare, type Board, type Jump, type Size } from "../game/board";
import { pieceOn } from "../game/piece-state";
import { randomBelow, randomFraction, type Random } from "../game/random";
import type { Rules } from "../game/rules";
import { finishChance, survey, visitsFromStart, type Solved } from "./solved";
import { kindOf, Tidier, type JumpKind } from "./tidy";

export interface Wish {
  /** One piece's mean number of rolls. */
  readonly rolls: number;
  readonly ladders: number;
  readonly snakes: number;
}

export interface Aim {
  /** A mean within this share of the wish is as good as any. */
  readonly within: number;
  /** How many more changes are tried for looks, once the length has been right. */
  readonly polish: number;
  /** The search stops after this many changes, or this much work: about one move tabulated each. */
  readonly changes: number;
  readonly work: number;
}

interface Draft {
  readonly jumps: readonly Jump[];
  readonly board: Board;
  readonly traps: readonly number[];
  readonly meanRolls: number;
  /** How far its length is out, as a logarithm. Traps make it TRAPPED or more. */
  readonly miss: number;
  /** Its clutter, counted from that of the first draft. */
  readonly clutter: number;
  /** Roughly how many rolls a jump adds to it. */
  readonly effectOf: (jump: Jump) => number;
}

const TRAPPED = 1000;
/** The clutter that a miss of 1 is worth. It grows, so looks come first and the length last. */
const MISS_WEIGHT = { first: 15, last: 15_000 };
const NEAR_MISS = 0.2;
const CHOICES = 16;

/** Lays jumps out for looks, then moves one at a time and keeps each change that helps. */
export class Search {
  private readonly tidier: Tidier;
  private work = 0;

  constructor(
    private readonly size: Size,
    private readonly rules: Rules,
    private readonly wish: Wish,
    private readonly aim: Aim,
    private readonly random: Random,
  ) {
    this.tidier = new Tidier(size, rules, wish.ladders + wish.snakes, random);
  }

  /** The draft nearest to the wish, and the tidiest of those. Null if the jumps do not fit. */
  run(): Draft | null {
    const { aim } = this;
    const jumps = this.layOut();
    if (!jumps) return null;
    let draft = this.judge(jumps, 0);
    let best = draft;
    const changes = Math.min(aim.changes, 2 * lastSquare(this.size) ** 2);
    for (let change = 0, polished = 0; jumps.length > 0; change++) {
      const progress = Math.max(change / changes, this.work / aim.work);
      // A board with traps is of no use at all, so it is given longer.
      const allowed = best.traps.length > 0 ? 3 : 1;
      if (progress >= allowed || (best.miss === 0 && polished++ >= aim.polish)) break;
      const weight = MISS_WEIGHT.first * (MISS_WEIGHT.last / MISS_WEIGHT.first) ** progress;
      draft = draft.traps.length > 0 ? this.fix(draft) : this.improve(draft, weight);
      const isTidier = draft.miss === best.miss && draft.clutter < best.clutter;
      if (draft.miss < best.miss || isTidier) best = draft;
    }
    return best;
  }

  private layOut(): Jump[] | null {
    const { ladders, snakes } = this.wish;
    const count = ladders + snakes;
    const choices = Math.max(4, Math.min(2 * CHOICES, Math.floor(3000 / count)));
    const jumps: Jump[] = [];
    for (let n = 0; n < count; n++) {
      const kind: JumpKind = n < ladders ? "ladder" : "snake";
      const jump =
        this.tidiest(this.tidier.candidates(kind, jumps, choices), jumps) ??
        this.tidier.candidates(kind, jumps, CHOICES ** 2)[0];
      if (!jump) return null;
      jumps.push(jump);
    }
    // The first were placed before they had neighbours, so each gets another chance.
    for (let n = 0; n < Math.min(2 * count, 200); n++) {
      const old = jumps.shift()!;
      jumps.push(
        this.tidiest([old, ...this.tidier.candidates(kindOf(old), jumps, choices)], jumps)!,
      );
    }
    return jumps;
  }

  /** Tries one change to a playable draft. Only the most promising candidate is solved. */
  private improve(draft: Draft, weight: number): Draft {
    const { tidier, random } = this;
    const old = this.pick(draft.jumps);
    const others = draft.jumps.filter((jump) => jump !== old);
    const nudged = randomBelow(2, random) ? tidier.nudge(old, others) : null;
    const candidates = nudged ? [nudged] : tidier.candidates(kindOf(old), others, CHOICES);
    this.work += candidates.length * (20 + others.length);
    const without = draft.meanRolls - draft.effectOf(old);
    const moved = leastBy(
      candidates,
      (jump) =>
        tidier.clutter(jump, others) +
        weight * this.missOf(Math.max(1, without + draft.effectOf(jump))),
    );
    if (!moved) return draft;

    const clutter = draft.clutter + tidier.clutter(moved, others) - tidier.clutter(old, others);
    // Near the right length, a change may be a little worse: that gets it out of dead ends.
    const slack = draft.miss < NEAR_MISS ? 0.3 * randomFraction(random) ** 3 : 0;
    const toBeat = draft.clutter + weight * draft.miss * (1 + slack);
    if (clutter > toBeat) return draft;
    const next = this.judge([...others, moved], clutter);
    return next.traps.length === 0 && clutter + weight * next.miss <= toBeat ? next : draft;
  }

  /** Tries one change to a draft with traps, often a jump from one: no piece rests there then. */
  private fix(draft: Draft): Draft {
    const { tidier, random } = this;
    const trap = randomBelow(4, random) ? this.pick(draft.traps.slice(-3)) : undefined;
    // Traps gather in the top row, where only a snake can start.
    const snakes = draft.jumps.filter((jump) => kindOf(jump) === "snake");
    const movable = trap && snakes.length > 0 ? snakes : draft.jumps;
    const old = draft.jumps.find(([, to]) => to === trap) ?? this.pick(movable);
    const others = draft.jumps.filter((jump) => jump !== old);
    const fromTrap = trap ? tidier.candidates(kindOf(old), others, 4, trap) : [];
    const candidates = fromTrap.length > 0 ? fromTrap : tidier.candidates(kindOf(old), others, 8);
    const moved = this.tidiest(candidates, others);
    if (!moved) return draft;
    const clutter = draft.clutter + tidier.clutter(moved, others) - tidier.clutter(old, others);
    const next = this.judge([...others, moved], clutter);
    return next.miss <= draft.miss ? next : draft;
  }

  private judge(jumps: readonly Jump[], clutter: number): Draft {
    const { columns, rows } = this.size;
    const board = { columns, rows, jumps: new Map(jumps) };
    const setup = { board, rules: this.rules };
    const { chain, traps, solved } = survey(setup);
    this.work += (chain.picks ? 4 : 2) * chain.targets.length * (1 + jumps.length / 200);
    const draft = { jumps, board, traps, clutter };
    if (!solved) {
      const miss = TRAPPED + 1 - finishChance(chain);
      return { ...draft, meanRolls: Infinity, miss, effectOf: () => 0 };
    }
    const { meanRolls } = solved;
    return { ...draft, meanRolls, miss: this.missOf(meanRolls), effectOf: roughEffects(solved) };
  }

  private missOf(meanRolls: number): number {
    const off = Math.abs(Math.log(meanRolls / this.wish.rolls)) - this.aim.within;
    return Math.min(Math.max(0, off), TRAPPED - 1);
  }

  private tidiest(candidates: readonly Jump[], others: readonly Jump[]): Jump | undefined {
    return leastBy(candidates, (jump) => this.tidier.clutter(jump, others));
  }

  private pick<T>(items: readonly T[]): T {
    return items[randomBelow(items.length, this.random)]!;
  }
}

/** To first order, a jump adds the visits to its start × the rolls that it sets a piece back. */
function roughEffects(solved: Solved): (jump: Jump) => number {
  const { chain, rollsLeft } = solved;
  const visits = visitsFromStart(solved);
  const nearest = (square: number): number => {
    while (chain.stateOf(pieceOn(square)) < 0) square++;
    return chain.stateOf(pieceOn(square));
  };
  return ([from, to]) =>
    visits[nearest(from)]! * (rollsLeft[nearest(to)]! - rollsLeft[nearest(from)]!);
}

function leastBy<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}
