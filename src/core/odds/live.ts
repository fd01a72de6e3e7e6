import { sum } from "../game/dice";
import { movePiece } from "../game/move";
import { startingPiece, waiting, type ChainPiece } from "../game/piece-state";
import { answerChances, sentBack, chainPieceAfter } from "../game/reach";
import type { BoardAndRules } from "../game/setup";
import { bestPlay } from "./best-play";
import { WinChances, isEstimated } from "./win-chances";
import type { Distribution } from "./distribution";
import { isSolvedEndless } from "./endless";
import type { Effort } from "./estimate";
import { Lengths, TOLERANCE } from "./lengths";
import { solveBoard, type Solved } from "./solved";
import { leadersOf, type Game, type OpenThrow } from "../game/game";

export interface Chances {
  /** Each seat's chance to finish next: to win, or after a win to take the next place. */
  readonly bySeat: readonly number[];
  readonly estimated: boolean;
}

/** The pieces that are still racing, in their order of play. */
type Racers = readonly { readonly seat: number; readonly piece: ChainPiece }[];

interface Prepared {
  readonly solved: Solved;
  readonly winChances: WinChances;
}

/** Quick enough for every roll, and within 0.01 nineteen times in twenty. */
const EFFORT: Effort = { error: 0.005, rolls: 0 };

/** Chances kept for later rolls: about 80 MB, which only a very slow game comes near. */
const MOST_KEPT = 10e6;

/** Everyone's chances at any moment of a game on one set-up. What it works out, it keeps. */
export class LiveChances {
  private prepared: Prepared | null;
  /** By the number of pieces. */
  private readonly endless: boolean[] = [];

  constructor(private readonly setup: BoardAndRules) {
    this.prepared = prepare(setup, []);
  }

  /** Null if a piece can be trapped, or the game is endless. */
  at(moment: Moment): Chances | null {
    const { pieces, seat, places, over, toMiss, pending, leaders } = moment;
    const seats = [...pieces.keys()];
    if (over) {
      const finishers = leaders.length > 0 ? leaders : places.slice(-1);
      const bySeat = seats.map((each) => Number(finishers.includes(each)) / finishers.length);
      return { bySeat, estimated: false };
    }
    const racers = [...seats.slice(seat), ...seats.slice(0, seat)]
      .filter((each) => !places.includes(each))
      .map((each) => ({
        seat: each,
        piece: toMiss.includes(each) ? waiting(pieces[each]!) : pieces[each]!,
      }));
    const solved = this.covering(racers.map(({ piece }) => piece))?.solved;
    if (!solved || (this.endless[racers.length] ??= isSolvedEndless(solved, racers.length))) {
      return null;
    }

    const answers = pending ? answerChances(this.setup.rules) : [1];
    const ways = answers.map((_, answer) =>
      pending ? this.afterThrow(racers, pending, answer === 0) : this.among(racers),
    );
    if (ways.includes(null)) return null;
    return {
      bySeat: seats.map((each) => sum(ways.map((way, n) => answers[n]! * (way?.get(each) ?? 0)))),
      estimated: isEstimated(this.setup, racers.length),
    };
  }

  /** Each seat's chance once an open throw is played, with the best pick if none is made yet. */
  private afterThrow(
    [mover, ...others]: Racers,
    { faces, pick }: NonNullable<Moment["pending"]>,
    isRight: boolean,
  ): Map<number, number> | null {
    const { setup } = this;
    const { seat, piece } = mover!;
    const face = pick ?? bestPlay(setup).face(piece, faces);
    const move = movePiece(setup, piece, faces, face, isRight);
    if (move.won) return new Map([[seat, 1]]);
    const moved = { seat, piece: chainPieceAfter(move) };
    const rest = others.map((other) =>
      move.hits && other.piece.square === move.to
        ? { ...other, piece: sentBack(other.piece) }
        : other,
    );
    return this.among(move.again ? [moved, ...rest] : [...rest, moved]);
  }

  private among(racers: Racers): Map<number, number> | null {
    const pieces = racers.map(({ piece }) => piece);
    const prepared = this.covering(pieces);
    if (!prepared) return null;
    const chances = prepared.winChances.from(pieces.map(prepared.solved.chain.stateOf));
    return new Map(racers.map(({ seat }, place) => [seat, chances[place]!]));
  }

  /** After a ruling or a change of board, a piece may stand where no roll could have brought it. */
  private covering(pieces: readonly ChainPiece[]): Prepared | null {
    const chain = this.prepared?.solved.chain;
    if (!chain || pieces.every((piece) => chain.stateOf(piece) >= 0)) return this.prepared;
    const wider = prepare(this.setup, [...chain.pieces, ...pieces]);
    this.prepared = wider ?? this.prepared;
    return wider;
  }
}

function prepare(setup: BoardAndRules, alsoFrom: readonly ChainPiece[]): Prepared | null {
  const solved = solveBoard(setup, [startingPiece(setup.rules), ...alsoFrom]);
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
  return { solved, winChances: new WinChances(setup, solved, turnsFrom, EFFORT) };
}

/** All of a game that its chances depend on, as plain data. */
export interface Moment extends Pick<Game, "pieces" | "seat" | "places" | "over" | "toMiss"> {
  readonly pending: Pick<OpenThrow, "faces" | "pick"> | null;
  readonly leaders: readonly number[];
}

/** Only these fields go to a worker: a game points at every moment before it. A round counts once it has ended. */
export function momentOf(game: Game): Moment {
  if (game.round?.toGo && game.before && !game.over) return momentOf(game.before);
  const { pieces, seat, places, over, toMiss, pending } = game;
  return { pieces, seat, places, over, toMiss, pending, leaders: leadersOf(game) };
}
