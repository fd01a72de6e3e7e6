import { isLadder, lastSquare, type Jump, type Size } from "../game/board";
import { randomBelow, type Random } from "../game/random";
import { questionSquares, type Rules } from "../game/rules";
import { between, distance, squareCentre, type Point } from "../game/squares";
import { isInFirstHalf, neighboursOf } from "./fun";

export type JumpKind = "ladder" | "snake";

/** At most this many columns across for each row up or down. */
const SLANT = 1.5;
/** Jumps nearer than this many squares get in each other's way. */
const ELBOW_ROOM = 1.1;
/** The clutter of a ladder that hides the picture on the last square. */
const OVER_THE_GOAL = 4;
/** The clutter of an end that covers a listed question square. */
const OVER_A_QUESTION = 1.5;
/** The clutter of a jump if all the others were of its kind, and started in its half of the board. */
const SAME_HALF = 6;
const TRIES_EACH = 25;

export function kindOf(jump: Jump): JumpKind {
  return isLadder(jump) ? "ladder" : "snake";
}

/** Chooses places for jumps on a board of one size, and judges how they look together. */
export class Tidier {
  private readonly last: number;
  private readonly centres: Point[];
  /** The squares that miss a turn or give an extra roll. No jump touches them. */
  private readonly reserved: ReadonlySet<number>;
  private readonly questions: ReadonlySet<number>;
  /** A jump looks best between these lengths, in squares. */
  private readonly shortest: number;
  private readonly longest: number;
  /** The side of each jump's fair share of the board. */
  private readonly spacing: number;

  constructor(
    private readonly size: Size,
    rules: Rules,
    private readonly count: number,
    private readonly random: Random,
    /** Whether two jumps may start on neighbouring squares. */
    private readonly mayCrowd: boolean,
  ) {
    this.reserved = new Set([...rules.miss, ...rules.bonus]);
    this.questions = new Set(questionSquares(rules));
    this.last = lastSquare(size);
    this.centres = Array.from({ length: this.last + 1 }, (_, square) => squareCentre(square, size));
    this.spacing = Math.sqrt(this.last / Math.max(1, count));
    this.shortest = Math.min(size.rows / 2, 0.85 * this.spacing);
    this.longest = Math.max(2.5, 1.9 * this.spacing);
  }

  /** Up to `count` random jumps that fit among the others; all from one square, if it is given. */
  candidates(kind: JumpKind, others: readonly Jump[], count: number, from?: number): Jump[] {
    const fits = this.fitsAmong(others, kind);
    const found: Jump[] = [];
    for (let tried = 0; found.length < count && tried < TRIES_EACH * count; tried++) {
      const start = from ?? 1 + randomBelow(this.last, this.random);
      const jump: Jump = [start, this.squareNear(start, this.anyReach())];
      if (fits(jump)) found.push(jump);
    }
    return found;
  }

  /** The jump with one end moved a little, or null if that does not fit. */
  nudge(jump: Jump, others: readonly Jump[]): Jump | null {
    const [from, to] = jump;
    const reach = 1 + randomBelow(2, this.random);
    const moved: Jump = randomBelow(2, this.random)
      ? [this.squareNear(from, reach), to]
      : [from, this.squareNear(to, reach)];
    return this.fitsAmong(others, kindOf(jump))(moved) ? moved : null;
  }

  /** How much a jump spoils the look of the others. A crossing counts for 2 or more. */
  clutter(jump: Jump, others: readonly Jump[]): number {
    const { centres, spacing } = this;
    const line = this.lineOf(jump);
    const length = distance(...line);
    const top = Math.min(line[0].y, line[1].y) - spacing;
    const bottom = Math.max(line[0].y, line[1].y) + spacing;
    let clutter = 2 * Math.max(0, this.shortest - length) + Math.max(0, length / this.longest - 1);
    if (jump[1] === this.last) clutter += OVER_THE_GOAL;
    for (const end of jump) if (this.questions.has(end)) clutter += OVER_A_QUESTION;
    const isEarly = isInFirstHalf(jump[0], this.size);
    for (const other of others) {
      const isAlike = isLadder(other) === isLadder(jump);
      if (isAlike && isInFirstHalf(other[0], this.size) === isEarly)
        clutter += SAME_HALF / this.count;
      const y0 = centres[other[0]]!.y;
      const y1 = centres[other[1]]!.y;
      if (Math.max(y0, y1) < top || Math.min(y0, y1) > bottom) continue;
      const otherLine = this.lineOf(other);
      const apart = distance(middleOf(line), middleOf(otherLine)) / spacing;
      clutter += Math.max(0, 1 - apart) * (isAlike ? 1 : 0.5);
      clutter += tangle(line, otherLine);
    }
    return clutter;
  }

  /** No shared ends, none on square 1, no snake on the last, and nothing flat or very slanted. */
  private fitsAmong(others: readonly Jump[], kind: JumpKind): (jump: Jump) => boolean {
    const taken = new Set(others.flat());
    const starts = new Set(this.mayCrowd ? [] : others.map(([from]) => from));
    const isFree = (end: number): boolean => end > 1 && !taken.has(end) && !this.reserved.has(end);
    return (jump) => {
      if (!jump.every(isFree) || jump[0] === this.last || kindOf(jump) !== kind) return false;
      const [a, b] = this.lineOf(jump);
      const rise = Math.abs(a.y - b.y);
      const isUpright = rise > 0 && Math.abs(a.x - b.x) <= SLANT * rise;
      return isUpright && !neighboursOf(jump[0], this.size).some((next) => starts.has(next));
    };
  }

  /** Mostly a handsome length, but now and then any: a very short or long game needs that. */
  private anyReach(): number {
    return randomBelow(4, this.random) ? Math.ceil(this.longest) : this.size.rows;
  }

  /** A random square within this many rows and columns, or 0 where that is off the board. */
  private squareNear(square: number, reach: number): number {
    const { columns, rows } = this.size;
    const shift = (side: number): number => {
      const most = Math.min(reach, side - 1);
      return randomBelow(2 * most + 1, this.random) - most;
    };
    const band = Math.floor((square - 1) / columns) + shift(rows);
    const column = Math.floor(this.centres[square]!.x) + shift(columns);
    if (band < 0 || band >= rows || column < 0 || column >= columns) return 0;
    return band * columns + (band % 2 === 0 ? column + 1 : columns - column);
  }

  private lineOf([from, to]: Jump): Line {
    return [this.centres[from]!, this.centres[to]!];
  }
}

type Line = readonly [Point, Point];

function middleOf(line: Line): Point {
  return between(...line, 0.5);
}

/** 0 for lines that keep clear, 2 for a clean crossing, and more if one lies along the other. */
function tangle(one: Line, other: Line): number {
  const gaps = [
    gapTo(one[0], other),
    gapTo(one[1], other),
    gapTo(other[0], one),
    gapTo(other[1], one),
  ];
  const crowding = gaps.reduce((total, gap) => total + Math.max(0, 1 - gap / ELBOW_ROOM), 0);
  return 2 * crowding + (straddles(one, other) && straddles(other, one) ? 2 : 0);
}

/** Whether the ends of one line lie on opposite sides of the other. */
function straddles(ends: Line, [a, b]: Line): boolean {
  const side = ({ x, y }: Point): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  return side(ends[0]) * side(ends[1]) < 0;
}

function gapTo(point: Point, line: Line): number {
  const [a, b] = line;
  const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  return distance(point, between(a, b, Math.min(1, Math.max(0, along / distance(a, b) ** 2))));
}
