import { computed, effect, signal } from "@preact/signals";
import { boardLabel } from "../core/sheets/board-label";
import type { BoardAndRules } from "../core/game/setup";
import type { LivePreferences } from "./preferences";

export interface Guess {
  readonly setup: BoardAndRules;
  readonly rolls: number;
}

/** Predict first. The workbook keeps the choice; a guess lasts only while the pane is open. */
export class Prediction {
  readonly isOn = computed(() => this.preferences.current.value.predictFirst);
  readonly guess = signal<Guess | null>(null);

  constructor(private readonly preferences: LivePreferences) {
    effect(() => {
      if (!this.isOn.value) this.guess.value = null;
    });
  }

  /** Each board and set of rules needs a guess of its own. */
  hides(setup: BoardAndRules | null): boolean {
    const guess = this.guess.value;
    return this.isOn.value && !(setup && guess && boardLabel(guess.setup) === boardLabel(setup));
  }
}
