import { isLadder, lastSquare, OFF_BOARD, type Jump } from "./board";
import { shows, sum, type Throw } from "./dice";
import { pieceOn, type PieceState } from "./piece-state";
import { isOn, type Rules } from "./rules";
import type { BoardAndRules } from "./setup";

/** How a piece left its square, or why it did not. */
export type Advance =
  | "walked"
  | "entered"
  | "bounced"
  | "cannot-enter"
  | "overshot"
  | "answered-wrong"
  | "third-in-a-row";

/** What one throw does to one piece. */
export interface Move {
  readonly faces: Throw;
  /** The faces' total, or the face that was picked. */
  readonly count: number;
  readonly from: number;
  readonly advance: Advance;
  /** Where the count ended, before any jump. `from`, if the piece has not moved. */
  readonly landed: number;
  /** How its question was answered. Null if it brought none. */
  readonly right: boolean | null;
  readonly jumps: readonly Jump[];
  readonly to: number;
  /** The piece once it has come to rest on `to`. */
  readonly after: PieceState;
  readonly won: boolean;
  /** Whether other pieces on `to` are sent back. */
  readonly hits: boolean;
  readonly again: boolean;
  /** Whether the player's next turn is skipped. */
  readonly missesTurn: boolean;
}

export const HIT_SQUARE = 1;

const NO_JUMPS: readonly Jump[] = [];

/**
 * The rules of one roll. Play, exact odds and simulation all derive from this function. A `pick`
 * or an answer that the throw does not call for is ignored.
 */
export function movePiece(
  setup: BoardAndRules,
  piece: PieceState,
  faces: Throw,
  pick: number | null = null,
  isRight: boolean = true,
): Move {
  const { board, rules } = setup;
  const from = piece.square;
  const count = rules.moveBy === "either" ? (pick ?? Math.max(...faces)) : sum(faces);
  const showsAgain = shows(faces, rules.againOn);
  if (showsAgain && piece.run === 2) {
    return unmoved(faces, count, from, "third-in-a-row", squareAfterThird(rules, piece));
  }
  const [advance, landed] = countOut(setup, from, faces, count);
  if (advance === "cannot-enter" || advance === "overshot") {
    return unmoved(faces, count, from, advance, from);
  }

  const right = asksOn(setup, landed) ? isRight : null;
  if (right === false && rules.ask !== "jumps") {
    return unmoved(faces, count, from, "answered-wrong", from);
  }
  const jumps = jumpsFrom(setup, landed, rules.ask === "jumps" ? right : null);
  const to = jumps.at(-1)?.[1] ?? landed;
  const won = to === lastSquare(board);
  const hits = rules.hit && !won && to !== HIT_SQUARE;
  const missesTurn = rules.miss.includes(to);
  const again = !won && !missesTurn && (showsAgain || rules.bonus.includes(to));
  const after = again && showsAgain ? afterShowing(rules, piece, to) : pieceOn(to);
  return {
    faces,
    count,
    from,
    advance,
    landed,
    right,
    jumps,
    to,
    after,
    won,
    hits,
    again,
    missesTurn,
  };
}

function unmoved(faces: Throw, count: number, from: number, advance: Advance, to: number): Move {
  return {
    faces,
    count,
    from,
    advance,
    landed: from,
    right: advance === "answered-wrong" ? false : null,
    jumps: NO_JUMPS,
    to,
    after: pieceOn(to),
    won: false,
    hits: false,
    again: false,
    missesTurn: false,
  };
}

/** The faces to pick from, the higher first. None, unless the pick makes a difference. */
export function picksOf(setup: BoardAndRules, piece: PieceState, faces: Throw): number[] {
  if (setup.rules.moveBy !== "either") return [];
  const picks = [Math.max(...faces), Math.min(...faces)];
  const [high, low] = picks.map((pick) => movePiece(setup, piece, faces, pick));
  return high?.advance === low?.advance && high?.landed === low?.landed ? [] : picks;
}

/** What becomes of a piece that is hit, whatever its state. */
export const SENT_BACK = pieceOn(HIT_SQUARE);

function countOut(
  { board, rules }: BoardAndRules,
  from: number,
  faces: Throw,
  count: number,
): [Advance, number] {
  if (from === OFF_BOARD && isOn(rules.enterOn)) {
    return shows(faces, rules.enterOn) ? ["entered", 1] : ["cannot-enter", from];
  }
  const last = lastSquare(board);
  const target = from + count;
  if (target <= last) return ["walked", target];
  if (rules.overshoot === "win") return ["walked", last];
  return rules.overshoot === "bounce" ? ["bounced", 2 * last - target] : ["overshot", from];
}

/** Whether a count that ends on this square brings a question. */
export function asksOn({ board, rules: { ask } }: BoardAndRules, square: number): boolean {
  if (typeof ask !== "string") return ask.includes(square);
  return ask === "every" || (ask === "jumps" && board.jumps.has(square));
}

/** A right answer earns a ladder, and a wrong one a snake. */
function jumpsFrom(
  { board, rules }: BoardAndRules,
  square: number,
  right: boolean | null,
): readonly Jump[] {
  let next = board.jumps.get(square);
  if (next === undefined || (right !== null && right !== isLadder([square, next]))) return NO_JUMPS;
  const jumps: Jump[] = [];
  for (
    let from = square;
    next !== undefined;
    next = rules.chain ? board.jumps.get(from) : undefined
  ) {
    jumps.push([from, next]);
    from = next;
  }
  return jumps;
}

function afterShowing(
  { three }: Rules,
  { square, run, runFrom }: PieceState,
  to: number,
): PieceState {
  if (three === "none") return pieceOn(to);
  return { square: to, run: run + 1, runFrom: three === "back" && run === 0 ? square : runFrom };
}

function squareAfterThird({ three, start }: Rules, { square, runFrom }: PieceState): number {
  if (three === "start") return start;
  return three === "back" ? runFrom : square;
}

/** Each square that the piece steps on as the throw is counted out, in order. */
export function steppedSquares({ board }: BoardAndRules, move: Move): number[] {
  const turnsAt = move.advance === "bounced" ? lastSquare(board) : move.landed;
  const squares: number[] = [];
  for (let square = move.from + 1; square <= turnsAt; square++) squares.push(square);
  for (let square = turnsAt - 1; square >= move.landed; square--) squares.push(square);
  return squares;
}
