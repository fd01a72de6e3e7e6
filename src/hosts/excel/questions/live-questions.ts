import { computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { isEqual } from "es-toolkit";
import { lastSquare } from "../../../core/game/board";
import type { Question } from "../../../core/quiz/question";
import type { Setup } from "../../../core/game/setup";
import type { Grid } from "../../../core/table/grid";
import {
  findPastedOver,
  readQuestions,
  tooManyQuestions,
} from "../../../core/table/questions/read";
import { QUESTIONS_SHEET, type QuestionReading } from "../../../core/table/questions/reading";
import { HostError, ignoreHostError } from "../../../session/host-error";
import type { ExcelQueue } from "../queue";
import type { TableSheet } from "../table/table-sheet";
import { TableWatch } from "../table/watch";
import { readShownGrid, rereadCells } from "./shown-cells";

interface FollowedTable {
  readonly sheet: TableSheet;
  readonly lastGood: ReadonlySignal<Setup | null>;
  readonly questionReading: Signal<QuestionReading | null>;
  readonly pastedOver: Signal<readonly Question[] | null>;
}

/** Keeps a table's `questionReading` true to the Questions sheet. It never writes. */
export class LiveQuestions {
  private readonly grid = signal<Grid | "too full" | null>(null);
  /** Why the last read failed. The questions from before it can still be asked. */
  private readonly failure = signal<string | null>(null);
  private readonly watch: TableWatch;
  /** Since the last read. Null if more than that may have changed. */
  private edited: readonly string[] | null = null;
  private isWatching = false;
  private waiting: Promise<void> | null = null;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly queue: ExcelQueue,
    private readonly table: FollowedTable,
  ) {
    this.watch = new TableWatch({
      concerns: (id) => id === table.sheet.questionsId.peek(),
      isSeeking: () => false,
      editsOnly: true,
      onBurst: (_, edited) => void this.read(edited),
    });
    const last = computed(() => table.lastGood.value && lastSquare(table.lastGood.value.board));
    effect(() => {
      const [grid, failure] = [this.grid.value, this.failure.value];
      const read =
        grid === "too full"
          ? tooManyQuestions()
          : grid && readQuestions(grid, last.value ?? Infinity);
      this.publish(failure === null ? read : unread(read, failure));
    });
  }

  /** Reads afresh, or just the cells that were `edited`. Calls that come while a read is under way share the next one. */
  read(edited: readonly string[] | null = null): Promise<void> {
    this.edited = this.edited && edited && [...this.edited, ...edited];
    const next = (): Promise<void> => {
      this.waiting = null;
      return this.readNow();
    };
    return (this.waiting ??= this.latest = this.latest.then(next, next));
  }

  private async readNow(): Promise<void> {
    const { sheet: table } = this.table;
    if (!this.isWatching) {
      const registering = this.queue.run(async (context) => this.watch.register(context));
      await registering.then(() => (this.isWatching = true), ignoreHostError);
    }
    const [known, { edited }] = [this.grid.peek(), this];
    this.edited = [];
    try {
      this.grid.value = await table.inspect(async (context, { questions: sheet }) => {
        if (!sheet) return null;
        const patched =
          edited &&
          known &&
          known !== "too full" &&
          (await rereadCells(context, sheet, known, edited));
        return patched || ((await readShownGrid(context, sheet)) ?? "too full");
      });
      this.failure.value = null;
    } catch (error) {
      this.edited = null;
      if (!(error instanceof HostError)) throw error;
      this.failure.value = error.message;
    }
  }

  private publish(reading: QuestionReading | null): void {
    const { questionReading, pastedOver } = this.table;
    const before = questionReading.peek()?.questions;
    const isSame = before && isEqual(before, reading?.questions);
    if (!isSame)
      pastedOver.value = before && reading ? findPastedOver(before, reading.questions) : null;
    questionReading.value = reading && isSame ? { ...reading, questions: before } : reading;
  }
}

function unread(before: QuestionReading | null, why: string): QuestionReading {
  const message = `The ${QUESTIONS_SHEET} sheet could not be read. ${why}`;
  const problems = [{ kind: "error" as const, cells: [], message }];
  return { questions: before?.questions ?? [], problems, notes: [] };
}
