import { lastSquare, OFF_BOARD, type Jump } from "./board";
import { shows, sum, type Throw } from "./dice";
import type { PieceState } from "./piece-state";
import { isOn } from "./rules";
import type { Course } from "./setup";

/** How a piece left its square, or why it did not. */
export type Advance = "walked" | "entered" | "bounced" | "cannot-enter" | "overshot";

/** What one throw does to one piece. */
export interface Move {
  readonly faces: Throw;
  readonly from: number;
  readonly advance: Advance;
  /** Where the count ended, before any jump. */
  readonly landed: number;
  readonly jumps: readonly Jump[];
  readonly to: number;
  /** The piece once it has come to rest on `to`. */
  readonly after: PieceState;
  readonly won: boolean;
  /** Whether other pieces on `to` are sent back. */
  readonly hits: boolean;
  readonly again: boolean;
}

export const HIT_SQUARE = 1;

/** The rules of one roll. Play, exact odds and simulation all derive from this function. */
export function movePiece(course: Course, piece: PieceState, faces: Throw): Move {
  const { board, rules } = course;
  const from = piece.square;
  const [advance, landed] = count(course, from, faces);
  const moved = advance !== "cannot-enter" && advance !== "overshot";

  const jumps: Jump[] = [];
  let to = landed;
  let next = moved ? board.jumps.get(to) : undefined;
  while (next !== undefined) {
    jumps.push([to, next]);
    to = next;
    next = rules.chain ? board.jumps.get(to) : undefined;
  }

  const won = to === lastSquare(board);
  const hits = rules.hit && moved && !won && to !== HIT_SQUARE;
  const again = moved && !won && shows(faces, rules.againOn);
  return { faces, from, advance, landed, jumps, to, after: { square: to }, won, hits, again };
}

/** What becomes of a piece that is hit. */
export function sentBack(piece: PieceState): PieceState {
  return { ...piece, square: HIT_SQUARE };
}

function count({ board, rules }: Course, from: number, faces: Throw): [Advance, number] {
  if (from === OFF_BOARD && isOn(rules.enterOn)) {
    return shows(faces, rules.enterOn) ? ["entered", 1] : ["cannot-enter", from];
  }
  const last = lastSquare(board);
  const target = from + sum(faces);
  if (target <= last) return ["walked", target];
  if (rules.overshoot === "win") return ["walked", last];
  return rules.overshoot === "bounce" ? ["bounced", 2 * last - target] : ["overshot", from];
}

/** Each square that the piece steps on as the throw is counted out, in order. */
export function steppedSquares({ board }: Course, move: Move): number[] {
  const turnsAt = move.advance === "bounced" ? lastSquare(board) : move.landed;
  const squares: number[] = [];
  for (let square = move.from + 1; square <= turnsAt; square++) squares.push(square);
  for (let square = turnsAt - 1; square >= move.landed; square--) squares.push(square);
  return squares;
}
