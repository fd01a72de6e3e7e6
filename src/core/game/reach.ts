import { lastSquare } from "./board";
import { outcomes } from "./dice";
import { movePiece, SENT_BACK, type Move } from "./move";
import { keyOf, type PieceState } from "./piece-state";
import type { Course } from "./setup";

/**
 * Every state short of the finish that a piece can reach from `starts`, by its own throws or by
 * being hit. Each comes with its move for each of the dice's `outcomes`.
 */
export function* reachable(
  course: Course,
  starts: readonly PieceState[],
): Generator<[PieceState, Move[]]> {
  const last = lastSquare(course.board);
  const throws = outcomes(course.rules);
  // A Map visits what is added while it is being walked, which makes this loop a search.
  const reached = new Map<number, PieceState>();
  const reach = (piece: PieceState): unknown => reached.set(keyOf(piece), piece);
  starts.forEach(reach);
  for (const piece of reached.values()) {
    if (piece.square === last) continue;
    const moves = throws.map(({ faces }) => movePiece(course, piece, faces));
    for (const { after } of moves) reach(after);
    if (course.rules.hit) reach(SENT_BACK);
    yield [piece, moves];
  }
}
