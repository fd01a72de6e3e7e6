import { keyOf, squaresOf, startingPiece, type PieceState } from "./piece-state";
import { reachable } from "./reach";
import type { Course } from "./setup";

/** The squares where a piece of a new game can come to rest and never finish, in ascending order. */
export function findTraps(course: Course): number[] {
  return squaresOf(trappedPieces(course));
}

/** The states that a piece can reach and never finish from, in a new game or from `starts`. */
export function trappedPieces(
  course: Course,
  starts: readonly PieceState[] = [startingPiece(course.rules)],
): PieceState[] {
  const pieces: PieceState[] = [];
  const canFinish = new Set<number>();
  const cameFrom = new Map<number, number[]>();
  for (const [piece, moves] of reachable(course, starts)) {
    pieces.push(piece);
    const key = keyOf(piece);
    for (const { after, won } of moves) {
      if (won) canFinish.add(key);
      const sources = cameFrom.get(keyOf(after));
      if (sources) sources.push(key);
      else cameFrom.set(keyOf(after), [key]);
    }
  }

  for (const key of canFinish) cameFrom.get(key)?.forEach((from) => canFinish.add(from));
  return pieces.filter((piece) => !canFinish.has(keyOf(piece)));
}
