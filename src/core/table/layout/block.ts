import type { SheetTokens, Token } from "../tokens";
import type { End } from "../vocabulary";

/** Two columns of squares, over a stretch of rows. */
export interface Block {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  /** The first row that is no longer the block's. */
  bottom: number;
  readonly headers: readonly [Token, Token] | null;
}

/** What a block's headers say about the way that its jumps go. */
export interface Sides {
  /**
   * "path": `first` is From. "height": it is the top, which is From only for a snake.
   * "body": it is the head.
   */
  readonly style: "path" | "height" | "body";
  readonly first: number;
  readonly second: number;
}

export function isHigh(end: End | undefined): boolean {
  return end === "top" || end === "head";
}

export function sidesOf({ left, right, headers }: Block): Sides {
  const ends = headers?.map(({ end }) => end) ?? [];
  const [onLeft, onRight] = ends;
  const sides = (style: Sides["style"], isSwapped: boolean): Sides =>
    isSwapped ? { style, first: right, second: left } : { style, first: left, second: right };
  if (!onLeft || !onRight || ends.includes("from") || ends.includes("to")) {
    return sides("path", onLeft !== onRight && (onLeft === "to" || onRight === "from"));
  }
  return sides(ends.includes("head") && ends.includes("tail") ? "body" : "height", isHigh(onRight));
}

export function cellsOf(sheet: SheetTokens, { left, right, top, bottom }: Block): Token[] {
  return [left, right].flatMap((column) => sheet.between(column, top, bottom));
}
