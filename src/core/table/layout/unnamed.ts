import { groupBy, type SheetTokens, type Token } from "../tokens";
import type { Block } from "./block";
import { dropExtras, hasExtraHeader, splitsIntoPairs, type Column } from "./columns";

export interface GuessedBlocks {
  readonly blocks: Block[];
  /** For each stretch of columns that could be paired in several ways, its cells. */
  readonly unclear: Token[][];
  /** For each column of row numbers or lengths, its cells. */
  readonly extras: (readonly Token[])[];
}

/**
 * Finds blocks by their numbers, where there are no headers or none that we know.
 * `mayStandApart` lets two columns with empty ones between them be a block.
 */
export function guessBlocks(sheet: SheetTokens, mayStandApart: boolean): GuessedBlocks {
  const guess: GuessedBlocks = { blocks: [], unclear: [], extras: [] };
  const singles: Column[] = [];
  const add = (left?: Column, right?: Column): void => {
    if (left && right) guess.blocks.push(blockOf(sheet, left, right));
  };

  for (const run of touchingColumns(sheet)) {
    const kept = dropExtras(run);
    for (const column of run) if (!kept.includes(column)) guess.extras.push(column.cells);
    if (kept.length === 1) singles.push(...kept);
    else if (!kept.some(hasExtraHeader) && (kept.length === 2 || splitsIntoPairs(kept))) {
      for (let at = 0; at < kept.length; at += 2) add(kept[at], kept[at + 1]);
    } else guess.unclear.push(kept.flatMap(({ cells }) => cells));
  }
  if (mayStandApart && guess.blocks.length === 0 && singles.length === 2) add(...singles);
  return guess;
}

/** The columns of numbers, grouped so that no empty column lies within a group. */
function touchingColumns(sheet: SheetTokens): Column[][] {
  const pairRows = [...sheet.rows.values()].filter(
    (tokens) => tokens.filter(({ isFigure }) => isFigure).length >= 2,
  );
  const columns = [...groupBy(pairRows.flat(), ({ column }) => column)]
    .sort(([a], [b]) => a - b)
    .map(([index, cells]): Column => ({ index, cells, above: wordsAbove(sheet, cells[0]) }));

  // A column of dates is left out, unless it is all that could be the other end.
  const mostly = (test: (token: Token) => boolean): Column[] =>
    columns.filter(({ cells }) => cells.filter(test).length * 2 >= cells.length);
  const numeric = mostly(({ number }) => number !== undefined);
  const wanted = new Set(numeric.length >= 2 ? numeric : mostly(({ isFigure }) => isFigure));

  // Along columns that touch, the index and the place in the list rise together.
  const runs = groupBy([...columns.entries()], ([place, { index }]) => index - place);
  return [...runs.values()]
    .map((run) => run.map(([, column]) => column).filter((column) => wanted.has(column)))
    .filter((run) => run.length > 0);
}

function wordsAbove(sheet: SheetTokens, first: Token | undefined): Token[] {
  const above = first ? sheet.between(first.column, first.row - 3, first.row) : [];
  return above.filter(({ isFigure }) => !isFigure);
}

/** The last row of words above the numbers is the header. Without one, every row counts. */
function blockOf(sheet: SheetTokens, { index: left }: Column, { index: right }: Column): Block {
  let headers: Block["headers"] = null;
  for (const one of sheet.columns.get(left) ?? []) {
    const other = sheet.at(one.row, right);
    if (other && areHeaders(one, other)) headers = [one, other];
    else if (one.isFigure && other?.isFigure) break;
  }
  return { left, right, headers, top: headers ? headers[0].row + 1 : 0, bottom: Infinity };
}

/** "Column1" and "Column2" are headers; "square 4" and "square 14" are a mistyped jump. */
function areHeaders(one: Token, other: Token): boolean {
  if (/^\p{L}\D*1$/u.test(one.text) && other.text === one.text.replace("1", "2")) return true;
  return !one.isFigure && !other.isFigure && !(/\d/.test(one.text) && /\d/.test(other.text));
}
