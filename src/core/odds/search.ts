import { lastSquare, type Board, type Jump, type Size } from "../game/board";
import { sum } from "../game/dice";
import { pieceOn } from "../game/piece-state";
import { randomBelow, randomFraction, type Random } from "../game/random";
import type { Rules } from "../game/rules";
import { bunching, LEAST_SHORTEST, shortestOf } from "./fun";
import { finishChance, solveBoard, survey, visitsFromStart, type Solved } from "./solved";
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
  /** How far it is from having no shortcut and no bunches, in the same measure. */
  readonly dullness: number;
  readonly hasShortcut: boolean;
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
/**
 * The miss that each bunched jump is worth, and a shortcut, by the logarithm of how much too short
 * it is. That changes by whole rolls, so the share of the board that ladders climb shows the way.
 */
const DULLNESS = { bunched: 0.06, shortcut: 0.6, climb: 0.3 };
/** Where a game is too long for any board to be without a shortcut, it keeps this share of the plain walk. */
const SHARE_OF_WALK = 0.6;

/** The draft nearest to the wish. Jumps start on neighbouring squares only where no other is playable. */
export function searchBoard(
  size: Size,
  rules: Rules,
  wish: Wish,
  aim: Aim,
  random: Random,
): Draft | null {
  const apart = new Search(size, rules, wish, aim, random, false).run();
  return apart?.traps.length === 0 ? apart : new Search(size, rules, wish, aim, random, true).run();
}

/** A board of this size with no jumps, which bounces if it could not be finished otherwise. */
export function plainWalk({ columns, rows }: Size, rules: Rules): Solved | null {
  const board = { columns, rows, jumps: new Map<number, number>() };
  return (
    solveBoard({ board, rules }) ?? solveBoard({ board, rules: { ...rules, overshoot: "bounce" } })
  );
}

/** Lays jumps out for looks, then moves one at a time and keeps each change that helps. */
class Search {
  private readonly tidier: Tidier;
  /** No more is asked of the shortest game than this. */
  private readonly enoughRolls: number;
  private work = 0;

  constructor(
    private readonly size: Size,
    private readonly rules: Rules,
    private readonly wish: Wish,
    private readonly aim: Aim,
    private readonly random: Random,
    mayCrowd: boolean,
  ) {
    this.tidier = new Tidier(size, rules, wish.ladders + wish.snakes, random, mayCrowd);
    const walk = plainWalk(size, rules);
    const most = walk ? shortestOf(walk) : Infinity;
    this.enoughRolls = LEAST_SHORTEST * wish.rolls <= most ? Infinity : SHARE_OF_WALK * most;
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
      const isWanting = best.miss > 0 || (best.dullness > 0 && this.enoughRolls === Infinity);
      const allowed = best.traps.length > 0 ? 3 : isWanting ? 2 : 1;
      if (progress >= allowed || (best.miss + best.dullness === 0 && polished++ >= aim.polish))
        break;
      const weight =
        MISS_WEIGHT.first * (MISS_WEIGHT.last / MISS_WEIGHT.first) ** Math.min(1, progress);
      // The length was asked for, so in extra time it comes first.
      const care = progress > 1 && best.miss > 0 ? 0.1 : 1;
      draft = draft.traps.length > 0 ? this.fix(draft) : this.improve(draft, weight, care);
      const worse =
        draft.miss - best.miss || draft.dullness - best.dullness || draft.clutter - best.clutter;
      if (worse < 0) best = draft;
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
  private improve(draft: Draft, weight: number, care: number): Draft {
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
        weight * this.missOf(Math.max(1, without + draft.effectOf(jump))) +
        (draft.hasShortcut ? weight * care * this.climbOf(jump) : 0),
    );
    if (!moved) return draft;

    const clutter = draft.clutter + tidier.clutter(moved, others) - tidier.clutter(old, others);
    // Near the right length, a change may be a little worse: that gets it out of dead ends.
    const slack = draft.miss < NEAR_MISS ? 0.3 * randomFraction(random) ** 3 : 0;
    const toBeat = draft.clutter + weight * (draft.miss + care * draft.dullness) * (1 + slack);
    if (clutter > toBeat) return draft;
    const next = this.judge([...others, moved], clutter);
    const cost = clutter + weight * (next.miss + care * next.dullness);
    return next.traps.length === 0 && cost <= toBeat ? next : draft;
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
      return {
        ...draft,
        meanRolls: Infinity,
        miss,
        dullness: 0,
        hasShortcut: false,
        effectOf: () => 0,
      };
    }
    const { meanRolls } = solved;
    const wanted = Math.min(LEAST_SHORTEST * meanRolls, this.enoughRolls);
    const tooShort = Math.log(wanted / shortestOf(solved));
    const hasShortcut = tooShort > 0;
    const shortcut = DULLNESS.shortcut * tooShort + sum(jumps.map((jump) => this.climbOf(jump)));
    const dullness = (hasShortcut ? shortcut : 0) + DULLNESS.bunched * bunching(board);
    return {
      ...draft,
      meanRolls,
      miss: this.missOf(meanRolls),
      dullness,
      hasShortcut,
      effectOf: roughEffects(solved),
    };
  }

  private climbOf([from, to]: Jump): number {
    return (DULLNESS.climb * Math.max(0, to - from)) / lastSquare(this.size);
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
