import { lastSquare } from "../game/board";
import type { Course } from "../game/setup";
import { solveCourse, visitsFromStart } from "./solved";

/**
 * By square, how many rolls a piece makes from it in an average game; the last square counts once.
 * Null if the piece can be trapped.
 */
export function expectedVisits(course: Course): number[] | null {
  const solved = solveCourse(course);
  if (!solved) return null;
  const visits = visitsFromStart(solved).fill(1, -1);
  const bySquare = new Array<number>(lastSquare(course.board) + 1).fill(0);
  solved.chain.squares.forEach((square, state) => (bySquare[square]! += visits[state]!));
  return bySquare;
}
