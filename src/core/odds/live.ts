import type { Game } from "../game/game";
import { startingPiece, type PieceState } from "../game/piece-state";
import type { Course } from "../game/setup";
import { WinChances, isEstimated } from "./win-chances";
import type { Distribution } from "./distribution";
import { isSolvedEndless } from "./endless";
import type { Effort } from "./estimate";
import { Lengths, TOLERANCE } from "./lengths";
import { solveCourse, type Solved } from "./solved";

export type Moment = Pick<Game, "pieces" | "seat" | "places" | "over">;

export interface Chances {
  /** Each seat's chance to finish next: to win, or after a win to take the next place. */
  readonly bySeat: readonly number[];
  readonly estimated: boolean;
}

interface Prepared {
  readonly solved: Solved;
  readonly winChances: WinChances;
}

/** Quick enough for every roll, and within 0.01 nineteen times in twenty. */
const EFFORT: Effort = { error: 0.005, rolls: 0 };

/** Chances kept for later rolls: about 80 MB, which only a very slow game comes near. */
const MOST_KEPT = 10e6;

/** Everyone's chances at any moment of a game on one course. What it works out, it keeps. */
export class LiveChances {
  private prepared: Prepared | null;
  /** By the number of pieces. */
  private readonly endless: boolean[] = [];

  constructor(private readonly course: Course) {
    this.prepared = prepare(course, []);
  }

  /** Null if a piece can be trapped, or the game is endless. */
  at({ pieces, seat, places, over }: Moment): Chances | null {
    const seats = [...pieces.keys()];
    if (over) {
      return { bySeat: seats.map((each) => Number(each === places.at(-1))), estimated: false };
    }
    const inTurn = [...seats.slice(seat), ...seats.slice(0, seat)];
    const racing = inTurn.filter((each) => !places.includes(each));
    const inRace = racing.map((each) => pieces[each]!);
    const prepared = this.covering(inRace);
    if (!prepared) return null;
    const { solved, winChances } = prepared;
    if ((this.endless[racing.length] ??= isSolvedEndless(solved, racing.length))) return null;

    const chances = winChances.from(inRace.map(solved.chain.stateOf));
    return {
      bySeat: seats.map((each) => chances[racing.indexOf(each)] ?? 0),
      estimated: isEstimated(this.course, racing.length),
    };
  }

  /** After a change of board, a piece may stand where no roll could have brought it. */
  private covering(pieces: readonly PieceState[]): Prepared | null {
    const chain = this.prepared?.solved.chain;
    if (!chain || pieces.every((piece) => chain.stateOf(piece) >= 0)) return this.prepared;
    const wider = prepare(this.course, [...chain.pieces, ...pieces]);
    this.prepared = wider ?? this.prepared;
    return wider;
  }
}

function prepare(course: Course, alsoFrom: readonly PieceState[]): Prepared | null {
  const solved = solveCourse(course, [startingPiece(course.rules), ...alsoFrom]);
  if (!solved) return null;
  let lengths: Lengths | undefined;
  const known = new Map<number, Distribution>();
  const turnsFrom = (state: number): Distribution => {
    lengths ??= new Lengths(solved, "turns");
    const turns = known.get(state) ?? lengths.from(state, ({ left }) => left < TOLERANCE);
    if (known.size * turns.head.length > MOST_KEPT) known.clear();
    known.set(state, turns);
    return turns;
  };
  return { solved, winChances: new WinChances(course, solved, turnsFrom, EFFORT) };
}
