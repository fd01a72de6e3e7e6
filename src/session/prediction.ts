import { computed, effect, signal, untracked } from "@preact/signals";
import { boardLabel } from "../core/sheets/board-label";
import type { Course } from "../core/game/setup";
import type { LivePreferences } from "./preferences";

export interface Guess {
  readonly course: Course;
  readonly rolls: number;
}

const predictions = new WeakMap<LivePreferences, Prediction>();

/** Predict first. The workbook keeps the choice; a guess lasts only while the pane is open. */
export class Prediction {
  readonly isOn = computed(() => this.preferences.current.value.predictFirst);
  readonly guess = signal<Guess | null>(null);

  private constructor(private readonly preferences: LivePreferences) {}

  static of(preferences: LivePreferences): Prediction {
    const known = predictions.get(preferences);
    if (known) return known;
    const prediction = new Prediction(preferences);
    predictions.set(preferences, prediction);
    effect(() => {
      if (!prediction.isOn.value) untracked(() => (prediction.guess.value = null));
    });
    return prediction;
  }

  /** Each board and set of rules needs a guess of its own. */
  hides(course: Course | null): boolean {
    const guess = this.guess.value;
    return this.isOn.value && !(course && guess && boardLabel(guess.course) === boardLabel(course));
  }
}
