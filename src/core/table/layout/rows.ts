import type { SheetTokens, Token } from "../tokens";
import { quote, type Findings } from "../problem";
import { cellsOf, type Block } from "./block";

/** A row of a block that is meant as a jump, with what the cells around it call it. */
export interface JumpRow {
  readonly row: number;
  /** Cells of its own row that say "ladder" or "snake". */
  readonly types: readonly Token[];
  /** The nearest caption or header above it that names a kind. */
  readonly caption: Token | undefined;
}

/** How many rows above its first jump a caption may stand. */
export const CAPTION_REACH = 4;

/** `isTaken` tells whether a column holds the squares of any block. */
export function findJumpRows(
  sheet: SheetTokens,
  block: Block,
  isTaken: (column: number) => boolean,
  findings: Findings,
): JumpRow[] {
  const cells = cellsOf(sheet, block);
  const rows = [...new Set(cells.map(({ row }) => row))].sort((a, b) => a - b);
  const figureRows = new Set(cells.filter(({ isFigure }) => isFigure).map(({ row }) => row));
  const isPair = (row: number): boolean =>
    [block.left, block.right].every((column) => sheet.at(row, column)?.isFigure);
  const lastPairRow = rows.findLast(isPair) ?? Infinity;
  const jumpRows: JumpRow[] = [];

  /** Words where squares belong are an error, unless their place or their form shows a remark. */
  const isRemark = ({ row, column, text }: Token, isAlone: boolean): boolean => {
    const follows = jumpRows.at(-1)?.row === row - 1;
    if (figureRows.has(row)) return text.endsWith(":") && column === block.left && !follows;
    if (!isAlone) return !follows && row > lastPairRow;
    return /[ :]/.test(text) || !follows || !figureRows.has(row + 1);
  };

  for (const row of rows) {
    const ends = [block.left, block.right].flatMap((column) => sheet.at(row, column) ?? []);
    const word = ends.find(({ isFigure }) => !isFigure);
    const total = totalLabel(sheet, block, row, isTaken);
    if (!figureRows.has(row) && isHeading(ends, block)) continue;

    if (total) {
      findings.note([total.address], `${quote(total.text)} is taken as a total, not as a jump.`);
    } else if (word && isRemark(word, ends.length === 1)) {
      const isTitle = jumpRows.length === 0 && !block.headers && !figureRows.has(row);
      if (isTitle) continue;
      findings.note([word.address], `${quote(word.text)} is taken as a remark, not as a jump.`);
    } else {
      const caption = captionAbove(sheet, block, row, isTaken) ?? jumpRows.at(-1)?.caption;
      jumpRows.push({ row, types: typesBeside(sheet, block, row), caption });
    }
  }
  return jumpRows;
}

/** A caption, the headers once more, or a line of units such as "(square)". */
function isHeading(words: readonly Token[], { headers }: Block): boolean {
  const repeats = (word: Token, side: number): boolean =>
    word.text.toLowerCase() === headers?.[side]?.text.toLowerCase();
  return (
    words.some(({ isKind }) => isKind) ||
    words.every(
      (word, side) => repeats(word, side) || /^[([].*[)\]]$|^[-–—=_:| ]+$/.test(word.text),
    )
  );
}

function totalLabel(
  sheet: SheetTokens,
  { left }: Block,
  row: number,
  isTaken: (column: number) => boolean,
): Token | undefined {
  const labels = [left, ...freeColumnsBefore(left, isTaken)].map((column) => sheet.at(row, column));
  return labels.find((label) => label?.isTotal);
}

/** The columns in which a block's labels may stand. */
function freeColumnsBefore(left: number, isTaken: (column: number) => boolean): number[] {
  if (isTaken(left - 1)) return [];
  return isTaken(left - 2) ? [left - 1] : [left - 1, left - 2];
}

function typesBeside(sheet: SheetTokens, { left, right }: Block, row: number): Token[] {
  const beside = [
    ...sheet.touching({ row, column: left }, -1, 2),
    ...sheet.touching({ row, column: left }, 1, Math.min(2, right - left - 1)),
    ...sheet.touching({ row, column: right }, 1, 2),
  ];
  return beside.filter(({ isKind }) => isKind);
}

function captionAbove(
  sheet: SheetTokens,
  { left, right }: Block,
  below: number,
  isTaken: (column: number) => boolean,
): Token | undefined {
  const columns = [left, right, left + 1, ...freeColumnsBefore(left, isTaken)];
  for (let row = below - 1; row >= below - CAPTION_REACH; row--) {
    if (sheet.at(row, left)?.isFigure || sheet.at(row, right)?.isFigure) break;
    // A kind that stands by another block's number is that row's type.
    const isCaption = ({ column, kind }: Token): boolean =>
      !!kind && (column >= left || !sheet.at(row, column - 1)?.isFigure);
    const caption = columns.flatMap((column) => sheet.at(row, column) ?? []).find(isCaption);
    if (caption) return caption;
  }
  return undefined;
}
