import { lastSquare, SIDE_LIMITS, type Board, type Jump, type Size } from "../game/board";
import type { Random } from "../game/random";
import { questionSquares } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import { findFlaws, neighboursOf, type Flaw } from "./fun";
import { isQuickToSolve, lessonLength, type LessonPace, type LessonLength } from "./lesson";
import type { SampleSize } from "./race-sample";
import { plainWalk, searchBoard, type Aim } from "./search";

export interface LessonWish extends LessonPace {
  /** 9 games in 10 are to end within these. */
  readonly minutes: number;
  /** The squares that questions have as their own. */
  readonly ownSquares: readonly number[];
}

export interface LessonBoard {
  readonly board: Board;
  readonly length: LessonLength;
  readonly flaws: readonly Flaw[];
}

/** Work that stops after each board that it tries, so that a page can breathe. */
type Trying<Result> = Generator<void, Result>;

/** Each search is short, since it runs on the page's own thread. */
const ROUGH: Aim = { within: 0.1, polish: 0, changes: 60, work: 3e4 };
const FINE: Aim = { within: 0.02, polish: 60, changes: 150, work: 8e4 };
const TRIES = 12;
const ROUGH_SAMPLE: SampleSize = { games: 1500, rolls: 1e5 };
/** The share of the lesson that 9 games in 10 are meant to end within. */
const AIMED_FILL = 0.97;
/** Against a board with no jumps. More help than harm makes a game's length more even. */
const USUAL_SHARE = 0.9;
const SMALLEST_SIDE = 4;
/** A larger board is hard to read from the back of a class. */
const LARGEST_SQUARES = 144;

/** How many squares a board needs, to have all those that the rules and the questions name. */
export function squaresNeeded({ rules }: BoardAndRules, ownSquares: readonly number[]): number {
  const beforeLast = [...rules.miss, ...rules.bonus, ...(rules.ask === "jumps" ? ownSquares : [])];
  return Math.max(
    0,
    ...questionSquares(rules),
    ...ownSquares,
    ...beforeLast.map((square) => square + 1),
  );
}

/**
 * The longest board found that fits the lesson or, if none does, the shortest. Null if none can be
 * played, or solved quickly. The size is chosen first, and then the jumps for it.
 */
export function* fitLesson(
  setup: BoardAndRules,
  wish: LessonWish,
  random: Random,
): Trying<LessonBoard | null> {
  const { rules } = setup;
  const sizes = sizesFrom(squaresNeeded(setup, wish.ownSquares)).filter((size) =>
    isQuickToSolve(size, rules),
  );
  if (sizes.length === 0) return null;
  function* attempt(size: Size, share: number, aim: Aim): Trying<LessonBoard | null> {
    const board = draftBoard(setup, wish, size, share, aim, random);
    yield;
    const length = board && lessonLength({ board, rules }, wish, ROUGH_SAMPLE);
    return board && length && { board, length, flaws: findFlaws({ board, rules }) };
  }

  let [low, high] = [0, sizes.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const tried = yield* attempt(sizes[middle]!, USUAL_SHARE, ROUGH);
    if (tried && tried.length.nineInTen > wish.minutes) high = middle - 1;
    else low = middle;
  }

  let best: LessonBoard | null = null;
  for (let tries = 0, share = USUAL_SHARE; tries < TRIES; tries++) {
    const tried = yield* attempt(sizes[low]!, share, FINE);
    if (!tried) continue;
    const filled = tried.length.nineInTen / wish.minutes;
    share = Math.min(2, Math.max(0.15, share * Math.sqrt(AIMED_FILL / filled)));
    if (best && !isBetter(tried, best, wish.minutes)) continue;
    yield;
    // Measured as set-up will measure it.
    const length = lessonLength({ board: tried.board, rules }, wish);
    if (length && (!best || isBetter({ ...tried, length }, best, wish.minutes)))
      best = { ...tried, length };
  }
  return best;
}

/** Of those that fit, the best has the fewest flaws, and then usually lasts longest. */
function isBetter({ length, flaws }: LessonBoard, other: LessonBoard, minutes: number): boolean {
  if (other.length.nineInTen > minutes) return length.nineInTen < other.length.nineInTen;
  const longer = other.flaws.length - flaws.length || length.minutes - other.length.minutes;
  return length.nineInTen <= minutes && longer > 0;
}

/** Square boards and those a column wider, the smallest first. */
function sizesFrom(squares: number): Size[] {
  const sizes: Size[] = [];
  for (let side = SMALLEST_SIDE; side <= SIDE_LIMITS.max; side++) {
    sizes.push({ columns: side, rows: side - 1 }, { columns: side, rows: side });
  }
  return sizes
    .filter((size) => lastSquare(size) >= squares)
    .filter((size, index) => index === 0 || lastSquare(size) <= LARGEST_SQUARES);
}

/** A board on which a piece needs about this share of the rolls that it would with no jumps. */
function draftBoard(
  setup: BoardAndRules,
  { ownSquares }: LessonWish,
  size: Size,
  share: number,
  aim: Aim,
  random: Random,
): Board | null {
  const { rules } = setup;
  const squares = lastSquare(size);
  const count = Math.max(2, Math.floor(Math.min(0.7 * squares ** 0.65, squares / 5)));
  const snakes = Math.max(1, Math.floor(count * Math.min(0.5, share * 0.6)));
  const rolls = Math.max(1, share * (plainWalk(size, rules)?.meanRolls ?? squares));
  const draft = searchBoard(size, rules, { rolls, ladders: count - snakes, snakes }, aim, random);
  if (!draft) return null;
  return rules.ask === "jumps" ? withJumpsOf(setup.board, ownSquares, draft.board) : draft.board;
}

/** Where only jumps ask, a question's square is kept by keeping the jump that starts there. */
function withJumpsOf(old: Board, squares: readonly number[], board: Board): Board {
  const kept = [...old.jumps]
    .filter(([from]) => squares.includes(from))
    .map(([from, to]): Jump => [from, Math.min(to, lastSquare(board))]);
  const taken = new Set(kept.flat());
  const beside = new Set(kept.flatMap(([from]) => neighboursOf(from, board)));
  const others = [...board.jumps].filter(
    (jump) => !jump.some((end) => taken.has(end)) && !beside.has(jump[0]),
  );
  return { ...board, jumps: new Map([...others, ...kept]) };
}
