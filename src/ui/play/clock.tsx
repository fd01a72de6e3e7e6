import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState, useLayoutEffect } from "preact/hooks";
import { clockTime, secondsLeftAt, type Clock } from "../../core/game/clock";
import { say } from "../../core/text/say";
import "./clock.css";
import { pause, pauseClock, runClock } from "../../session/lesson-clock";
import type { Uses } from "../shell/parts";
import { Button } from "../controls/parts";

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

/** The clock of a game that has one. It runs only while this is on the screen. */
export function LessonClock({ session }: Uses<"session">): JSX.Element | null {
  useLayoutEffect(() => runClock(session), [session]);
  const clock = session.running.value?.clock;
  if (!clock || session.phase.value === "over") return null;
  return (
    <ClockFace clock={clock}>
      <Button
        kind="quiet"
        icon={clock.isPaused ? "play" : "pause"}
        label={say(clock.isPaused ? "startClock" : "pauseClock")}
        onPress={() => (clock.isPaused ? pause(session, false) : pauseClock(session, true))}
      />
    </ClockFace>
  );
}
