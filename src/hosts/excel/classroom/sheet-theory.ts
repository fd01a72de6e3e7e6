import { computed, effect, untracked } from "@preact/signals";
import { hideTheory, showTheory } from "./theory";
import type { Uses } from "../../../ui/shell/parts";
import { setupOnSheet } from "../../../ui/classroom/live-figures";
import { Prediction } from "../../../session/prediction";

const followed = new WeakSet<Prediction>();

/** From now on, our sheets of exact figures are hidden whenever the pane's figures are. */
export function followPrediction(parts: Uses<"preferences" | "table" | "queue" | "notice">): void {
  const prediction = Prediction.of(parts.preferences);
  if (followed.has(prediction)) return;
  followed.add(prediction);
  const isHidden = computed(() => prediction.hides(setupOnSheet(parts)));
  effect(() => {
    const job = isHidden.value ? hideTheory : showTheory;
    untracked(() => void parts.notice.attempt(() => parts.queue.run(job)));
  });
}
