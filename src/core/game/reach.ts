import { lastSquare } from "./board";
import { optionsOf, type DiceOptions } from "./dice";
import { movePiece, SENT_BACK, type Move } from "./move";
import { keyOf, pieceOn, waiting, type ChainPiece } from "./piece-state";
import type { Rules } from "./rules";
import type { BoardAndRules } from "./setup";

// What an edge does besides moving the piece.
export const AGAIN = 1;
export const HITS = 2;
export const ASKED = 4;
/** It is a missed turn, and no throw. */
export const MISSED = 8;
export const MARK_BITS = 4;
const ALL_MARKS = AGAIN | HITS | ASKED | MISSED;

/**
 * `movePiece` and `SENT_BACK`, tabulated for every state that a piece can reach. State `size` is
 * the finish. Edge `state × width + option × answers + answer` is one way to play one throw.
 */
export interface MoveTable extends DiceOptions {
  readonly size: number;
  /**
   * States below this are the start of a fresh turn, by ascending square. The rest are passed
   * through on the way to one: each leads only to those, and to states above itself.
   */
  readonly resting: number;
  readonly width: number;
  /** The chance of a right answer and, if a wrong one can happen, of that. */
  readonly answers: readonly number[];
  /** In rounds, the chance that a turn is earned. The table is then that of no questions. */
  readonly rightInRound: number | null;
  /** State → the piece that it stands for, and that piece's square. */
  readonly pieces: readonly ChainPiece[];
  readonly squares: Int32Array;
  /** −1 if no piece gets into that state. */
  readonly stateOf: (piece: ChainPiece) => number;
  /** The state of the first of the starts. */
  readonly start: number;
  /** Edge → the state that it leads to, and its marks. */
  readonly targets: Int32Array;
  readonly marks: Uint8Array;
  /** Each mark that any edge has. */
  readonly anyMarks: number;
  /** State → the state of that piece once it has been hit. */
  readonly whenHit: Int32Array;
}

export function answerChances({ ask, right }: Rules): number[] {
  return ask === "never" || ask === "round" || right === 100
    ? [1]
    : [right / 100, (100 - right) / 100];
}

export function chainPieceAfter({ after, missesTurn }: Move): ChainPiece {
  return missesTurn ? waiting(after) : after;
}

export function sentBack({ waits }: ChainPiece): ChainPiece {
  return waits ? waiting(SENT_BACK) : SENT_BACK;
}

/** All that can follow from `starts`, by any throws, picks and answers, or by being hit. */
export function tabulateMoves(
  setup: BoardAndRules,
  starts: readonly ChainPiece[],
  afterMove: (move: Move, before: ChainPiece) => ChainPiece = chainPieceAfter,
): MoveTable {
  const last = lastSquare(setup.board);
  const dice = optionsOf(setup.rules);
  const answers = answerChances(setup.rules);
  const width = dice.options.length * answers.length;

  // States are numbered as they are found, with the finish first, and put in order afterwards.
  const found: ChainPiece[] = [pieceOn(last)];
  const numbers = new Map<number, number>();
  const numberOf = (piece: ChainPiece): number => {
    if (piece.square === last) return 0;
    const key = keyOf(piece);
    const known = numbers.get(key);
    if (known) return known;
    numbers.set(key, found.length);
    return found.push(piece) - 1;
  };
  starts.forEach(numberOf);

  let edges = new Int32Array((last + 1) * width);
  for (let number = 1, edge = width; number < found.length; number++) {
    const piece = found[number]!;
    if (edge === edges.length) edges = doubled(edges);
    if (setup.rules.hit) numberOf(sentBack(piece));
    if (piece.waits) {
      edges.fill((numberOf(pieceOn(piece.square)) << MARK_BITS) | MISSED, edge, (edge += width));
      continue;
    }
    for (const { faces, pick } of dice.options) {
      for (let answer = 0; answer < answers.length; answer++) {
        const move = movePiece(setup, piece, faces, pick, answer === 0);
        edges[edge++] = (numberOf(afterMove(move, piece)) << MARK_BITS) | marksOf(move);
      }
    }
  }

  const size = found.length - 1;
  const order = [...numbers.keys()].sort((a, b) => a - b).map((key) => numbers.get(key)!);
  const states = new Int32Array(size + 1).fill(size);
  order.forEach((number, state) => (states[number] = state));
  const pieces = [...order, 0].map((number) => found[number]!);
  const stateOf = (piece: ChainPiece): number =>
    piece.square === last ? size : (states[numbers.get(keyOf(piece)) ?? -1] ?? -1);

  const targets = new Int32Array(size * width);
  const marks = new Uint8Array(size * width);
  let anyMarks = 0;
  for (let state = 0, edge = 0; state < size; state++) {
    for (let from = order[state]! * width, end = from + width; from < end; from++, edge++) {
      targets[edge] = states[edges[from]! >> MARK_BITS]!;
      anyMarks |= marks[edge] = edges[from]! & ALL_MARKS;
    }
  }
  return {
    ...dice,
    size,
    resting: pieces.filter(({ run, waits }) => run === 0 && !waits).length - 1,
    width,
    answers,
    rightInRound: setup.rules.ask === "round" ? setup.rules.right / 100 : null,
    pieces,
    squares: new Int32Array(pieces.map(({ square }) => square)),
    stateOf,
    start: stateOf(starts[0] ?? found[0]!),
    targets,
    marks,
    anyMarks,
    whenHit: new Int32Array(setup.rules.hit ? pieces.map((each) => stateOf(sentBack(each))) : []),
  };
}

function marksOf({ again, hits, right }: Move): number {
  return (again ? AGAIN : 0) | (hits ? HITS : 0) | (right === null ? 0 : ASKED);
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(2 * numbers.length);
  longer.set(numbers);
  return longer;
}

/** The edges into each state as a linked list, in ascending order. −1 ends a list. */
export function edgesInto(
  { size, targets }: MoveTable,
  isWanted: (edge: number) => boolean,
): { first: Int32Array; next: Int32Array } {
  const first = new Int32Array(size + 1).fill(-1);
  const next = new Int32Array(targets.length);
  for (let edge = targets.length - 1; edge >= 0; edge--) {
    if (!isWanted(edge)) continue;
    next[edge] = first[targets[edge]!]!;
    first[targets[edge]!] = edge;
  }
  return { first, next };
}

/**
 * From each state, the fewest rolls to the finish, or Infinity. Given `chances`, it takes only the
 * edges that have one.
 */
export function fewestRolls(table: MoveTable, chances?: Float64Array): Float64Array {
  const { size, width, marks } = table;
  const { first, next } = edgesInto(table, (edge) => chances?.[edge] !== 0);
  const fewest = new Float64Array(size + 1).fill(Infinity, 0, size);
  for (let reached = [size], rolls = 0; reached.length > 0; rolls++) {
    const further: number[] = [];
    for (const state of reached) {
      for (let edge = first[state]!; edge >= 0; edge = next[edge]!) {
        const source = Math.floor(edge / width);
        if (fewest[source] !== Infinity) continue;
        const isFree = marks[edge] === MISSED;
        fewest[source] = isFree ? rolls : rolls + 1;
        (isFree ? reached : further).push(source);
      }
    }
    reached = further;
  }
  return fewest;
}
