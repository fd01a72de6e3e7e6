import type { Token } from "../tokens";

/** A column of numbers whose header, if it has one, does not name an end of a jump. */
export interface Column {
  readonly index: number;
  readonly cells: readonly Token[];
  /** The words just above its first number. */
  readonly above: readonly Token[];
}

/** With fewer rows, a pattern in the numbers may well be chance. */
const CONVINCING_ROWS = 3;

export function hasExtraHeader({ above }: Column): boolean {
  const header = above.at(-1);
  return !!header?.isExtra && !header.end && !/square/i.test(header.text);
}

/** Leaves out row numbers and lengths, for as long as two columns remain. */
export function dropExtras(run: readonly Column[]): Column[] {
  let kept = [...run];
  const drop = (isExtra: (column: Column, at: number) => boolean): void => {
    const rest = kept.filter((column, at) => !isExtra(column, at));
    if (rest.length >= 2) kept = rest;
  };
  drop(hasExtraHeader);
  // Among ladders alone, From is a difference of the other two as well. A length is then
  // believed only in its usual place, which is last.
  drop((column, at) => isLength(column, kept[at - 2], kept[at - 1]));
  const isBetween = (at: number): boolean => isLength(kept[at], kept[at - 1], kept[at + 1]);
  const isBefore = (at: number): boolean => isLength(kept[at], kept[at + 1], kept[at + 2]);
  drop((_, at) => (isBetween(at) && !isBefore(at - 1)) || (isBefore(at) && !isBetween(at + 1)));
  drop((column) => kept.length > 2 && isCounter(column));
  return kept;
}

/** Whether touching columns are plainly several tables of two columns each. */
export function splitsIntoPairs(run: readonly Column[]): boolean {
  const pairs = run.flatMap((left, at) => {
    const right = run[at + 1];
    return at % 2 === 0 && right ? [{ left, right, steps: stepsOf(left, right) }] : [];
  });
  if (pairs.length * 2 !== run.length) return false;
  type Pair = (typeof pairs)[number];
  const variety = (of: (pair: Pair) => unknown): number => new Set(pairs.map(of)).size;
  const header = ({ above }: Column): string => above.at(-1)?.text.toLowerCase() ?? "";

  const haveCaptions = pairs.every(({ left, right }) =>
    [...left.above, ...right.above].some(({ kind }) => kind),
  );
  const repeatHeaders =
    run.every(header) && variety((pair) => header(pair.left) + header(pair.right)) === 1;
  const differInLength =
    pairs.every(({ left, right }) => left.cells.length === right.cells.length) &&
    variety(({ steps }) => steps.length) > 1;
  const goOneWayEach =
    pairs.every(
      ({ steps }) => steps.length >= CONVINCING_ROWS && new Set(steps.map(Math.sign)).size === 1,
    ) && variety(({ steps }) => Math.sign(steps[0] ?? 0)) > 1;
  return haveCaptions || repeatHeaders || differInLength || goOneWayEach;
}

function numbersByRow({ cells }: Column): Map<number, number> {
  return new Map(cells.map(({ row, number }) => [row, number ?? NaN]));
}

function stepsOf(left: Column, right: Column): number[] {
  const ends = numbersByRow(right);
  return left.cells.map(({ row, number }) => (ends.get(row) ?? NaN) - (number ?? NaN));
}

function isLength(column?: Column, one?: Column, other?: Column): boolean {
  if (!column || !one || !other || column.cells.length < 2) return false;
  const [starts, ends] = [numbersByRow(one), numbersByRow(other)];
  return column.cells.every(({ row, number = NaN }) => {
    const [start = NaN, end = NaN] = [starts.get(row), ends.get(row)];
    return start > 0 && end > 0 && Math.abs(number) === Math.abs(end - start);
  });
}

/** Counts up from 0 or 1, in any order, and perhaps again for a second list. */
function isCounter({ cells }: Column): boolean {
  const numbers = new Set(cells.map(({ number }) => number));
  const first = numbers.has(0) ? 0 : 1;
  return numbers.size >= 2 && [...numbers].every((_, step) => numbers.has(first + step));
}
