import type { SharedBoard } from "../../core/storage/link";
import type { Reports } from "../../session/document";
import { loadPlay } from "../../session/play";
import { makeParts, showFirstScreen, type Device, type Parts } from "../../ui/shell/parts";
import { PageBoardView } from "../../ui/controls/board/page-view";
import { BrowserStore } from "./browser-store";
import { PageDocument } from "./document";
import type { BoardStorage, Visit } from "./board-storage";

/** What the page has, whichever board is open. */
export interface BrowserTab {
  readonly device: Device;
  readonly boards: BoardStorage;
  /** The text of this page, if it is the one file. */
  readonly ownText: string | null;
  /** Leaves this board for another. Back comes back to it. */
  open(visit: Visit): Promise<PageParts | null>;
}

/** The parts of the play page, for one board. */
export interface PageParts extends Parts {
  readonly tab: BrowserTab;
  readonly boardId: string;
  readonly doc: PageDocument;
  readonly pageView: PageBoardView;
}

/** Joins one board in the browser's storage to the session and the screens. */
export async function openStoredBoard(
  tab: BrowserTab,
  boardId: string,
  board: SharedBoard,
  carried?: Map<string, string>,
): Promise<PageParts> {
  const [pageView, store] = [new PageBoardView(), new BrowserStore(tab.boards, boardId, carried)];
  const doc = new PageDocument(board, tab.boards, boardId, store);
  // Whoever opens a link has no teacher at hand.
  const usualAnswerWay = "player";
  const parts = makeParts(
    { view: pageView, store, doc, reports: pageReports(doc), usualAnswerWay },
    tab.device,
  );
  // Why an earlier change was refused no longer matters.
  doc.board.subscribe(() => parts.notice.show(null));
  await loadPlay(parts);
  showFirstScreen(parts);
  return { ...parts, doc, tab, boardId, pageView };
}

function pageReports(doc: PageDocument): Reports {
  const code = (): Promise<typeof import("./reports")> => import("./reports");
  return {
    words: {
      title: "Download a workbook",
      hint: "Report, working, log.",
      about: "Each is an .xlsx file, for any spreadsheet program.",
      write: "Download it as a workbook",
      print: "Print",
    },
    write: async (kind, plan) => (await code()).downloadReport(kind, plan),
    writeWorking: async () => (await code()).downloadWorking(doc.board.peek().setup),
    writeGame: async (...given) => (await code()).downloadGame(doc.board.peek().setup, ...given),
    saveCsv: async (name, rows) => (await code()).downloadCsv(name, rows),
    print: async (plans) => (await code()).printPages(plans),
  };
}
