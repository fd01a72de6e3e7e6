import type { OfficeLibrary } from "./office";
import { failedAt, isOfficeError, ExcelError, type ExcelErrorKind } from "./excel-error";

/** A request context whose `sync` gives up on an Excel that does not answer. */
export interface Context {
  readonly workbook: Excel.Workbook;
  sync(): Promise<void>;
}

/** Work for Excel. It may fail part-way and run again, so it must be safe to repeat. */
export type Job<T> = (context: Context) => Promise<T>;

export interface QueueListener {
  /** A job is held up by this trouble; null once Excel answers again. */
  onWaiting?(trouble: ExcelError | null): void;
  /** A batch that had been given up on has ended after all, perhaps over newer work. */
  onLateBatch?(): void;
}

export const BATCH_TIMEOUT_MS = 10_000;
const RETRY_MS = 300;
const TRIES = 4;
/** How Excel fails while another workbook is in front: excel-add-ins-troubleshooting.md. */
const NEEDS_THE_WINDOW =
  /^InvalidSelection|^GeneralException (Range.select|Worksheet(Collection.add|Freeze|.activate|.show|.gridlines))/;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The one queue that talks to Excel, a batch at a time. */
export class ExcelQueue {
  private tail: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<QueueListener>();

  constructor(readonly library: OfficeLibrary) {}

  listen(listener: QueueListener): void {
    this.listeners.add(listener);
  }

  /**
   * Runs a job until it works: it waits out a cell that is being edited, and tries a few times
   * after a failure. What Excel refuses is thrown as an ExcelError; a job's own errors pass through.
   */
  run<T>(job: Job<T>): Promise<T> {
    return this.enqueue(async () => {
      try {
        return await this.insist(job);
      } finally {
        this.reportWaiting(null);
      }
    });
  }

  /** Runs a job once, for work that is stale by the time it could be tried again. */
  attempt<T>(job: Job<T>): Promise<T> {
    return this.enqueue(() => this.execute(job));
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.tail.then(work);
    // The caller hears of a failure through `result`; the queue only needs to go on.
    this.tail = result.catch(() => undefined);
    return result;
  }

  private async insist<T>(job: Job<T>): Promise<T> {
    for (let failures = 0; ; await pause(RETRY_MS)) {
      try {
        return await this.execute(job);
      } catch (error) {
        if (!(error instanceof ExcelError) || error.lasting) throw error;
        if (error.kind !== "editing" && ++failures === TRIES) {
          // Excel has no code for full storage: settings that fail time after time are the sign.
          throw /^Setting/.test(failedAt(error.cause))
            ? new ExcelError("full", error.cause)
            : error;
        }
        this.reportWaiting(error.kind === "failed" ? null : error);
      }
    }
  }

  private async execute<T>(job: Job<T>): Promise<T> {
    try {
      return await this.withContext(job);
    } catch (error) {
      throw isOfficeError(error) ? new ExcelError(await this.diagnose(error), error) : error;
    }
  }

  private withContext<T>(job: Job<T>): Promise<T> {
    return this.library.Excel.run(async (request) => {
      const sync = (): Promise<void> => this.withTimeout(request.sync());
      const result = await job({ workbook: request.workbook, sync });
      // Excel.run would send what is left by itself, but with no timeout.
      await sync();
      return result;
    });
  }

  private withTimeout(batch: Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const report = (): void => this.listeners.forEach((each) => each.onLateBatch?.());
        batch.then(report, report);
        reject(new ExcelError("silent"));
      }, BATCH_TIMEOUT_MS);
      void batch.then(resolve, reject).then(() => clearTimeout(timer));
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

  private reportWaiting(trouble: ExcelError | null): void {
    this.listeners.forEach((each) => each.onWaiting?.(trouble));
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
