import { signal } from "@preact/signals";
import type { AutosaveEntry } from "../../../session/save-store";
import { ExcelError } from "../excel-error";
import type { Context, Job } from "../job";
import type { ExcelQueue } from "../queue";
import type { StoredEntries } from "./entries";

const RETRY_MS = 1500;

/** Gets the running game into the workbook, in batches that are being sent anyway. */
export class PendingSave {
  readonly state = signal<"stored" | "due" | "no-room">("stored");
  latest: AutosaveEntry | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly queue: ExcelQueue,
    private readonly entries: StoredEntries,
  ) {}

  /** What the workbook has not taken yet. */
  get unstored(): AutosaveEntry | null {
    return this.state.peek() === "stored" ? null : this.latest;
  }

  set(entry: AutosaveEntry | null): void {
    const owed = this.unstored?.replaces ?? [];
    this.latest = entry && { ...entry, replaces: [...owed, ...entry.replaces] };
    if (!entry) this.become("stored");
    else if (this.state.peek() === "stored") this.become("due");
  }

  /** Runs a job with the save at the head of its first batch, so that the save lands even if the rest fails. */
  async lead(job: Job<void>): Promise<void> {
    try {
      // A save that cannot fit would fail every batch that it led.
      await this.queue.run((context) =>
        this.state.peek() === "due" ? this.write(context, job) : job(context),
      );
    } catch (error) {
      if (!(error instanceof ExcelError) || !["full", "unread"].includes(error.kind)) throw error;
      if (error.kind === "full") this.become("no-room");
      await this.queue.run(job);
    }
  }

  async flush(): Promise<void> {
    if (this.unstored) await this.queue.run((context) => this.write(context));
  }

  private async write(context: Context, job: Job<void> = ({ sync }) => sync()): Promise<void> {
    const entry = this.unstored;
    if (!entry) return job(context);
    if (!this.entries.isKnown) await this.entries.read(context);
    const deletions = entry.replaces.map((key) => [key, null] as const);
    const noteWritten = this.entries.queue(context, [[entry.key, await entry.text], ...deletions]);
    const sync = async (): Promise<void> => {
      await context.sync();
      noteWritten();
      if (this.latest !== entry) return;
      this.latest = { ...entry, replaces: [] };
      this.become("stored");
    };
    await job({ ...context, sync });
    await sync();
  }

  /** Until it is stored, it is also tried by itself: no other batch may come. */
  private become(state: "stored" | "due" | "no-room"): void {
    this.state.value = state;
    clearTimeout(this.retry);
    if (state !== "stored") this.retry = setTimeout(() => void this.tryAlone(), RETRY_MS);
  }

  private async tryAlone(): Promise<void> {
    await this.queue.drained();
    if (!this.unstored) return;
    // The board view, or the Exit screen, tells the user why it fails.
    const error: unknown = await this.queue
      .attempt((context) => this.write(context))
      .catch((cause: unknown) => cause);
    this.become(
      error instanceof ExcelError && error.kind === "full" ? "no-room" : this.state.peek(),
    );
  }
}
