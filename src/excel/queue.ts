import { signal } from "@preact/signals";
import { pause } from "../session/pause";
import type { OfficeLibrary } from "./office";
import { failedAt, isOfficeError, ExcelError, type ExcelErrorKind } from "./excel-error";

/** A request context whose `sync` gives up on an Excel that does not answer. */
export interface Context {
  readonly workbook: Excel.Workbook;
  sync(): Promise<void>;
}

/** Work for Excel. It may fail part-way and run again, so it must be safe to repeat. */
export type Job<T> = (context: Context) => Promise<T>;

export const BATCH_TIMEOUT_MS = 10_000;
const SLOW_MS = 3_000;
const LONGEST_TIMEOUT_MS = 160_000;
const RETRY_MS = 300;
const TRIES = 4;
/** How Excel fails while another workbook is in front: excel-add-ins-troubleshooting.md. */
const NEEDS_THE_WINDOW =
  /^InvalidSelection|^GeneralException (Range.select|Worksheet(Collection.add|Freeze|.activate|.show|.gridlines))/;

/** The one queue that talks to Excel, a batch at a time. */
export class ExcelQueue {
  /** What the job at the head of the queue is held up by. */
  readonly waiting = signal<ExcelError | null>(null);
  private tail: Promise<unknown> = Promise.resolve();
  private readonly lateListeners = new Set<() => void>();
  /** How long the batch that was last answered took. */
  private lastAnswerMs = 0;

  constructor(readonly library: OfficeLibrary) {}

  /** Calls back when a batch that had been given up on ends after all, perhaps over newer work. */
  onLateBatch(listener: () => void): void {
    this.lateListeners.add(listener);
  }

  /**
   * Runs a job until it works: it waits out a cell that is being edited, and tries a few times
   * after a failure. What Excel refuses is thrown as an ExcelError; a job's own errors pass through.
   */
  run<T>(job: Job<T>): Promise<T> {
    return this.enqueue(() => this.insist(job));
  }

  /** Runs a job once, for work that is stale by the time it could be tried again. */
  attempt<T>(job: Job<T>, timeout: number = BATCH_TIMEOUT_MS): Promise<T> {
    return this.enqueue(() => this.execute(job, timeout));
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.tail.then(work).finally(() => (this.waiting.value = null));
    // The caller hears of a failure through `result`; the queue only needs to go on.
    this.tail = result.catch(() => undefined);
    return result;
  }

  private async insist<T>(job: Job<T>): Promise<T> {
    for (let failures = 0, timeout = BATCH_TIMEOUT_MS; ; await pause(RETRY_MS)) {
      try {
        return await this.execute(job, timeout);
      } catch (error) {
        if (!(error instanceof ExcelError) || error.lasting) throw error;
        if (error.kind !== "editing" && ++failures === TRIES) {
          // Excel has no code for full storage: writes that fail time after time are the sign.
          const isStorage = /^(Setting|CustomXmlPart)/.test(failedAt(error.cause));
          throw isStorage ? new ExcelError("full", error.cause) : error;
        }
        if (error.kind === "silent") timeout *= 2;
        this.waiting.value = error.kind === "failed" ? null : error;
      }
    }
  }

  private async execute<T>(job: Job<T>, timeout: number): Promise<T> {
    try {
      return await this.withContext(job, timeout);
    } catch (error) {
      throw isOfficeError(error) ? new ExcelError(await this.diagnose(error), error) : error;
    }
  }

  private withContext<T>(job: Job<T>, timeout: number = BATCH_TIMEOUT_MS): Promise<T> {
    return this.library.Excel.run(async (request) => {
      const sync = (): Promise<void> => this.withTimeout(request.sync(), timeout);
      const result = await job({ workbook: request.workbook, sync });
      // Excel.run would send what is left by itself, but with no timeout.
      await sync();
      return result;
    });
  }

  /** An Excel that has just been slow gets longer, or it would have every batch sent twice. */
  private withTimeout(batch: Promise<void>, least: number): Promise<void> {
    const timeout = Math.max(least, Math.min(3 * this.lastAnswerMs, LONGEST_TIMEOUT_MS));
    const began = performance.now();
    return new Promise((resolve, reject) => {
      let isLate = false;
      const slow = setTimeout(() => (this.waiting.value ??= new ExcelError("slow")), SLOW_MS);
      const silent = setTimeout(() => {
        isLate = true;
        reject(new ExcelError("silent"));
      }, timeout);
      const answered = (): void => {
        [slow, silent].forEach(clearTimeout);
        const took = performance.now() - began;
        // A batch with nothing in it is never sent, and tells nothing.
        if (took > 1) this.lastAnswerMs = took;
        if (isLate) this.lateListeners.forEach((listener) => listener());
      };
      batch.finally(answered).then(resolve, reject);
    });
  }

  private async diagnose(error: OfficeExtension.Error): Promise<ExcelErrorKind> {
    if (error.code === "InvalidOperationInCellEditMode") return "editing";
    if (error.code === "InactiveWorkbook") return "inactive";
    // A passing failure has the same codes, but then the selection can still be read.
    if (NEEDS_THE_WINDOW.test(`${error.code} ${failedAt(error)}`)) {
      const isBehind = (cause: unknown): boolean =>
        isOfficeError(cause) && cause.code === "InvalidSelection";
      return (await this.withContext(readActiveCell).then(() => false, isBehind))
        ? "inactive"
        : "failed";
    }
    // The docs also give the general InvalidOperation for a cell being edited. Then reads fail too.
    const mayBeEditing = error.code === "InvalidOperation";
    if (!mayBeEditing && error.code !== "AccessDenied") return "failed";

    const locks = await this.withContext(readLocks).catch(() => null);
    if (mayBeEditing) return locks ? "failed" : "editing";
    if (!locks) return "failed";
    if (locks.isReadOnly) return "read-only";
    const isStructure = locks.isProtected && /^Worksheet/.test(failedAt(error));
    return isStructure ? "workbook-protected" : "sheet-protected";
  }
}

async function readActiveCell({ workbook }: Context): Promise<void> {
  workbook.getActiveCell().untrack();
}

async function readLocks(context: Context): Promise<{ isReadOnly: boolean; isProtected: boolean }> {
  const workbook = context.workbook.load("readOnly");
  const protection = workbook.protection.load("protected");
  await context.sync();
  return { isReadOnly: workbook.readOnly, isProtected: protection.protected };
}
