import fc from "fast-check";
import { SIDE_LIMITS, type Board, type Jump } from "../../src/core/game/board";
import { DEFAULT_RULES } from "../../src/core/game/rules";
import type { Setup, Theme } from "../../src/core/game/setup";

export function boardOf(columns: number, rows: number, jumps: Jump[]): Board {
  return { columns, rows, jumps: new Map(jumps) };
}

export function setupOf(board: Board, theme: Theme = "jungle"): Setup {
  return { board, theme, rules: DEFAULT_RULES, offset: 1 };
}

/** A jump from every square but the last, most of them long. */
export function fullBoard(side: number): Board {
  const last = side * side;
  const jumps = Array.from({ length: last - 1 }, (_, index): Jump => {
    const from = index + 1;
    return [from, ((from + ((from * 619) % (last - 1))) % last) + 1];
  });
  return boardOf(side, side, jumps);
}

const side = fc.integer(SIDE_LIMITS);

export const anyBoard = fc.tuple(side, side).chain(([columns, rows]) => {
  const last = columns * rows;
  const jump = fc
    .tuple(fc.integer({ min: 1, max: last - 1 }), fc.integer({ min: 1, max: last }))
    .filter(([from, to]) => from !== to);
  return fc
    .array(jump, { maxLength: 30, size: "max" })
    .map((jumps) => boardOf(columns, rows, jumps));
});
