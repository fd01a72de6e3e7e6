import { lastSquare } from "./board";
import { outcomes } from "./dice";
import { HIT_SQUARE, movePiece } from "./move";
import type { Course } from "./setup";

/**
 * Squares where a piece can come to rest and never finish, in ascending order.
 * `starts` are the squares that pieces set out from: by default, those of a new game.
 */
export function findTraps(
  course: Course,
  starts: readonly number[] = [course.rules.start],
): number[] {
  const last = lastSquare(course.board);
  const throws = outcomes(course.rules);
  const cameFrom = new Map<number, number[]>();

  // A Set visits what is added while it is being walked, which makes both loops searches.
  const reached = new Set(course.rules.hit ? [...starts, HIT_SQUARE] : starts);
  for (const square of reached) {
    if (square === last) continue;
    for (const { faces } of throws) {
      const { to } = movePiece(course, square, faces);
      reached.add(to);
      const sources = cameFrom.get(to);
      if (sources) sources.push(square);
      else cameFrom.set(to, [square]);
    }
  }

  const canFinish = new Set([last]);
  for (const square of canFinish) cameFrom.get(square)?.forEach((from) => canFinish.add(from));

  return [...reached].filter((square) => !canFinish.has(square)).sort((a, b) => a - b);
}
