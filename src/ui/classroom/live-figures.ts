import { computed, effect, signal, untracked } from "@preact/signals";
import type { Setup } from "../../core/game/setup";
import type { Figures } from "../../core/sheets/figures";
import { setupToAnalyse } from "../../session/edit-document";
import type { Uses } from "../shell/parts";
import { Calculator } from "../maths/calculator";

export interface Odds extends Figures {
  readonly setup: Setup;
  /** The mean before the last edit. */
  readonly meanBefore: number | null;
}

/** The exact figures of the document's board. */
export class LiveFigures {
  readonly players = signal(2);
  readonly setup = computed(() => setupToAnalyse(this.parts.doc));
  /** They stay while the next are worked out, so that the screen does not flicker. */
  readonly latest = signal<Odds | null>(null);
  readonly current = computed(() => {
    const odds = this.latest.value;
    return odds?.setup === this.setup.value ? odds : null;
  });
  /** Whether the user has stopped the work on the current figures. */
  readonly isStopped = signal(false);
  /** Why there are no current figures, if so. */
  readonly obstacle = computed(() => {
    if (this.current.value) return false;
    if (this.isStopped.value) return "The figures were stopped.";
    return this.setup.value ? "Working it out…" : "Fix the sheet first.";
  });
  private readonly calculator = new Calculator();
  private inHand: Setup | null = null;
  private givenUp: Setup | null = null;
  readonly progress = this.calculator.progress;

  constructor(private readonly parts: Uses<"doc" | "notice">) {}

  /** Follows the board until the function that it returns is called. */
  follow(): () => void {
    const dispose = effect(() => this.start());
    return () => {
      dispose();
      this.calculator.stop();
    };
  }

  start(): void {
    const [setup, players] = [this.setup.value, this.players.value];
    untracked(() => {
      this.interrupt();
      this.inHand = setup;
      this.isStopped.value = false;
      if (setup) void this.parts.notice.attempt(() => this.work(setup, players));
    });
  }

  /** The last figures go too, since they are for another game. */
  stop(): void {
    this.interrupt();
    this.isStopped.value = true;
    this.latest.value = null;
  }

  private interrupt(): void {
    if (this.progress.value) this.givenUp = this.inHand;
    this.calculator.interrupt();
  }

  private async work(setup: Setup, players: number): Promise<void> {
    const previous = this.parts.doc.previous.value;
    // The new figures must not wait for a slow board that was given up.
    const before = previous === this.givenUp ? null : previous;
    const answers = await this.calculator.ask((maths) =>
      Promise.all([maths.figuresOf(setup, players), before && maths.meanOf(before)]),
    );
    if (answers) this.latest.value = { ...answers[0], setup, meanBefore: answers[1] };
  }
}
