import { computed, signal } from "@preact/signals";
import { ClassroomBook, type Shown } from "../../excel/classroom/classroom-book";
import type { Setup } from "../../core/game/setup";
import type { Pane } from "../app/pane";
import { Experiment } from "./experiment";
import { LiveFigures } from "./live-figures";

export interface Guess {
  readonly setup: Setup;
  readonly rolls: number;
}

const classrooms = new WeakMap<Pane, Classroom>();

/** What the classroom remembers while the pane is open, also while its screen is not. */
export class Classroom {
  readonly figures: LiveFigures;
  readonly experiment = new Experiment();
  readonly book: ClassroomBook;

  readonly predictsFirst = signal(false);
  readonly guess = signal<Guess | null>(null);
  /** Each new board needs a new guess. */
  readonly isHidden = computed(
    () => this.predictsFirst.value && this.guess.value?.setup !== this.figures.setup.value,
  );

  private constructor(readonly pane: Pane) {
    this.figures = new LiveFigures(pane);
    this.book = new ClassroomBook(pane.queue, pane.sheets);
  }

  static of(pane: Pane): Classroom {
    const classroom = classrooms.get(pane) ?? new Classroom(pane);
    classrooms.set(pane, classroom);
    return classroom;
  }

  /** Writes a sheet, and says where it is or what went wrong. */
  async write(work: (book: ClassroomBook) => Promise<Shown>, more: string = ""): Promise<void> {
    const shown = await this.pane.attempt(() => work(this.book));
    if (!shown) return;
    const moved = shown.displaced
      ? "Your own cells were in the way of a table, so it has moved to the right."
      : "";
    this.pane.notify(
      [`The sheet “${shown.name}” is ready.`, moved, more].filter(Boolean).join(" "),
    );
  }
}
