/** A request context whose `sync` gives up on an Excel that does not answer. */
export interface Context {
  readonly workbook: Excel.Workbook;
  /** The ids of the sheets that the job changes, so that a refusal can name the protected one. */
  readonly changing: Set<string>;
  sync(): Promise<void>;
}

/** Work for Excel. It may fail part-way and run again, so it must be safe to repeat. */
export type Job<T> = (context: Context) => Promise<T>;
