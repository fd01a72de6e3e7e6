import type { SheetTokens, Token } from "../tokens";
import { Findings, undecodedFault } from "../problem";
import { mayHaveSpokenOfJumps } from "../vocabulary";
import { cellsOf, type Block } from "./block";
import { findNamedBlocks, type NamedBlock } from "./named";
import { findJumpRows } from "./rows";
import { guessBlocks } from "./unnamed";

const MOST_CELLS_NAMED = 5;

/** Blocks under known headers come first. The numbers that they leave over may form others. */
export function findBlocks(sheet: SheetTokens, findings: Findings): Block[] {
  const named = findNamedBlocks(sheet);
  const rest = sheet.without(new Set(named.flatMap((block) => allCellsOf(sheet, block))));
  const { blocks: guesses, unclear, extras } = guessBlocks(rest, named.length === 0);
  const blocks: Block[] = [...named];
  const dealtWith = [...extras];

  const doubt = (cells: readonly Token[], why: string): void => {
    const figures = cells.filter(({ isFigure }) => isFigure);
    const top = figures.filter(({ row }) => row === figures[0]?.row);
    const lost = top
      .flatMap(({ row, column }) => rest.at(row - 1, column) ?? [])
      .find(({ text }) => mayHaveSpokenOfJumps(text));
    if (lost) findings.error([lost.address], undecodedFault(lost.text));
    else if (named[0] && isSomethingElse(rest, figures, named[0])) return;
    else {
      findings.error(addresses(top), `${why} Write From and To above the columns that hold jumps.`);
    }
    dealtWith.push(cells);
  };

  for (const cells of extras) {
    findings.note(addresses(cells.slice(0, 1)), "This column is taken as row numbers or lengths.");
  }
  for (const cells of unclear) {
    doubt(cells, "It is not clear which two of these numbers are the ends of a jump.");
  }
  const spelling = ({ headers }: Block): string => headers?.map(({ text }) => text).join() ?? "";
  const areAlike = named.length === 0 && new Set(guesses.map(spelling)).size === 1;
  for (const guess of guesses) {
    const block = areAlike ? guess : vouchedFor(rest, guess, named);
    if (block) {
      blocks.push(block);
      dealtWith.push(cellsOf(rest, block));
    } else doubt(cellsOf(rest, guess), "These numbers may or may not be jumps.");
  }

  const unread = rest.without(new Set(dealtWith.flat())).figures;
  if (unread.length > 0 && blocks.length > 0) {
    const what = unread.length === 1 ? "This cell is" : `${unread.length} cells with numbers are`;
    findings.note(addresses(unread), `${what} outside the table, and not read.`);
  }
  return blocks;
}

function allCellsOf(sheet: SheetTokens, block: NamedBlock): Token[] {
  const extras = block.extras.flatMap((column) => sheet.between(column, block.top, block.bottom));
  return [...(block.headers ?? []), ...cellsOf(sheet, block), ...extras];
}

/** The guess as a block, if something on the sheet says that it holds jumps. */
function vouchedFor(sheet: SheetTokens, guess: Block, named: readonly Block[]): Block | null {
  // Sorting a table together with its headers leaves them under the numbers.
  const under = named.find(({ left, right }) => left === guess.left && right === guess.right);
  const block = under && !guess.headers ? { ...guess, headers: under.headers } : guess;
  const rows = findJumpRows(sheet, block, () => false, new Findings());
  const [first] = rows;
  if (!first || (block === guess && !first.caption?.isKind && first.types.length === 0))
    return null;
  // It keeps to its own rows, since a named block may lie above or below.
  return { ...block, top: first.row, bottom: (rows.at(-1) ?? first).row + 1 };
}

/**
 * Beside a table with known headers, numbers among the words above it are part of its title, and
 * numbers under headers that do not speak of jumps are someone's scores or sums.
 */
function isSomethingElse(sheet: SheetTokens, figures: readonly Token[], table: Block): boolean {
  const isInTitle = ({ row }: Token): boolean =>
    row < table.top - 1 && !!sheet.rows.get(row)?.some(({ isFigure }) => !isFigure);
  const headers = figures
    .flatMap(({ row, column }) => sheet.at(row - 1, column) ?? [])
    .filter(({ isFigure }) => !isFigure);
  const isHeadedOtherwise = headers.length > 0 && !headers.some(({ end, kind }) => end ?? kind);
  return isHeadedOtherwise || figures.every(isInTitle);
}

function addresses(tokens: readonly Token[]): string[] {
  return tokens.slice(0, MOST_CELLS_NAMED).map(({ address }) => address);
}
