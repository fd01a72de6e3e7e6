import { signal } from "@preact/signals";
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
import type { SaveStore, StoreChanges } from "./save-store";

/** How far a game has come, as far as that decides whether leaving it loses anything. */
export interface GameProgress {
  readonly isBegun: boolean;
  readonly isFinished: boolean;
  readonly isLocked: boolean;
  /** The key of a named save of this very moment. */
  readonly savedAs?: string;
}

export interface LastGame extends GameProgress {
  readonly save: Save;
}

export function progressOf({ game, lock, savedAs }: OpenGame): GameProgress {
  return { isBegun: game.rolls > 0, isFinished: game.over, isLocked: lock !== null, savedAs };
}

/** Keeps the running game in the store, and knows which stored game Resume would open. */
export class Autosave {
  readonly last = signal<LastGame | null>(null);
  /** Each pane writes to a key of its own, so that two panes never overwrite each other. */
  private readonly key = AUTOSAVE_PREFIX + freshId();
  /** What was there when the pane opened, the newest first. Anything later is a co-author's. */
  private found: readonly LastGame[] = [];
  private replaced: readonly string[] = [];

  constructor(private readonly store: SaveStore) {}

  /** Deletes the stored copy of this pane's game. */
  get removal(): StoreChanges {
    return [[this.key, null]];
  }

  async load(entries: ReadonlyMap<string, string>): Promise<void> {
    this.found = await Promise.all(listSaves(entries, AUTOSAVE_PREFIX).map(lastGameOf));
    this.last.value = this.found[0] ?? null;
  }

  /** This pane's own game comes before a co-author's newer one. */
  async reload(): Promise<void> {
    const saves = listSaves(await this.store.read(), AUTOSAVE_PREFIX);
    const save = saves.find(({ key }) => key === this.key) ?? saves[0];
    this.last.value = save ? await lastGameOf(save) : null;
  }

  /**
   * The stored games that a new one would take the place of: the one that Resume offered, and any
   * with nothing left to play. One that has been played since the pane opened is never among them.
   */
  async superseded(): Promise<LastGame[]> {
    const last = this.last.value;
    const own = last?.save.key === this.key ? [last] : [];
    const found = this.found.filter(
      ({ save, isBegun, isFinished }) =>
        typeof save.record !== "string" && (save.key === last?.save.key || !isBegun || isFinished),
    );
    if (found.length === 0) return own;
    const entries = await this.store.read();
    return [...own, ...found.filter(({ save }) => entries.get(save.key) === save.text)];
  }

  /** These go when the next game is stored. */
  replace(games: readonly LastGame[]): void {
    this.replaced = games.map(({ save }) => save.key).filter((key) => key !== this.key);
    this.found = [];
    this.last.value = null;
  }

  keep(game: OpenGame): void {
    // As text, so that neither a locked game nor its key stays in memory there.
    const text = makeSave("", game, new Date());
    this.store.autosave({ key: this.key, text, replaces: this.replaced });
    this.replaced = [];
  }

  /** Stores nothing more until the next `keep`. */
  drop(): void {
    this.replace([]);
    this.store.autosave(null);
  }

  /** Games that Resume does not offer, such as a co-author's. */
  othersIn(entries: ReadonlyMap<string, string>): Save[] {
    const offered = [this.key, this.last.value?.save.key];
    return listSaves(entries, AUTOSAVE_PREFIX).filter(({ key }) => !offered.includes(key));
  }
}

async function lastGameOf(save: Save): Promise<LastGame> {
  const heading = typeof save.record === "string" ? undefined : save.record;
  // One that cannot be opened is still offered, so that Resume can say what is wrong with it.
  const opened = isLocked(save) ? null : await openSave(save).catch(() => null);
  return {
    save,
    isBegun: !opened || opened.game.rolls > 0,
    isFinished: opened?.game.over ?? heading?.finished ?? false,
    isLocked: isLocked(save),
    savedAs: heading?.savedAs,
  };
}
