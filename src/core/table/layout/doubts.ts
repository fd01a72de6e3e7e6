import type { SheetTokens, Token } from "../tokens";
import { quote, isUndecoded, undecodedFault, type Findings } from "../problem";
import { mayHaveNamedKind } from "../vocabulary";
import { sidesOf, type Block } from "./block";
import { CAPTION_REACH, type JumpRow } from "./rows";

/** Reports text that did not decode, if it could turn a block's jumps round. */
export function checkDecoded(
  sheet: SheetTokens,
  block: Block,
  rows: readonly JumpRow[],
  findings: Findings,
): boolean {
  const lost = [...lostHeaders(block), ...lostKinds(sheet, block, rows)];
  const cells = [...new Set(lost.map(({ address }) => address))];
  if (lost[0]) findings.error(cells.slice(0, 2), undecodedFault(lost[0].text));
  return lost.length === 0;
}

/** A known From or To settles the direction, whatever the other header says. */
function lostHeaders({ headers }: Block): Token[] {
  if (!headers || headers.some(({ end }) => end === "from" || end === "to")) return [];
  return headers.filter(({ text, end }) => !end && isUndecoded(text));
}

/** Under Bottom and Top, a caption or a type says which way a jump goes. */
function lostKinds(sheet: SheetTokens, block: Block, rows: readonly JumpRow[]): Token[] {
  if (sidesOf(block).style !== "height") return [];
  return rows.flatMap(({ row, types, caption }, at) => {
    if (types.length > 0) return [];
    const top = Math.max(row - CAPTION_REACH, caption?.row ?? -1, rows[at - 1]?.row ?? -1);
    const near = [];
    for (let column = block.left - 2; column <= block.right + 2; column++) {
      const isOver = column <= block.right;
      if (isOver || !caption) near.push(...sheet.between(column, isOver ? top : row, row + 1));
    }
    return near.filter(({ text, kind }) => !kind && mayHaveNamedKind(text));
  });
}

/** Reports numbers such as +18 that may be moves, and gives the rows that have none. */
export function withoutMoves(
  sheet: SheetTokens,
  block: Block,
  rows: readonly JumpRow[],
  findings: Findings,
): readonly JumpRow[] {
  if (block.headers?.some(({ end }) => end === "to")) return rows;
  const moves = new Set<number>();
  [block.left, block.right].forEach((column, side) => {
    const header = block.headers?.[side] ?? sheet.at((rows[0]?.row ?? 0) - 1, column);
    const signed = rows.flatMap(({ row }) => sheet.at(row, column) ?? []).filter(isSigned);
    if (header?.end || !signed[0]) return;
    if (!header) {
      const { address, text, number = 0 } = signed[0];
      const message = `${quote(text)} is taken as square ${number}, not as a move.`;
      if (number > 0) findings.note([address], message);
      return;
    }
    for (const { row, address, text } of signed) {
      moves.add(row);
      findings.error(
        [address],
        `${quote(text)} under ${quote(header.text)} may be a move, not a square. Type the square where the jump ends, and head its column To.`,
      );
    }
  });
  return rows.filter(({ row }) => !moves.has(row));
}

function isSigned({ number, text }: Token): boolean {
  return number !== undefined && /^['="]*[+−-]/.test(text);
}
