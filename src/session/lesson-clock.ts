import { effect, untracked } from "@preact/signals";
import { secondsLeftAt, stoppedClock } from "../core/game/clock";
import type { Session } from "./session";

/** Runs the game's clock until the function that it gives is called. */
export function runClock(session: Session): () => void {
  const stops = [
    effect(() => {
      const running = session.running.value;
      if (running) setRunning(session, !running.game.over && !running.clock?.isPaused);
    }),
    // Stored as it runs out, or a reload would give back the time since the last move.
    effect(() => {
      const clock = session.running.value?.clock;
      if (!clock || clock.runningSince === null || clock.secondsLeft === 0) return;
      const runOut = (): void => session.setClock({ ...clock, secondsLeft: 0 });
      const timer = setTimeout(runOut, 1000 * secondsLeftAt(clock, Date.now()));
      return () => clearTimeout(timer);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    setRunning(session, false);
  };
}

export function isPaused({ isPaused, running }: Session): boolean {
  return isPaused.value || !!running.value?.clock?.isPaused;
}

/** Stops the clock, a countdown, and whoever rolls by themselves. */
export function pause(session: Session, isPaused: boolean): void {
  session.isPaused.value = isPaused;
  pauseClock(session, isPaused);
}

export function pauseClock(session: Session, isPaused: boolean): void {
  const clock = session.running.peek()?.clock;
  if (clock) session.setClock(stoppedClock(secondsLeftAt(clock, Date.now()), isPaused));
}

function setRunning(session: Session, shouldRun: boolean): void {
  const clock = session.running.peek()?.clock;
  if (!clock || shouldRun === (clock.runningSince !== null)) return;
  const now = Date.now();
  const secondsLeft = secondsLeftAt(clock, now);
  untracked(() =>
    session.setClock({ ...clock, secondsLeft, runningSince: shouldRun ? now : null }),
  );
}
