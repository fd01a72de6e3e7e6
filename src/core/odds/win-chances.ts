import { lastSquare } from "../game/board";
import type { Course } from "../game/setup";
import type { Distribution } from "./distribution";
import { TwoPlayerHits } from "./two-player-hits";
import { estimateChances, type Effort } from "./estimate";
import { chancesWithoutHits } from "./without-hits";
import type { Solved } from "./solved";

/** Two players' chances under Hit are exact on boards of up to this many squares. */
const MOST_EXACT_SQUARES = 150;

export function isEstimated({ board, rules }: Course, pieces: number): boolean {
  return rules.hit && (pieces > 2 || (pieces === 2 && lastSquare(board) > MOST_EXACT_SQUARES));
}

/** Finds who is likely to finish first, by whichever method suits the rules. */
export class WinChances {
  private twoPlayers?: TwoPlayerHits;

  constructor(
    private readonly course: Course,
    private readonly solved: Solved,
    private readonly turnsFrom: (state: number) => Distribution,
    private readonly effort: Effort,
  ) {}

  /** The chances of pieces in these states, in their order of play. */
  chances(states: readonly number[]): number[] {
    const { course, solved } = this;
    if (states.length === 1) return [1];
    if (!course.rules.hit) return chancesWithoutHits(states.map(this.turnsFrom));
    if (isEstimated(course, states.length)) return estimateChances(solved, states, this.effort);
    this.twoPlayers ??= new TwoPlayerHits(solved.chain);
    return this.twoPlayers.chances(states[0]!, states[1]!);
  }
}
