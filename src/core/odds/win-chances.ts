import { lastSquare } from "../game/board";
import { covers } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import type { Distribution } from "./distribution";
import { estimateChances, type Effort } from "./estimate";
import { chancesInRounds } from "./rounds";
import type { Solved } from "./solved";
import { TWO_PLAYER_RULES, TwoPlayerHits } from "./two-player-hits";
import { chancesWithoutHits, WITHOUT_HITS_RULES } from "./without-hits";

/** Two players' chances under Hit are exact on boards of up to this many squares. */
const MOST_EXACT_SQUARES = 150;

type WinMethod = "alone" | "without-hits" | "rounds" | "two-player-hits" | "estimate";

function methodFor({ board, rules }: BoardAndRules, pieces: number): WinMethod {
  if (pieces === 1) return "alone";
  if (rules.ask === "round") return covers(WITHOUT_HITS_RULES, rules) ? "rounds" : "estimate";
  if (covers(WITHOUT_HITS_RULES, rules)) return "without-hits";
  const isSmall = pieces === 2 && lastSquare(board) <= MOST_EXACT_SQUARES;
  return isSmall && covers(TWO_PLAYER_RULES, rules) ? "two-player-hits" : "estimate";
}

export function isEstimated(setup: BoardAndRules, pieces: number): boolean {
  return methodFor(setup, pieces) === "estimate";
}

/** Finds who is likely to finish first, by whichever method suits the rules. */
export class WinChances {
  private twoPlayers?: TwoPlayerHits;

  constructor(
    private readonly setup: BoardAndRules,
    private readonly solved: Solved,
    private readonly turnsFrom: (state: number) => Distribution,
    private readonly effort: Effort,
  ) {}

  /** The chances of pieces in these states, in their order of play. */
  from(states: readonly number[]): number[] {
    switch (methodFor(this.setup, states.length)) {
      case "alone":
        return [1];
      case "without-hits":
        return chancesWithoutHits(states.map(this.turnsFrom));
      case "rounds":
        return chancesInRounds(states.map(this.turnsFrom));
      case "two-player-hits":
        this.twoPlayers ??= new TwoPlayerHits(this.solved.chain);
        return this.twoPlayers.chances(states[0]!, states[1]!);
      case "estimate":
        return estimateChances(this.solved, states, this.effort);
    }
  }
}
