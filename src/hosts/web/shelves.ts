import { CLASS_KEY, PREFERENCES_KEY } from "../../core/storage/preferences";
import { shortCode } from "../../core/text/short-code";

/** Other pages of the same site share the browser's storage. */
const PREFIX = "UpDown.play/";
const BOARD_KEY = "UpDown.board";
const EARLIER_PREFIX = "UpDown.earlier.";
const LAST_KEY = "UpDown.lastShelf";
/** These hold for every board. */
const COMMON_KEYS = [PREFERENCES_KEY, CLASS_KEY, LAST_KEY];

/** A board that has been opened in this browser. */
export interface Visit {
  /** The code of the link that it first had. A change of rules keeps it. */
  readonly shelf: string;
  readonly link: string;
}

export function visitOf(link: string): Visit {
  return { shelf: shortCode(link), link };
}

/**
 * The browser's storage, with a shelf for each board. A shelf holds that board and its games, as a
 * workbook would, so that opening one link never disturbs another's game or questions.
 */
export class Shelves {
  /** `storage` throws where the browser refuses it. */
  constructor(private readonly storage: () => Storage) {}

  /** A shelf's entries, and those that hold for every board. */
  read(shelf: string): Map<string, string> {
    const wanted = this.all().filter((entry) => entry.shelf === shelf || entry.shelf === "");
    return new Map(wanted.map(({ key, text }) => [key, text]));
  }

  /** Null deletes. Throws if the storage is full or refused. */
  write(shelf: string, key: string, text: string | null): void {
    const name = `${PREFIX}${COMMON_KEYS.includes(key) ? "" : shelf}/${key}`;
    if (text === null) this.storage().removeItem(name);
    else this.storage().setItem(name, text);
  }

  visits(): Visit[] {
    const boards = this.all().filter(({ key }) => key === BOARD_KEY);
    return boards.map(({ shelf, text }) => ({ shelf, link: text }));
  }

  lastVisit(): Visit | undefined {
    const last = this.read("").get(LAST_KEY);
    return this.visits().find(({ shelf }) => shelf === last);
  }

  /** What has been made of a shelf's board, if it has been opened before. */
  boardOn(shelf: string): string | undefined {
    return this.read(shelf).get(BOARD_KEY);
  }

  /** The links of the boards that others have taken the place of, the latest first. */
  earlierOn(shelf: string): string[] {
    return this.earlierEntries(shelf).map(([, link]) => link);
  }

  /** Stores a shelf's board, but only once the one that is to be `kept` is safe. False if there is no room. */
  keep({ shelf, link }: Visit, kept: readonly string[] = []): boolean {
    try {
      for (const earlier of kept.filter((each) => !this.earlierOn(shelf).includes(each))) {
        const [latest] = this.earlierEntries(shelf);
        this.write(shelf, `${EARLIER_PREFIX}${(latest?.[0] ?? 0) + 1}`, earlier);
      }
      this.write(shelf, BOARD_KEY, link);
      this.write(shelf, LAST_KEY, shelf);
      return true;
    } catch {
      return false;
    }
  }

  remove(shelf: string): void {
    for (const entry of this.all()) if (entry.shelf === shelf) this.write(shelf, entry.key, null);
  }

  private earlierEntries(shelf: string): (readonly [number, string])[] {
    return [...this.read(shelf)]
      .filter(([key]) => key.startsWith(EARLIER_PREFIX))
      .map(([key, link]) => [Number(key.slice(EARLIER_PREFIX.length)), link] as const)
      .sort(([one], [other]) => other - one);
  }

  private all(): { shelf: string; key: string; text: string }[] {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "")
        .filter((name) => name.startsWith(PREFIX))
        .map((name) => {
          const [, shelf = "", key = ""] = name.split("/");
          return { shelf, key, text: storage.getItem(name) ?? "" };
        });
    } catch {
      return [];
    }
  }
}
