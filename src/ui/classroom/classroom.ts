import { computed, signal } from "@preact/signals";
import type { Entry } from "../../core/storage/pupils-links";
import { PACE } from "../../session/animator";
import type { Parts } from "../shell/parts";
import { Experiment } from "./experiment";
import { LiveFigures } from "./live-figures";

/** One for each session. */
const classrooms = new WeakMap<object, Classroom>();

/** What the classroom remembers while UpDown is open, also while its screen is not. */
export class Classroom<HostParts extends Parts = Parts> {
  readonly figures: LiveFigures;
  readonly experiment: Experiment;
  /** The class's boards, as they were given. */
  readonly compared = signal<{ pasted: string; files: readonly Entry[]; typedTarget?: string }>({
    pasted: "",
    files: [],
  });
  readonly isHidden = computed(() => this.parts.prediction.hides(this.figures.setup.value));

  private constructor(readonly parts: HostParts) {
    this.figures = new LiveFigures(parts);
    this.experiment = new Experiment({
      random: () => parts.device.random(),
      pace: () =>
        parts.device.prefersStillness() ? 0 : PACE[parts.preferences.current.peek().speed],
    });
  }

  static of<HostParts extends Parts>(parts: HostParts): Classroom<HostParts> {
    const classroom = classrooms.get(parts.session) ?? new Classroom(parts);
    classrooms.set(parts.session, classroom);
    return classroom as Classroom<HostParts>;
  }
}

export interface PageProps<HostParts extends Parts = Parts> {
  readonly classroom: Classroom<HostParts>;
}
