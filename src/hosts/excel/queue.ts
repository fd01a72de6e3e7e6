import { signal } from "@preact/signals";
import { delay } from "es-toolkit";
import { diagnose, isStillLocked, readLocks } from "./diagnose";
import type { Job } from "./job";
import type { OfficeLibrary } from "./office";
import { failedAt, isOfficeError, ExcelError } from "./excel-error";

export const BATCH_TIMEOUT_MS = 10_000;
const SLOW_MS = 3_000;
const LONGEST_TIMEOUT_MS = 160_000;
const RETRY_MS = 300;
const LOCK_CHECK_MS = 1_500;
const TRIES = 4;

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

  /** Calls back once the protection that an error tells of has gone. Before 1.14 Excel has no event for that. */
  whenUnlocked(error: ExcelError, act: () => void): () => void {
    let isWanted = true;
    const look = async (): Promise<void> => {
      const locks = isWanted && (await this.attempt(readLocks).catch(() => null));
      if (!isWanted) return;
      if (locks && !isStillLocked(error, locks)) act();
      else setTimeout(() => void look(), LOCK_CHECK_MS);
    };
    setTimeout(() => void look(), LOCK_CHECK_MS);
    return () => (isWanted = false);
  }

  /** Ends when the jobs queued so far have. Even a job with nothing to do costs a round trip. */
  async drained(): Promise<void> {
    await this.tail;
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.tail.then(work).finally(() => (this.waiting.value = null));
    // The caller hears of a failure through `result`; the queue only needs to go on.
    this.tail = result.catch(() => undefined);
    return result;
  }

  private async insist<T>(job: Job<T>): Promise<T> {
    for (let failures = 0, timeout = BATCH_TIMEOUT_MS; ; await delay(RETRY_MS)) {
      try {
        return await this.execute(job, timeout);
      } catch (error) {
        if (!(error instanceof ExcelError) || error.lasting) throw error;
        if (error.kind !== "editing" && ++failures === TRIES) {
          // Excel has no code for these: calls that fail time after time are the sign.
          const member = failedAt(error.cause);
          if (!/^(Setting|CustomXmlPart)/.test(member)) throw error;
          throw new ExcelError(/\.(add|delete)$/.test(member) ? "full" : "unread", error.cause);
        }
        if (error.kind === "silent") timeout *= 2;
        this.waiting.value = error.kind === "failed" ? null : error;
      }
    }
  }

  private async execute<T>(job: Job<T>, timeout: number): Promise<T> {
    const changing = new Set<string>();
    try {
      return await this.withContext((context) => job({ ...context, changing }), timeout);
    } catch (error) {
      if (!isOfficeError(error)) throw error;
      throw await diagnose(error, changing, (asking) => this.withContext(asking));
    }
  }

  private withContext<T>(job: Job<T>, timeout: number = BATCH_TIMEOUT_MS): Promise<T> {
    return this.library.Excel.run(async (request) => {
      const sync = (): Promise<void> => this.withTimeout(request.sync(), timeout);
      const result = await job({ workbook: request.workbook, changing: new Set(), sync });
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
}
