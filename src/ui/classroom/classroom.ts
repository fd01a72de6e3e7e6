import { computed } from "@preact/signals";
import { ClassroomBook, type Shown } from "../../hosts/excel/classroom/classroom-book";
import { hideTheory, showTheory } from "../../hosts/excel/classroom/theory";
import type { Distribution } from "../../core/odds/distribution";
import type { Setup } from "../../core/game/setup";
import { PACE } from "../../session/animator";
import type { Uses } from "../shell/parts";
import { Experiment } from "./experiment";
import { LiveFigures } from "./live-figures";
import { Prediction } from "../../session/prediction";
import type { PrepareParts } from "../../hosts/excel/classroom/prepare";

export type ClassroomParts = PrepareParts &
  Uses<"navigation" | "notice" | "dialogs" | "device" | "games">;

/** One for each pane, which its session stands for. */
const classrooms = new WeakMap<object, Classroom>();

/** What the classroom remembers while the pane is open, also while its screen is not. */
export class Classroom {
  readonly figures: LiveFigures;
  readonly experiment: Experiment;
  readonly book: ClassroomBook;

  readonly prediction: Prediction;
  readonly isHidden = computed(() => this.prediction.hides(this.figures.setup.value));

  private constructor(readonly parts: ClassroomParts) {
    this.figures = new LiveFigures(parts);
    this.experiment = new Experiment({
      random: () => parts.device.random(),
      pace: () =>
        parts.device.prefersStillness() ? 0 : PACE[parts.preferences.current.peek().speed],
    });
    this.prediction = Prediction.of(parts.preferences);
    this.book = new ClassroomBook(parts.queue);
  }

  static of(parts: ClassroomParts): Classroom {
    const classroom = classrooms.get(parts.session) ?? new Classroom(parts);
    classrooms.set(parts.session, classroom);
    return classroom;
  }

  showResults(setup: Setup, curve: Distribution): Promise<void> {
    return this.write(async (book) => {
      // First, so that no Results sheet is ever there without it.
      await this.parts.preferences.keep({ collectResults: true });
      const shown = await book.showResults(setup, curve, this.isHidden.value);
      // An earlier pane may have left the curve hidden.
      if (!this.isHidden.value) await this.parts.queue.run(showTheory);
      return shown;
    }, "Each game that ends on this board adds a row to it.");
  }

  /** Writes a sheet, and says where it is or what went wrong. */
  async write(work: (book: ClassroomBook) => Promise<Shown>, more: string = ""): Promise<void> {
    const shown = await this.parts.notice.attempt(() => work(this.book));
    if (!shown) return;
    // Predict first may have been switched on while it was being written.
    if (this.isHidden.value)
      await this.parts.notice.attempt(() => this.parts.queue.run(hideTheory));
    const ready = `The sheet “${shown.name}” is ready${shown.isNew ? "" : ": it was there already"}.`;
    this.parts.notice.show(`${ready} ${more}`.trim(), "en");
  }
}
