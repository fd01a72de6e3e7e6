import { signal } from "@preact/signals";
import type { Job } from "../excel/queue";
import { queueChanges, type Store, type StoreChanges } from "../excel/store/workbook-store";
import {
  AUTOSAVE_PREFIX,
  isLocked,
  listSaves,
  makeSave,
  openSave,
  type OpenGame,
  type Save,
} from "../core/storage/save";
import { freshId } from "./fresh-random";

/** The game that the workbook offers to resume. */
export interface StoredGame {
  readonly save: Save;
  /** False also where that cannot be told without a password. */
  readonly isFinished: boolean;
}

/** Keeps the running game in the workbook, in batches that are being sent anyway. */
export class Autosave {
  readonly stored = signal<StoredGame | null>(null);
  /** Each pane writes to a key of its own, so that two panes never overwrite each other. */
  private readonly key = AUTOSAVE_PREFIX + freshId();
  /** Autosaves that were there before ours, and that ours replaces. */
  private inherited: readonly string[] = [];
  /** As text, so that neither a locked game nor its key stays in memory here. */
  private latest: Promise<string> | null = null;
  private due: Promise<string> | null = null;

  constructor(private readonly store: Store) {}

  get isDue(): boolean {
    return this.due !== null;
  }

  /** Deletes every stored copy of this pane's game. */
  get removal(): StoreChanges {
    return [this.key, ...this.inherited].map((key) => [key, null]);
  }

  async load(entries: ReadonlyMap<string, string>): Promise<void> {
    const saves = listSaves(entries, AUTOSAVE_PREFIX);
    this.inherited = saves
      .filter(({ key, record }) => key !== this.key && typeof record !== "string")
      .map(({ key }) => key);
    const [save] = saves;
    this.stored.value = save ? { save, isFinished: await isFinished(save) } : null;
  }

  async reload(): Promise<void> {
    const entries = await this.store.read();
    // A game that the workbook has refused so far can still be resumed in this pane.
    if (this.due) entries.set(this.key, await this.due);
    await this.load(entries);
  }

  /** The next batch that `lead` wraps will store this. */
  keep(game: OpenGame): void {
    this.latest = this.due = makeSave("", game, new Date());
  }

  /** A late batch, or Ctrl+Z, may have put back an older save. */
  keepAgain(): void {
    this.due = this.latest;
  }

  /** Stores nothing more until the next `keep`. */
  drop(): void {
    this.latest = this.due = this.stored.value = null;
  }

  /** Puts the save at the head of the job's first batch, so that it lands even if the rest fails. */
  lead<T>(job: Job<T>): Job<T> {
    return async (context) => {
      const { due } = this;
      if (!due) return job(context);
      const changes: StoreChanges = [
        [this.key, await due],
        ...this.inherited.map((key) => [key, null] as const),
      ];
      queueChanges(context, changes);
      const sync = async (): Promise<void> => {
        await context.sync();
        this.inherited = [];
        if (this.due === due) this.due = null;
      };
      return job({ workbook: context.workbook, sync });
    };
  }

  /** A job that only saves. */
  readonly flush: Job<void> = this.lead((context) => context.sync());
}

async function isFinished(save: Save): Promise<boolean> {
  if (isLocked(save)) return false;
  // One that cannot be opened is still offered, so that Resume can say what is wrong with it.
  const opened = await openSave(save).catch(() => null);
  return opened?.game.over ?? false;
}
