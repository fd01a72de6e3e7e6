import * as v from "valibot";
import { CLASS_KEY, PREFERENCES_KEY } from "../../core/storage/preferences";
import { QUESTION_SET_PREFIX } from "../../core/storage/question-set";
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
  readonly boardId: string;
  readonly link: string;
  /** The storage has not taken it. */
  readonly isOnlyHere?: boolean;
}

/** As a tab's history keeps a visit. */
const HISTORY_STATE = v.object({
  shelf: v.string(),
  link: v.string(),
  isOnlyHere: v.optional(v.boolean()),
});

export function historyStateOf({ boardId, ...rest }: Visit): v.InferOutput<typeof HISTORY_STATE> {
  return { shelf: boardId, ...rest };
}

export function visitInHistory(): Visit | null {
  const state: unknown = history.state;
  return v.is(HISTORY_STATE, state) ? { ...state, boardId: state.shelf } : null;
}

export function visitOf(link: string): Visit {
  return { boardId: shortCode(link), link };
}

/**
 * The browser's storage. Each board has entries of its own, as a workbook would, so that opening
 * one link never disturbs another's game or questions.
 */
export class BoardStorage {
  /** `storage` throws where the browser refuses it. */
  constructor(private readonly storage: () => Storage) {}

  /** A board's entries, and those that hold for every board. */
  read(boardId: string): Map<string, string> {
    const wanted = this.all().filter((entry) => entry.boardId === boardId || entry.boardId === "");
    return new Map(wanted.map(({ key, text }) => [key, text]));
  }

  /** Null deletes. Throws if the storage is full or refused. */
  write(boardId: string, key: string, text: string | null): void {
    const isCommon = COMMON_KEYS.includes(key) || key.startsWith(QUESTION_SET_PREFIX);
    const name = `${PREFIX}${isCommon ? "" : boardId}/${key}`;
    if (text === null) this.storage().removeItem(name);
    else this.storage().setItem(name, text);
  }

  visits(): Visit[] {
    const boards = this.all().filter(({ key }) => key === BOARD_KEY);
    return boards.map(({ boardId, text }) => ({ boardId, link: text }));
  }

  lastVisit(): Visit | undefined {
    const last = this.read("").get(LAST_KEY);
    return this.visits().find(({ boardId }) => boardId === last);
  }

  /** What has been made of a board, if it has been opened before. */
  boardOn(boardId: string): string | undefined {
    return this.read(boardId).get(BOARD_KEY);
  }

  /** The links of the boards that others have taken the place of, the latest first. */
  earlierOn(boardId: string): string[] {
    return this.earlierEntries(boardId).map(([, link]) => link);
  }

  /** Stores a board, but only once the one that is to be `kept` is safe. False if there is no room. */
  keep(
    { boardId, link }: Visit,
    kept: readonly string[] = [],
    opensNextTime: boolean = true,
  ): boolean {
    try {
      for (const earlier of kept.filter((each) => !this.earlierOn(boardId).includes(each))) {
        const [latest] = this.earlierEntries(boardId);
        this.write(boardId, `${EARLIER_PREFIX}${(latest?.[0] ?? 0) + 1}`, earlier);
      }
      this.write(boardId, BOARD_KEY, link);
      if (opensNextTime) this.write(boardId, LAST_KEY, boardId);
      return true;
    } catch {
      return false;
    }
  }

  remove(boardId: string): void {
    for (const entry of this.all())
      if (entry.boardId === boardId) this.write(boardId, entry.key, null);
  }

  private earlierEntries(boardId: string): (readonly [number, string])[] {
    return [...this.read(boardId)]
      .filter(([key]) => key.startsWith(EARLIER_PREFIX))
      .map(([key, link]) => [Number(key.slice(EARLIER_PREFIX.length)), link] as const)
      .sort(([one], [other]) => other - one);
  }

  private all(): { boardId: string; key: string; text: string }[] {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "")
        .filter((name) => name.startsWith(PREFIX))
        .map((name) => {
          const [, boardId = "", key = ""] = name.split("/");
          return { boardId, key, text: storage.getItem(name) ?? "" };
        });
    } catch {
      return [];
    }
  }
}
