import type { Game } from "../game/game";
import type { Course } from "../game/setup";
import { WinChances, isEstimated } from "./win-chances";
import type { Distribution } from "./distribution";
import { isSolvedEndless } from "./endless";
import type { Effort } from "./estimate";
import { Lengths, TOLERANCE } from "./lengths";
import { solveCourse, type Solved } from "./solved";

export type Moment = Pick<Game, "positions" | "seat" | "places" | "over">;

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
  at({ positions, seat, places, over }: Moment): Chances | null {
    const seats = [...positions.keys()];
    if (over) {
      return { bySeat: seats.map((each) => Number(each === places.at(-1))), estimated: false };
    }
    const inTurn = [...seats.slice(seat), ...seats.slice(0, seat)];
    const racing = inTurn.filter((each) => !places.includes(each));
    const squares = racing.map((each) => positions[each]!);
    const prepared = this.covering(squares);
    if (!prepared) return null;
    const { solved, winChances } = prepared;
    if ((this.endless[racing.length] ??= isSolvedEndless(solved, racing.length))) return null;

    const chances = winChances.chances(squares.map((square) => solved.chain.stateOf[square]!));
    return {
      bySeat: seats.map((each) => chances[racing.indexOf(each)] ?? 0),
      estimated: isEstimated(this.course, racing.length),
    };
  }

  /** After a change of board, a piece may stand where no roll could have brought it. */
  private covering(squares: readonly number[]): Prepared | null {
    const chain = this.prepared?.solved.chain;
    if (!chain || squares.every((square) => chain.stateOf[square]! >= 0)) return this.prepared;
    const wider = prepare(this.course, [...chain.squares, ...squares]);
    this.prepared = wider ?? this.prepared;
    return wider;
  }
}

function prepare(course: Course, alsoFrom: readonly number[]): Prepared | null {
  const solved = solveCourse(course, alsoFrom);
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
