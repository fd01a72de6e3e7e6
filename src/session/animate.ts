import type { Beat } from "../core/scene/beats";
import type { Pose } from "../core/scene/pose";
import { pause } from "./pause";

export interface Animation {
  /** Stretches every beat: 1 is normal speed. */
  readonly pace: number;
  readonly stop: AbortSignal;
  onBeat(beat: Beat): void;
  show(pose: Pose): Promise<void>;
}

export const FRAME_MS = 33;
// Lost time is made up only this far, or a slow host would get a slide in a single frame.
const MOST_CATCH_UP_MS = 100;

/**
 * Frames follow the clock, and each waits for the one before. So a slow host gets fewer frames
 * within a beat, yet always the last of each.
 */
export async function animate(beats: readonly Beat[], animation: Animation): Promise<void> {
  let began = performance.now();
  for (const beat of beats) {
    const duration = beat.milliseconds * animation.pace;
    for (let progress = 0; progress < 1;) {
      if (animation.stop.aborted) return;
      if (progress === 0) animation.onBeat(beat);
      progress = Math.min(1, Math.max(1, performance.now() + FRAME_MS - began) / duration);
      await Promise.all([animation.show(beat.poseAt(progress)), pause(FRAME_MS)]);
    }
    began = Math.max(began + duration, performance.now() - MOST_CATCH_UP_MS);
  }
}
