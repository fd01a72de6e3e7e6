import { SIDE_LIMITS } from "../../game/board";
import type { SheetTokens, Token } from "../tokens";
import { speaksOfJumps } from "../vocabulary";
import type { Block } from "./block";
import type { ListedJump } from "./entries";

const HIGHEST_SQUARE = SIDE_LIMITS.max ** 2;

/** Words in cells that touch, with two numbers among them that could be a jump's squares. */
export interface WordedJump {
  /** The first of the cells with a number. */
  readonly token: Token;
  readonly text: string;
  /** It has an arrow, or a word such as "snake" or "to". */
  readonly isPlain: boolean;
}

/** Rows such as "snake 50 to 10", which the table passes over as captions or titles. */
export function findWordedJumps(
  sheet: SheetTokens,
  blocks: readonly Block[],
  entries: readonly ListedJump[],
): WordedJump[] {
  const headers = new Set(blocks.filter(hasTrueHeaders).flatMap(({ headers }) => headers ?? []));
  const read = new Set(entries.map(({ from, to }) => `${from.token?.number},${to.token?.number}`));
  const runs: Token[][] = [];
  for (const token of sheet.tokens) {
    if (token.isFigure || headers.has(token)) continue;
    const last = runs.at(-1)?.at(-1);
    if (last?.row === token.row && last.column === token.column - 1) runs.at(-1)?.push(token);
    else runs.push([token]);
  }
  return runs.flatMap((run) => {
    const numbered = run.filter(({ text }) => squaresIn(text).length > 0);
    const squares = new Set(numbered.flatMap(({ text }) => squaresIn(text)));
    const [token] = numbered;
    if (!token || squares.size < 2 || read.has([...squares].join())) return [];
    const isPlain = run.some(({ text }) => speaksOfJumps(text));
    return [{ token, text: numbered.map(({ text }) => text).join(" "), isPlain }];
  });
}

/** "Start 1" and "End 1" are headers; "from 4" and "to 14" are a jump. */
export function hasTrueHeaders({ headers }: Block): boolean {
  const [one, other] = headers?.map(({ text }) => squaresIn(text.replace(/\(.*\)/, ""))) ?? [];
  return !!one && !!other && new Set([...one, ...other]).size < 2;
}

function squaresIn(text: string): number[] {
  const numbers = text.match(/\b\d+\b/g)?.map(Number) ?? [];
  return numbers.filter((number) => number >= 1 && number <= HIGHEST_SQUARE);
}
