import { effect, signal, untracked, computed } from "@preact/signals";
import { UNLISTED_PREFIX } from "../../core/storage/unlisted";
import { say } from "../../core/text/say";
import type { Reports } from "../../session/document";
import { setupToAnalyse } from "../../session/edit-document";
import { makeParts, showFirstScreen, type Device } from "../../ui/shell/parts";
import { answerBoard } from "./board/answer-board";
import { BoardSheet } from "./board/board-sheet";
import { ExcelBoardView } from "./board/board-view";
import { excelDocument } from "./document";
import { ExcelError } from "./excel-error";
import type { OfficeLibrary } from "./office";
import { ignoreHostError } from "../../session/host-error";
import { loadPlay } from "../../session/play";
import { BigScreen } from "../../ui/controls/charts/big-screen";
import { lineUpOlderPicture } from "./older-workbooks";
import { OwnSheets } from "./own-sheets";
import type { Pane, UsesPane } from "./parts";
import { ExcelQueue } from "./queue";
import { WorkbookStore } from "./store/workbook-store";
import { LiveTable } from "./table/live-table";

/** Joins a workbook to the session and the screens. */
export function makePane(library: OfficeLibrary, device: Device & UsesPane<"rasterise">): Pane {
  const { rasterise } = device;
  const queue = new ExcelQueue(library);
  const [sheets, store, table] = [new OwnSheets(), new WorkbookStore(queue), new LiveTable(queue)];
  const view = new ExcelBoardView(queue, new BoardSheet(sheets, rasterise), store.pending);
  const doc = excelDocument(table, queue, store);
  const parts = makeParts({ view, store, doc, reports: excelReports(() => pane) }, device);
  const { notice } = parts;
  const bigScreen = new BigScreen(() =>
    notice.attempt(async () => (await import("../big-screen/pane/launch")).launchBigScreen(pane)),
  );
  const isKnown = signal(false);
  const pane: Pane = { ...parts, store, rasterise, isKnown, queue, sheets, view, table, bigScreen };

  effect(() => {
    if (parts.session.phase.value === "over") untracked(() => void collectResult(pane));
  });
  effect(() => {
    const cause = notice.cause.value;
    return cause instanceof ExcelError && cause.isLock
      ? queue.whenUnlocked(cause, () => notice.show(null))
      : undefined;
  });
  followPrediction(pane);
  lineUpOlderPicture(doc);
  return pane;
}

function excelReports(pane: () => Pane): Reports {
  const code = (): Promise<typeof import("./classroom/reports")> => import("./classroom/reports");
  return {
    words: {
      title: "Into the workbook",
      hint: "Report, working, log, class results.",
      about: "Each is written once, on a new sheet, and is then yours to change.",
      write: "Put it in the workbook",
      print: "Make the sheets to print",
    },
    write: async (kind, plan) => (await code()).writeSheet(pane(), (book) => book.show(kind, plan)),
    writeWorking: async () =>
      (await code()).writeSheet(pane(), (book) => book.showWorking(pane().table.sheet)),
    writeGame: async (...given) =>
      (await code()).writeSheet(pane(), (book) => book.showGame(pane().table.sheet, ...given)),
    print: async (plans) => (await code()).writePages(pane(), plans),
  };
}

/** Once Predict first has been on, our sheets of exact figures are hidden whenever the pane's are. */
function followPrediction({ prediction, doc, queue, notice }: Pane): void {
  const isHidden = computed(() => prediction.hides(setupToAnalyse(doc)));
  let hasHidden = false;
  isHidden.subscribe((hides) => {
    hasHidden ||= hides;
    if (!hasHidden) return;
    void notice.attempt(async () => {
      const { hideTheory, showTheory } = await import("./classroom/theory");
      await queue.run(hides ? hideTheory : showTheory);
    });
  });
}

/** Reads the workbook, and shows the first screen. It draws nothing on the board's sheet. */
export async function openPane(pane: Pane): Promise<void> {
  const { notice } = pane;
  const entries = await loadPlay(pane).catch((error: unknown) => {
    // Excel need not say which call it was that failed.
    if (!(error instanceof ExcelError) || !["unread", "failed"].includes(error.kind)) throw error;
    pane.store.isUnread.value = true;
    return new Map<string, string>();
  });
  pane.isKnown.value = entries.size > 0;
  showFirstScreen(pane);
  if (Object.keys(pane.pictures.faults.value).length > 0) notice.show(say("pictureFault"));
  await Promise.all([
    notice.attempt(() => pane.table.open()),
    notice.attempt(() => answerBoard(pane)),
  ]);
  followClassChoices(pane);
  if ([...entries.keys()].some((key) => key.startsWith(UNLISTED_PREFIX)))
    await collectUnlisted(pane);
}

/**
 * Excel tells of no change to custom XML. So a co-author's choices are read at each screen where
 * they count, and when a sheet has come that may be a Results.
 */
function followClassChoices({ navigation, preferences, table }: Pane): void {
  const refresh = (): void => void preferences.refresh().catch(ignoreHostError);
  let isFollowing = false;
  navigation.screen.subscribe((screen) => {
    if (isFollowing && ["menu", "setup", "classroom"].includes(screen)) refresh();
  });
  table.sheet.names.subscribe(() => {
    if (isFollowing && !preferences.current.peek().collectResults) refresh();
  });
  isFollowing = true;
}

async function collectResult(pane: Pane): Promise<void> {
  const running = pane.session.running.value;
  if (!running || !pane.preferences.current.value.collectResults) return;
  await collecting(pane, async ({ recordResult }) => {
    const remark = await recordResult(pane, running);
    if (remark) pane.notice.show(remark, "en");
  });
}

function collectUnlisted(pane: Pane): Promise<void> {
  return collecting(pane, ({ recordUnlisted }) => recordUnlisted(pane));
}

/** Where protection stops the work, what is left unlisted is listed as soon as that has gone. */
async function collecting(
  pane: Pane,
  work: (code: typeof import("./classroom/record-result")) => Promise<void>,
): Promise<void> {
  try {
    await work(await import("./classroom/record-result"));
  } catch (error) {
    pane.notice.report(error);
    if (error instanceof ExcelError && error.isLock)
      pane.queue.whenUnlocked(error, () => void collectUnlisted(pane));
  }
}
