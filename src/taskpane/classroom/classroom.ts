import { computed, signal } from "@preact/signals";
import { ClassroomBook, type Shown } from "../../excel/classroom/classroom-book";
import type { Setup } from "../../core/game/setup";
import type { Uses } from "../app/pane";
import { Experiment } from "./experiment";
import { LiveFigures } from "./live-figures";
import type { PrepareParts } from "./prepare";

export interface Guess {
  readonly setup: Setup;
  readonly rolls: number;
}

export type ClassroomParts = PrepareParts &
  Uses<"navigation" | "notice" | "dialogs" | "device" | "table" | "queue">;

/** One for each pane, which its session stands for. */
const classrooms = new WeakMap<object, Classroom>();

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

  private constructor(readonly parts: ClassroomParts) {
    this.figures = new LiveFigures(parts);
    this.book = new ClassroomBook(parts.queue);
  }

  static of(parts: ClassroomParts): Classroom {
    const classroom = classrooms.get(parts.session) ?? new Classroom(parts);
    classrooms.set(parts.session, classroom);
    return classroom;
  }

  /** Writes a sheet, and says where it is or what went wrong. */
  async write(work: (book: ClassroomBook) => Promise<Shown>, more: string = ""): Promise<void> {
    const shown = await this.parts.notice.attempt(() => work(this.book));
    if (!shown) return;
    const ready = `The sheet “${shown.name}” is ready${shown.isNew ? "" : ": it was there already"}.`;
    this.parts.notice.show(`${ready} ${more}`.trim());
  }
}
