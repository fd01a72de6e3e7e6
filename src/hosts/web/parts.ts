import type { SharedBoard } from "../../core/storage/link";
import { loadPlay, makePlay } from "../../session/play";
import { Navigation } from "../../ui/shell/navigation";
import { Notice } from "../../ui/shell/notice";
import type { CommonParts, Device } from "../../ui/shell/parts";
import { PageBoardView } from "../../ui/controls/board/page-view";
import { BrowserStore } from "./browser-store";
import { PageSetups } from "./page-setups";
import type { Shelves, Visit } from "./shelves";

/** What the page has, whichever board is open. */
export interface BrowserTab {
  readonly device: Device;
  readonly shelves: Shelves;
  /** The text of this page, if it is the one file. */
  readonly ownText: string | null;
  /** Leaves this board for another. Back comes back to it. */
  open(visit: Visit): Promise<PageParts | null>;
}

/** The parts of the play page, for one board. */
export interface PageParts extends CommonParts {
  readonly tab: BrowserTab;
  readonly shelf: string;
  readonly setups: PageSetups;
  readonly pageView: PageBoardView;
}

/** Joins a shelf of the browser's storage to the session and the screens. */
export async function openShelf(
  tab: BrowserTab,
  shelf: string,
  board: SharedBoard,
): Promise<PageParts> {
  const { device } = tab;
  const [pageView, setups] = [new PageBoardView(), new PageSetups(board, tab.shelves, shelf)];
  const notice = new Notice();
  const navigation: Navigation = new Navigation(() => play.session.running.value !== null);
  const play = makePlay(
    { view: pageView, store: new BrowserStore(tab.shelves, shelf), setups },
    {
      isPlayShown: () => navigation.screen.value === "play",
      showPlay: () => navigation.go("play"),
    },
    device,
  );
  navigation.screen.subscribe((screen) => {
    notice.show(null);
    if (screen !== "play") void play.session.stopSpinning();
  });
  await loadPlay(play);
  navigation.go(play.autosave.last.value?.isFinished === false ? "menu" : "setup");
  return { ...play, host: "page", device, navigation, notice, setups, tab, shelf, pageView };
}
