import { history, type Game } from "./game";

/** A lesson's clock. Instants are in milliseconds, and come from outside. */
export interface Clock {
  /** What was left when it last started or stopped. */
  readonly secondsLeft: number;
  /** Null while it stands still. */
  readonly runningSince: number | null;
  /** Stopped by hand, so that it does not start again by itself. */
  readonly isPaused: boolean;
}

export function stoppedClock(secondsLeft: number, isPaused: boolean = false): Clock {
  return { secondsLeft, runningSince: null, isPaused };
}

export function secondsLeftAt({ secondsLeft, runningSince }: Clock, now: number): number {
  const gone = runningSince === null ? 0 : Math.max(0, now - runningSince) / 1000;
  return Math.max(0, secondsLeft - gone);
}

/** "12:05". */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Whether time is up, and going from `before` to `after` has ended a round. */
export function endsLastRound(clock: Clock, now: number, before: Game, after: Game): boolean {
  return secondsLeftAt(clock, now) === 0 && roundsPlayed(after) > roundsPlayed(before);
}

/** How many turns everyone who is still racing has had, with those that were missed. */
export function roundsPlayed(game: Game): number {
  const justMissed = history(game).flatMap((moment) => moment.justMissed);
  const had = game.turns.map(
    (turns, seat) => turns + justMissed.filter((at) => at === seat).length,
  );
  return Math.min(...had.filter((_, seat) => !game.places.includes(seat)));
}
