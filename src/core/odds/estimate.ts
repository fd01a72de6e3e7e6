import { sum } from "../game/dice";
import { RandomBits } from "./bits";
import { racePlayout } from "./rounds";
import { Deadlocks } from "./deadlock";
import { report } from "./progress";
import { meanAndSd, type Solved } from "./solved";

export interface Effort {
  /** It plays until every share's standard error is this small… */
  readonly error: number;
  /** …and at least this many rolls have been made. */
  readonly rolls: number;
}

const SEED = 2;
const GAMES_BETWEEN_LOOKS = 1000;
/** Once this many searches have found a way out, more are not worth their time. */
const FRUITLESS_SEARCHES = 20;

/**
 * Each piece's chance to win from these states, in their order of play, by seeded simulation.
 * A very long game is a wait for a rare run of luck, so it is cut short and shared out by the rate
 * at which each piece would finish.
 */
export function estimateChances(
  solved: Solved,
  starts: readonly number[],
  effort: Effort,
): number[] {
  const { chain, rollsLeft } = solved;
  const playout = racePlayout(chain, starts, new RandomBits(SEED));
  const limit = rollsBeforeSharing(solved);
  const deadlocks = new Deadlocks(chain);
  let fruitless = 0;
  const isDeadlocked = (): boolean => {
    // Whoever would hit can always answer wrong.
    if ((chain.rightInRound ?? 1) < 1) return false;
    const { states, seat } = playout;
    const position = [...states.subarray(seat), ...states.subarray(0, seat)];
    if (deadlocks.isKnown(position)) return true;
    if (fruitless < FRUITLESS_SEARCHES && deadlocks.search(position)) return true;
    fruitless++;
    return false;
  };

  const totals = starts.map(() => 0);
  const squares = starts.map(() => 0);
  const award = (piece: number, share: number): void => {
    totals[piece]! += share;
    squares[piece]! += share ** 2;
  };
  for (let games = 1, rolls = 0; ; games++) {
    rolls += playout.play(limit);
    if (playout.winner >= 0) {
      award(playout.winner, 1);
    } else if (!isDeadlocked()) {
      const rates = Array.from(playout.states, (state) => 1 / rollsLeft[state]!);
      rates.forEach((rate, piece) => award(piece, rate / sum(rates)));
    }
    if (games % GAMES_BETWEEN_LOOKS > 0) continue;
    const spreads = totals.map((total, piece) => squares[piece]! - total ** 2 / games);
    const precision = (effort.error * games) ** 2 / Math.max(0, ...spreads);
    if (precision >= 1 && rolls >= effort.rolls) return totals.map((total) => total / games);
    report("Playing games to see who wins", Math.min(precision, rolls / effort.rolls));
  }
}

/** An sd near the mean marks a game that is all waiting, for which sharing by rates is right. */
function rollsBeforeSharing(solved: Solved): number {
  const { mean, sd } = meanAndSd(solved, "rolls");
  return Math.abs(sd / mean - 1) < 0.1 ? 4_000 : 20_000;
}
