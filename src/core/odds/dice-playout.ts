import { faceChances, sum, throwKeys, type Throw } from "../game/dice";
import { movePiece, type Move } from "../game/move";
import { MISSED } from "../game/reach";
import type { BoardAndRules } from "../game/setup";
import type { RandomBits } from "./bits";
import type { Chain } from "./chain";
import type { GamePlayout } from "./playout";
import { onePiecePlayout, type SoloPlayout } from "./solo";

/** How often something came up, beside its exact chance. */
export interface Frequency {
  readonly value: number;
  readonly count: number;
  readonly chance: number;
}

export interface DiceCounts {
  /** With two dice, each counts by itself. */
  readonly faces: readonly Frequency[];
  /** Null unless a piece moves by the total of two dice. */
  readonly totals: readonly Frequency[] | null;
}

/** The dice as they fell, and the answer that goes with them. */
interface DiceOutcome {
  readonly faces: Throw;
  /** Which of the chain's throws they are. */
  readonly thrown: number;
  readonly answer: number;
  readonly chance: number;
}

/** Of a longer game, only the end is kept to be shown. */
export const MOST_MOVES_KEPT = 200;

/**
 * One piece alone. It plays the very games that a simulation would, and also knows each die, where
 * the chain merges the throws that play alike.
 */
export class DicePlayout {
  /** In the order of the chain's outcomes. */
  private readonly diceOutcomes: readonly DiceOutcome[];
  readonly playout: SoloPlayout | GamePlayout;
  private finalCounts: Float64Array | null = null;

  constructor(
    private readonly setup: BoardAndRules,
    private readonly chain: Chain,
    bits: RandomBits,
  ) {
    this.diceOutcomes = diceOutcomesOf(setup, chain);
    this.playout = onePiecePlayout(chain, setup.rules, bits);
    this.countThrows();
  }

  /** Counts no later game's dice. */
  stopCounting(): void {
    this.finalCounts = this.playout.throwCounts();
    this.playout.stopCounting();
  }

  /** The last moves of the one game that `playOne` plays. */
  watch(playOne: () => void): Move[] {
    const { width, targets, marks, picks, throws, answers, pieces, options, start } = this.chain;
    const moves: Move[] = [];
    let state = start;
    const wasStopped = this.finalCounts !== null;
    if (wasStopped) this.countThrows();
    const outcomes = this.playout.throwsOf(playOne);
    if (wasStopped) this.playout.stopCounting();
    for (const outcome of outcomes) {
      if (marks[state * width] === MISSED) state = targets[state * width]!;
      const { faces, thrown, answer } = this.diceOutcomes[outcome]!;
      const option = picks === null ? thrown : picks[state * throws.length + thrown]!;
      moves.push(movePiece(this.setup, pieces[state]!, faces, options[option]!.pick, answer === 0));
      if (moves.length > MOST_MOVES_KEPT) moves.shift();
      state = targets[state * width + option * answers.length + answer]!;
    }
    return moves;
  }

  /** Over every game that was counted. */
  diceCounts(): DiceCounts {
    const { dieFaces, dice, moveBy } = this.setup.rules;
    const counts = this.finalCounts ?? this.playout.throwCounts();
    const frequency = (value: number, times: (faces: Throw) => number, of: number): Frequency => ({
      value,
      count: sum(this.diceOutcomes.map(({ faces }, outcome) => times(faces) * counts[outcome]!)),
      chance: sum(this.diceOutcomes.map(({ faces, chance }) => times(faces) * chance)) / of,
    });
    const faces = fromTo(1, dieFaces).map((face) =>
      frequency(face, (thrown) => thrown.filter((each) => each === face).length, dice),
    );
    if (dice === 1 || moveBy !== "total") return { faces, totals: null };
    const totals = fromTo(2, 2 * dieFaces).map((total) =>
      frequency(total, (thrown) => Number(sum(thrown) === total), 1),
    );
    return { faces, totals };
  }

  private countThrows(): void {
    this.playout.countThrows(this.diceOutcomes.map(({ chance }) => chance));
  }
}

function diceOutcomesOf({ rules }: BoardAndRules, { throws, answers }: Chain): DiceOutcome[] {
  const chances = faceChances(rules);
  const die = fromTo(1, rules.dieFaces).filter((face) => chances[face - 1]! > 0);
  const all = die.flatMap((first) =>
    rules.dice === 1 ? [[first]] : die.map((second) => [first, second]),
  );
  const keyOf = throwKeys(rules);
  return throws.flatMap((merged, thrown) =>
    answers.flatMap((ofAnswer, answer) =>
      all
        .filter((faces) => keyOf(faces) === keyOf(merged.faces))
        .map((faces) => ({
          faces,
          thrown,
          answer,
          chance: faces.reduce((chance, face) => chance * chances[face - 1]!, ofAnswer),
        })),
    ),
  );
}

function fromTo(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}
