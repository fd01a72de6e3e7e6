import { lastSquare } from "../game/board";
import { sum, type Throw } from "../game/dice";
import { movePiece, type Move } from "../game/move";
import { everySquare, keyOf, type PieceState, type ChainPiece } from "../game/piece-state";
import { answerChances, chainPieceAfter } from "../game/reach";
import type { BoardAndRules } from "../game/setup";
import type { Chain } from "./chain";
import { buildChain, EQUAL_TURNS, trapRisks, turnsLeftIn } from "./picks";

export interface PickValue {
  readonly face: number;
  /** The mean turns to finish after this pick, this turn included. Infinity if it may be trapped. */
  readonly turns: number;
}

/** A board's best picks as plain data, which a worker can send. */
export interface PickTable extends Pick<Chain, "throws" | "options" | "picks"> {
  /** By the key of a piece. */
  readonly states: ReadonlyMap<number, number>;
  readonly turnsLeft: Float64Array;
}

/** For every state that play can reach from any square, or from `alsoFrom`. */
export function solvePicks(setup: BoardAndRules, alsoFrom: readonly ChainPiece[] = []): PickTable {
  const starts = [...everySquare(setup.rules, lastSquare(setup.board)), ...alsoFrom];
  const chain = buildChain(setup, starts);
  const { throws, options, picks, pieces } = chain;
  const states = new Map(pieces.map((piece, state) => [keyOf(piece), state]));
  return { throws, options, picks, states, turnsLeft: turnsLeftIn(chain, trapRisks(chain)) };
}

const known = new WeakMap<BoardAndRules, BestPlay>();

/** The board is solved at the first question, and kept for as long as the set-up is. */
export function bestPlay(setup: BoardAndRules): BestPlay {
  if (!known.has(setup)) known.set(setup, new BestPlay(setup));
  return known.get(setup)!;
}

/** The picks that finish in the fewest turns on average, for one piece that is never hit. */
export class BestPlay {
  /** Whoever has solved the set-up elsewhere can set this. */
  table: PickTable | null = null;
  private readonly met: ChainPiece[] = [];

  constructor(private readonly setup: BoardAndRules) {}

  /** The best face. Of equals it is the higher, and where both risk a trap, the safer. */
  face(piece: PieceState, faces: Throw): number {
    const [high, low] = [Math.max(...faces), Math.min(...faces)];
    if (high === low || this.setup.rules.moveBy !== "either") return high;
    const { throws, picks, options, states } = this.covering([piece]);
    const index = throws.findIndex((each) => each.faces.includes(high) && each.faces.includes(low));
    const option =
      index < 0 ? undefined : picks?.[states.get(keyOf(piece))! * throws.length + index];
    if (option !== undefined) return options[option]!.pick ?? high;
    // Real dice can show a face that has no weight.
    const turnsAfter = (face: number): number => this.turnsAfter(piece, faces, face);
    return turnsAfter(high) <= turnsAfter(low) + EQUAL_TURNS ? high : low;
  }

  /** Each different face with what it leaves to do, the best first. */
  picks(piece: PieceState, faces: Throw): PickValue[] {
    const ranked = new Set([this.face(piece, faces), ...faces]);
    return [...ranked].map((face) => ({ face, turns: this.turnsAfter(piece, faces, face) }));
  }

  private turnsAfter(piece: PieceState, faces: Throw, face: number): number {
    const { setup } = this;
    const chances = answerChances(setup.rules);
    const moves = chances.map((_, answer) => movePiece(setup, piece, faces, face, answer === 0));
    const { states, turnsLeft } = this.covering(moves.map(chainPieceAfter));
    const turnsOf = (move: Move): number =>
      Number(!move.again) + turnsLeft[states.get(keyOf(chainPieceAfter(move)))!]!;
    return sum(moves.map((move, answer) => chances[answer]! * turnsOf(move)));
  }

  /** Play accepts throws and answers that have no chance, which can lead to a new state. */
  private covering(pieces: readonly ChainPiece[]): PickTable {
    const { table } = this;
    if (table && pieces.every((piece) => table.states.has(keyOf(piece)))) return table;
    this.met.push(...pieces);
    return (this.table = solvePicks(this.setup, this.met));
  }
}
