import { sum } from "../game/dice";
import { RandomBits } from "./bits";
import { racePlayout } from "./rounds";
import { MAX_ROLLS_IN_GAME } from "./playout";
import { report } from "./progress";
import type { Solved } from "./solved";

/** A sample ends at this many games, or at this many rolls. */
export interface SampleSize {
  readonly games: number;
  readonly rolls: number;
}

interface Sampled {
  readonly mean: number;
  /** The least count that this share of the games stayed within. */
  readonly within: (share: number) => number;
}

const SEED = 3;
const FEWEST_GAMES = 200;
const ROLLS_BETWEEN_REPORTS = 1e6;

/** The lengths of whole games, played with a fixed seed. Null if one of them did not end. */
export function sampleRaces(
  { chain }: Solved,
  players: number,
  size: SampleSize,
): Record<"rolls" | "questions", Sampled> | null {
  const starts = new Array<number>(players).fill(chain.start);
  const playout = racePlayout(chain, starts, new RandomBits(SEED));
  const rolls: number[] = [];
  const questions: number[] = [];
  for (let total = 0, reported = 0, done = 0; done < 1;) {
    const length = playout.play(MAX_ROLLS_IN_GAME);
    if (playout.winner < 0) return null;
    const games = rolls.push(length);
    questions.push(playout.questions);
    total += length;
    done = Math.min(games / FEWEST_GAMES, Math.max(games / size.games, total / size.rolls));
    if (total - reported < ROLLS_BETWEEN_REPORTS) continue;
    report("Playing games to see how long they last", done);
    reported = total;
  }
  return { rolls: sampled(rolls), questions: sampled(questions) };
}

function sampled(counts: readonly number[]): Sampled {
  const sorted = new Int32Array(counts).sort();
  return {
    mean: sum(counts) / counts.length,
    within: (share) => sorted[Math.ceil(share * counts.length) - 1]!,
  };
}
