import { lastSquare } from "../game/board";
import type { Course } from "../game/setup";
import { solveCourse, visitsFromStart, type Solved } from "./solved";

/**
 * By square, how many rolls a piece makes from it in an average game; the last square counts once.
 * Null if the piece can be trapped.
 */
export function expectedVisits(
  course: Course,
  solved: Solved | null = solveCourse(course),
): number[] | null {
  if (!solved) return null;
  const visits = visitsFromStart(solved).fill(1, -1);
  const bySquare = new Array<number>(lastSquare(course.board) + 1).fill(0);
  solved.chain.pieces.forEach(({ square, waits }, state) => {
    if (!waits) bySquare[square]! += visits[state]!;
  });
  return bySquare;
}
