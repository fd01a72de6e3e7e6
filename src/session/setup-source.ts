import type { ReadonlySignal } from "@preact/signals";
import type { Question } from "../core/quiz/question";
import type { Setup } from "../core/game/setup";

/** Where a new game gets its board and rules. */
export interface SetupSource {
  /** The latest set-up without problems. It stays the same object until it changes. */
  readonly lastGood: ReadonlySignal<Setup | null>;
  /** The latest usable questions. They stay the same list until they change. */
  readonly questions: ReadonlySignal<readonly Question[]>;
  /** Read afresh. Null while it has problems, which the source shows in its own way. */
  forNewGame(): Promise<Setup | null>;
}
