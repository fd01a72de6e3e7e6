import type { SheetTokens, Token } from "../tokens";
import type { End } from "../vocabulary";
import { isHigh, type Block } from "./block";

/** A block under headers that we know, such as From and To. */
export interface NamedBlock extends Block {
  /** The other columns of its header row: a type, a row number, a length, a note. */
  readonly extras: readonly number[];
}

type Pair = readonly [Token, Token];

const PARTNERS: Record<End, End> = {
  from: "to",
  to: "from",
  bottom: "top",
  top: "bottom",
  head: "tail",
  tail: "head",
};

export function arePartners(one: Token | undefined, other: Token | undefined): boolean {
  return !!one?.end && PARTNERS[one.end] === other?.end;
}

/** As in "Head" and "To", or "Foot" and "Head". */
function areMixedEnds({ end: one }: Token, { end: other }: Token): boolean {
  const isPath = [one, other].some((end) => end === "from" || end === "to");
  return isPath ? one !== other : isHigh(one) !== isHigh(other);
}

/** Each block runs down from its headers, over any gaps, until other headers take its columns. */
export function findNamedBlocks(sheet: SheetTokens): NamedBlock[] {
  const lastFigureRow = new Map(sheet.figures.map(({ row, column }) => [column, row]));
  const owners = new Map<number, NamedBlock>();
  const blocks: NamedBlock[] = [];

  for (const [row, tokens] of sheet.rows) {
    // In a row of squares, "up to" and "from here" are notes, unless squares follow beneath.
    const hasFigures = tokens.some(({ isFigure }) => isFigure);
    const heads = ({ column }: Token): boolean => (lastFigureRow.get(column) ?? -1) > row;
    const pairs = pairUp(tokens).filter((pair) => !hasFigures || pair.some(heads));
    const paired = new Set(pairs.flat());

    for (const headers of pairs) {
      const [left, right] = headers;
      const others = [
        ...wordsBeside(sheet, left, -1),
        ...wordsBeside(sheet, left, 1),
        ...wordsBeside(sheet, right, -1),
        ...wordsBeside(sheet, right, 1),
      ].filter((token) => !paired.has(token));
      // A header that speaks of jumps is not passed over as an extra.
      const plain = others.filter(({ end, kind }) => !end && !kind);
      const extras = [...new Set(plain.map(({ column }) => column))];
      const block = { left: left.column, right: right.column, top: row + 1, bottom: Infinity };
      for (const column of [...headers, ...others].map((token) => token.column)) {
        const above = owners.get(column);
        if (above && above.top <= row) above.bottom = Math.min(above.bottom, row);
      }
      const named = { ...block, headers, extras };
      owners.set(named.left, named).set(named.right, named);
      blocks.push(named);
    }
  }
  return blocks;
}

function wordsBeside(sheet: SheetTokens, token: Token, step: -1 | 1): Token[] {
  const touching = sheet.touching(token, step);
  const stop = touching.findIndex(({ isFigure }) => isFigure);
  return stop < 0 ? touching : touching.slice(0, stop);
}

function pairUp(tokens: readonly Token[]): Pair[] {
  // Figures stay in the line, since no pair of headers has a number between them.
  const line = tokens.filter(({ end, isFigure }) => end ?? isFigure);
  const pairsBy = (match: (one: Token, other: Token) => boolean): Pair[] => {
    const pairs: Pair[] = [];
    line.forEach((other, index) => {
      const one = line[index - 1];
      const isFree = one?.end && other.end && pairs.at(-1)?.[1] !== one;
      if (isFree && match(one, other)) pairs.push([one, other]);
    });
    return pairs;
  };
  const [exact, mixed] = [pairsBy(arePartners), pairsBy(areMixedEnds)];
  return exact.length >= mixed.length ? exact : mixed;
}
