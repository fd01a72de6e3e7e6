import { delay } from "es-toolkit";
import type { Beat } from "../core/scene/beats";
import type { Pose } from "../core/scene/pose";

export interface Animation {
  /** Stretches every beat: 1 is normal speed. */
  readonly pace: number;
  readonly stop: AbortSignal;
  onBeat(beat: Beat): void;
  show(pose: Pose): Promise<void>;
  /** How long the host has lately taken to show a frame, in milliseconds. */
  lag?(): number;
}

export const FRAME_MS = 33;
// Lost time is made up only this far, or a slow host would get a slide in a single frame.
const MOST_CATCH_UP_MS = 100;

/**
 * Frames follow the clock, and each waits for the one before. A frame shows the instant at which it
 * will be seen. So a slow host gets fewer frames within a beat, yet always the last of each.
 */
export async function animate(beats: readonly Beat[], animation: Animation): Promise<void> {
  let began = performance.now();
  for (const beat of beats) {
    const duration = beat.milliseconds * animation.pace;
    for (let progress = 0; progress < 1;) {
      if (animation.stop.aborted) return;
      if (progress === 0) animation.onBeat(beat);
      const frame = Math.max(FRAME_MS, animation.lag?.() ?? 0);
      const seenAt = performance.now() + frame - began;
      // One more frame would mostly fall after the beat's end.
      progress = seenAt + frame / 2 >= duration ? 1 : seenAt / duration;
      await Promise.all([animation.show(beat.poseAt(progress)), delay(FRAME_MS)]);
    }
    const now = performance.now();
    began = Math.min(now, Math.max(began + duration, now - MOST_CATCH_UP_MS));
  }
}
