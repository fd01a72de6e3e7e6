import { signal } from "@preact/signals";
import * as v from "valibot";
import { linkIn, LONGEST_LINK, parseLink, type LinkFault } from "../../core/storage/link";
import { BOARDS } from "../../core/table/boards";
import { say } from "../../core/text/say";
import type { Device } from "../../ui/shell/parts";
import { linkOf } from "./document";
import { openShelf, type BrowserTab, type PageParts } from "./parts";
import { visitOf, type Shelves, type Visit } from "./shelves";

type VisitState = v.InferOutput<typeof VisitState>;
const VisitState = v.object({
  shelf: v.string(),
  link: v.string(),
  isOnlyHere: v.optional(v.boolean()),
});

/** The page without a link. */
export function plainVisit(): Visit {
  return visitOf(linkOf({ setup: BOARDS.classic.setup, questions: [] }));
}

/** Follows the tab's address and history, and opens the board that they name. */
export class Visits implements BrowserTab {
  readonly current = signal<PageParts | LinkFault | null>(null);
  private turn = 0;

  /** `ownLink` is the board inside the one file, or "". */
  constructor(
    readonly device: Device,
    readonly shelves: Shelves,
    readonly ownText: string | null,
    private readonly ownLink: string,
  ) {}

  /** After a reload or Back, the history names the shelf. */
  async follow(): Promise<void> {
    const state: unknown = history.state;
    const link = linkIn(location.hash);
    if (v.is(VisitState, state)) await this.show(state);
    else if (link.length > LONGEST_LINK) await this.show("oversized");
    else await this.show(link ? visitOf(link) : this.usual());
  }

  open(visit: Visit = this.usual()): Promise<PageParts | null> {
    history.pushState(visit, "", location.href.split("#")[0]);
    return this.show(visit);
  }

  private usual(): Visit {
    if (this.ownLink) return visitOf(this.ownLink);
    const last = this.shelves.lastVisit();
    if (last && typeof parseLink(last.link) !== "string") return last;
    return plainVisit();
  }

  private async show(visit: VisitState | LinkFault): Promise<PageParts | null> {
    const turn = ++this.turn;
    const before = this.current.peek();
    if (before && typeof before !== "string") await before.session.close();
    const next = typeof visit === "string" ? visit : await this.partsFor(visit);
    if (turn !== this.turn) return null;
    this.current.value = next;
    return typeof next === "string" ? null : next;
  }

  /** A shelf's own board comes first: it has what was changed there, in this tab or another. */
  private async partsFor({ shelf, link, isOnlyHere }: VisitState): Promise<PageParts | LinkFault> {
    const stored = isOnlyHere ? undefined : this.shelves.boardOn(shelf);
    const [given, board] = [parseLink(link), parseLink(stored ?? link)];
    if (typeof given === "string") return given;
    if (typeof board === "string") return board;
    const parts = await openShelf(this, shelf, board);
    const isChangedLink =
      stored !== undefined &&
      stored !== link &&
      visitOf(link).shelf === shelf &&
      !v.is(VisitState, history.state);
    parts.doc.keep(board, isChangedLink ? given : undefined);
    if (isChangedLink) parts.notice.show(say("linkChanged"));
    return parts;
  }
}
