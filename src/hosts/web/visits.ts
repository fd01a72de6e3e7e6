import { signal } from "@preact/signals";
import { linkIn, LONGEST_LINK, parseLink, type LinkFault } from "../../core/storage/link";
import { BOARDS } from "../../core/table/boards";
import { say } from "../../core/text/say";
import type { Device } from "../../ui/shell/parts";
import {
  historyStateOf,
  visitInHistory,
  visitOf,
  type BoardStorage,
  type Visit,
} from "./board-storage";
import { linkOf } from "./document";
import { openStoredBoard, type BrowserTab, type PageParts } from "./parts";
import { TrailHistory } from "./trail-history";

/** The page without a link. */
export function plainVisit(): Visit {
  return visitOf(linkOf({ setup: BOARDS.classic.setup, questions: [] }));
}

/** Follows the tab's address and history, and opens the board that they name. */
export class Visits implements BrowserTab {
  readonly current = signal<PageParts | LinkFault | null>(null);
  private turn = 0;
  private trail: TrailHistory | null = null;

  /** `own` is what the one file carries. Elsewhere its link is "". */
  constructor(
    readonly device: Device,
    readonly boards: BoardStorage,
    readonly ownText: string | null,
    private readonly own: { readonly link: string; readonly pictures: Map<string, string> },
  ) {}

  /** After a reload or Back, the history names the board. */
  async follow(): Promise<void> {
    const state = visitInHistory();
    const link = linkIn(location.hash);
    const current = this.current.peek();
    if (
      this.trail &&
      typeof current === "object" &&
      current &&
      current.boardId === state?.boardId
    ) {
      current.doc.noteVisit();
      this.trail.hear();
    } else if (state) await this.show(state);
    else if (link.length > LONGEST_LINK) await this.show("oversized");
    else await this.show(link ? visitOf(link) : this.usual());
  }

  open(visit: Visit = this.usual()): Promise<PageParts | null> {
    history.pushState(historyStateOf(visit), "", location.href.split("#")[0]);
    return this.show(visit);
  }

  private usual(): Visit {
    if (this.own.link) return visitOf(this.own.link);
    const last = this.boards.lastVisit();
    if (last && typeof parseLink(last.link) !== "string") return last;
    return plainVisit();
  }

  private async show(visit: Visit | LinkFault): Promise<PageParts | null> {
    const turn = ++this.turn;
    this.trail?.stop();
    this.trail = null;
    const before = this.current.peek();
    if (before && typeof before !== "string") await before.session.close();
    const next = typeof visit === "string" ? visit : await this.partsFor(visit);
    if (turn !== this.turn) return null;
    this.current.value = next;
    if (typeof next === "string") return null;
    this.trail = new TrailHistory(next);
    return next;
  }

  /** The stored board comes first: it has what was changed there, in this tab or another. */
  private async partsFor({ boardId, link, isOnlyHere }: Visit): Promise<PageParts | LinkFault> {
    const stored = isOnlyHere ? undefined : this.boards.boardOn(boardId);
    const [given, board] = [parseLink(link), parseLink(stored ?? link)];
    if (typeof given === "string") return given;
    if (typeof board === "string") return board;
    const isOwn = boardId === visitOf(this.own.link).boardId;
    const parts = await openStoredBoard(
      this,
      boardId,
      board,
      isOwn ? this.own.pictures : undefined,
    );
    const isChangedLink =
      stored !== undefined &&
      stored !== link &&
      visitOf(link).boardId === boardId &&
      !visitInHistory();
    parts.doc.keep(board, isChangedLink ? given : undefined);
    if (isChangedLink) parts.notice.show(say("linkChanged"));
    return parts;
  }
}
