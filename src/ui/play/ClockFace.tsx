import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clockTime, secondsLeftAt, type Clock } from "../../core/game/clock";
import { say } from "../../core/text/say";
import "./clock.css";

const TICK_MS = 250;

/** It ticks by itself. Its children stand beside the time, until that is up. */
export function ClockFace(props: {
  readonly clock: Clock;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { clock } = props;
  const leftNow = (): number => Math.ceil(secondsLeftAt(clock, Date.now()));
  const [, setLeft] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setLeft(leftNow()), TICK_MS);
    return () => clearInterval(ticking);
  }, [clock]);

  const left = leftNow();
  const state = left === 0 ? "lastRound" : clock.isPaused ? "clockPaused" : "timeLeft";
  return (
    <div class={left === 0 ? "lesson-clock up" : "lesson-clock"}>
      <p role="status">{say(state)}</p>
      {left > 0 && <b role="timer">{clockTime(left)}</b>}
      {left > 0 && props.children}
    </div>
  );
}
