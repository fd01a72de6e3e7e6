// What makes a board of the right length dull all the same.
import { isLadder, lastSquare, type Board, type Size } from "../game/board";
import { fewestRolls } from "../game/reach";
import type { BoardAndRules } from "../game/setup";
import { say, sentences } from "../text/say";
import { solveBoard, type Solved } from "./solved";

export type Flaw = "shortcut" | "neighbours" | "bunched";

/** The shortest game is to be at least this share of the mean. */
export const LEAST_SHORTEST = 1 / 4;

export function findFlaws(setup: BoardAndRules): Flaw[] {
  const { board } = setup;
  const solved = solveBoard(setup);
  const starts = [...board.jumps.keys()];
  const flaws: (Flaw | false)[] = [
    !!solved && shortestOf(solved) < LEAST_SHORTEST * solved.meanRolls && "shortcut",
    starts.some((from) => neighboursOf(from, board).some((next) => board.jumps.has(next))) &&
      "neighbours",
    bunching(board) > 0 && "bunched",
  ];
  return flaws.filter((flaw) => flaw !== false);
}

export function tellFlaws(flaws: readonly Flaw[]): string {
  return sentences(...flaws.map((flaw) => say("boardFlaw", { flaw })));
}

export function shortestOf({ chain }: Solved): number {
  return fewestRolls(chain, chain.chances)[chain.start]!;
}

/** The squares that share a side with this one. */
export function neighboursOf(square: number, size: Size): number[] {
  const rowEnd = Math.ceil(square / size.columns) * size.columns;
  const above = 2 * rowEnd + 1 - square;
  return [square - 1, square + 1, above, above - 2 * size.columns].filter(
    (other) => other >= 1 && other <= lastSquare(size),
  );
}

export function isInFirstHalf(square: number, size: Size): boolean {
  return square <= lastSquare(size) / 2;
}

/** How many jumps would have to move, for each half of the board to start a quarter of each kind. */
export function bunching(board: Board): number {
  const lacking = (ladders: boolean): number => {
    const starts = [...board.jumps].filter((jump) => isLadder(jump) === ladders);
    const early = starts.filter(([from]) => isInFirstHalf(from, board)).length;
    const least = starts.length < 2 ? 0 : Math.max(1, Math.floor(starts.length / 4));
    return Math.max(0, least - Math.min(early, starts.length - early));
  };
  return lacking(true) + lacking(false);
}
