import type { JSX } from "preact";
import { progressWords, type Progress } from "../../../core/odds/progress";
import { Button } from "../parts";

interface WorkingProps {
  readonly progress: Progress | null;
  readonly onStop: () => void;
}

/** How a slow calculation is going, and a way to stop it. */
export function Working({ progress, onStop }: WorkingProps): JSX.Element | null {
  if (!progress) return null;
  const { step, share } = progress;
  return (
    <div class="card stack">
      <p class="hint">{progressWords(progress)}</p>
      {/* A bar that has once had a value cannot go back to having none. */}
      <progress key={step} aria-label={step} value={share ?? undefined} />
      <Button onPress={onStop}>Stop</Button>
    </div>
  );
}
