import { cellAddress, cellText, type Cell, type PlacedCell, type CellPosition } from "./grid";
import { asShown, parseNumber } from "./numbers";
import { tidy } from "../text/tidy";
import { meaningOf, type Meaning } from "./vocabulary";

/** A cell that holds something, and what that seems to be. */
export interface Token extends CellPosition, Meaning {
  readonly address: string;
  readonly value: Cell;
  readonly text: string;
  readonly number?: number;
  /** A number, or what may have been meant as one. A figure is never a header or a remark. */
  readonly isFigure: boolean;
}

/** No heading or number is longer, so no more of a text is looked at. */
const LONGEST_TEXT = 600;

/** "1O", "4a", "lO" or "4-14": digits or their look-alikes, with hardly a letter. */
function isMistyped(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const digits = count(/\p{N}/gu);
  return digits > 0 ? count(/\p{L}/gu) <= Math.min(2, digits + 1) : /^[Il][IlOo]+$/.test(text);
}

type Content = Omit<Token, keyof CellPosition | "address" | "value">;

function contentOf(value: Cell): Content {
  const text = tidy(cellText(value).slice(0, LONGEST_TEXT));
  if (typeof value === "object") return { text, isFigure: true };
  const number = typeof value === "number" ? asShown(value) : parseNumber(text);
  if (number !== undefined) return { text, number, isFigure: true };
  const meaning = meaningOf(text);
  const isHeading = meaning.end ?? meaning.kind;
  return { text, ...meaning, isFigure: !isHeading && (!!meaning.isNumber || isMistyped(text)) };
}

function tokensOf(cells: readonly PlacedCell[]): Token[] {
  // A long table holds the same few values many times over.
  const contents = new Map<Cell, Content>();
  return cells.map(({ row, column, value }) => {
    const content = contents.get(value) ?? contentOf(value);
    contents.set(value, content);
    return { row, column, address: cellAddress(row, column), value, ...content };
  });
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function countAbove(column: readonly Token[], row: number): number {
  let [low, high] = [0, column.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((column[middle]?.row ?? row) < row) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The cells of a sheet that show anything, in reading order. Empty cells take no room or time. */
export class SheetTokens {
  readonly rows: ReadonlyMap<number, readonly Token[]>;
  readonly columns: ReadonlyMap<number, readonly Token[]>;
  readonly figures: readonly Token[];
  private readonly cells = new Map<number, Map<number, Token>>();

  static of(cells: readonly PlacedCell[]): SheetTokens {
    return new SheetTokens(tokensOf(cells).filter(({ text, isFigure }) => text !== "" || isFigure));
  }

  constructor(readonly tokens: readonly Token[]) {
    this.rows = groupBy(tokens, ({ row }) => row);
    this.columns = groupBy(tokens, ({ column }) => column);
    this.figures = tokens.filter(({ isFigure }) => isFigure);
    for (const [column, some] of this.columns) {
      this.cells.set(column, new Map(some.map((token) => [token.row, token])));
    }
  }

  at(row: number, column: number): Token | undefined {
    return this.cells.get(column)?.get(row);
  }

  /** The cells that follow one another to the left (−1) or right (1) of a spot, up to a gap. */
  touching({ row, column }: CellPosition, step: -1 | 1, most: number = 8): Token[] {
    const next = most > 0 && this.at(row, column + step);
    return next ? [next, ...this.touching(next, step, most - 1)] : [];
  }

  /** A column's cells from row `top` up to, but not with, row `bottom`. */
  between(column: number, top: number, bottom: number): Token[] {
    const tokens = this.columns.get(column) ?? [];
    return tokens.slice(countAbove(tokens, top), countAbove(tokens, bottom));
  }

  without(tokens: ReadonlySet<Token>): SheetTokens {
    return tokens.size === 0
      ? this
      : new SheetTokens(this.tokens.filter((token) => !tokens.has(token)));
  }
}
