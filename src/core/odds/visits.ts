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
  return Array.from(solved.chain.stateOf, (state) => visits[state] ?? 0);
}
