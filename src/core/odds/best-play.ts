import { lastSquare } from "../game/board";
import { sum, type Throw } from "../game/dice";
import { movePiece, type Move } from "../game/move";
import { everySquare, type PieceState, type Standing } from "../game/piece-state";
import { answerChances, standingAfter } from "../game/reach";
import type { Course } from "../game/setup";
import type { Chain } from "./chain";
import { buildChain, EQUAL_TURNS, trapRisks, turnsLeftIn } from "./picks";

export interface PickValue {
  readonly face: number;
  /** The mean turns to finish after this pick, this turn included. Infinity if it may be trapped. */
  readonly turns: number;
}

interface Valued {
  readonly chain: Chain;
  readonly turnsLeft: Float64Array;
}

const known = new WeakMap<Course, BestPlay>();

/** The board is solved at the first question, and kept for as long as the course is. */
export function bestPlay(course: Course): BestPlay {
  if (!known.has(course)) known.set(course, new BestPlay(course));
  return known.get(course)!;
}

/** The picks that finish in the fewest turns on average, for one piece that is never hit. */
export class BestPlay {
  private valued: Valued | null = null;
  private readonly starts: Standing[];

  constructor(private readonly course: Course) {
    this.starts = everySquare(course.rules, lastSquare(course.board));
  }

  /** The best face. Of equals it is the higher, and where both risk a trap, the safer. */
  face(piece: PieceState, faces: Throw): number {
    const [high, low] = [Math.max(...faces), Math.min(...faces)];
    if (high === low || this.course.rules.moveBy !== "either") return high;
    const { throws, picks, options, stateOf } = this.covering([piece]).chain;
    const index = throws.findIndex((each) => each.faces.includes(high) && each.faces.includes(low));
    const option = index < 0 ? undefined : picks?.[stateOf(piece) * throws.length + index];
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
    const { course } = this;
    const chances = answerChances(course.rules);
    const moves = chances.map((_, answer) => movePiece(course, piece, faces, face, answer === 0));
    const { chain, turnsLeft } = this.covering(moves.map(standingAfter));
    const turnsOf = (move: Move): number =>
      Number(!move.again) + turnsLeft[chain.stateOf(standingAfter(move))]!;
    return sum(moves.map((move, answer) => chances[answer]! * turnsOf(move)));
  }

  /** Play accepts throws and answers that have no chance, which can lead to a new state. */
  private covering(pieces: readonly Standing[]): Valued {
    const { valued } = this;
    if (valued && pieces.every((piece) => valued.chain.stateOf(piece) >= 0)) return valued;
    this.starts.push(...pieces);
    const chain = buildChain(this.course, this.starts);
    return (this.valued = { chain, turnsLeft: turnsLeftIn(chain, trapRisks(chain)) });
  }
}
