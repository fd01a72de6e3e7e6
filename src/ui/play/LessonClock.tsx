import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say } from "../../core/text/say";
import { pauseClock, runClock } from "../../session/lesson-clock";
import type { Uses } from "../shell/parts";
import { Button } from "../controls/parts";
import { ClockFace } from "./ClockFace";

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
        onPress={() => pauseClock(session, !clock.isPaused)}
      />
    </ClockFace>
  );
}
