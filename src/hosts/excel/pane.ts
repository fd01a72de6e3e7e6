import { effect, signal, untracked } from "@preact/signals";
import { UNLISTED_PREFIX } from "../../core/storage/unlisted";
import { say } from "../../core/text/say";
import { answerBoard } from "./board/answer-board";
import { ExcelError } from "./excel-error";
import { makeExcelHost } from "./host";
import type { OfficeLibrary } from "./office";
import { ignoreHostError } from "../../session/host-error";
import { loadPlay, makePlay } from "../../session/play";
import { BigScreen } from "../../ui/controls/charts/big-screen";
import { Navigation } from "../../ui/shell/navigation";
import { Notice } from "../../ui/shell/notice";
import type { Device, Pane, Uses } from "../../ui/shell/parts";

/** Joins a workbook to the session and the screens. */
export function makePane(library: OfficeLibrary, device: Device & Uses<"rasterise">): Pane {
  const host = makeExcelHost(library, device.rasterise);
  const notice = new Notice();
  const navigation: Navigation = new Navigation(() => play.session.running.value !== null);
  const screens = {
    isPlayShown: () => navigation.screen.value === "play",
    showPlay: () => navigation.go("play"),
  };
  const play = makePlay(host, screens, device);
  const { queue, sheets, view, setups: table } = host;
  const isKnown = signal(false);
  const common = { ...play, host: "excel", device, navigation, notice, setups: table } as const;
  const bigScreen = new BigScreen(() =>
    notice.attempt(async () => (await import("../big-screen/pane/launch")).launchBigScreen(pane)),
  );
  const pane: Pane = {
    ...common,
    rasterise: device.rasterise,
    isKnown,
    queue,
    sheets,
    view,
    table,
    bigScreen,
  };

  navigation.screen.subscribe((screen) => {
    notice.show(null);
    if (screen !== "play") void play.session.stopSpinning();
  });
  effect(() => {
    if (play.session.phase.value === "over") untracked(() => void collectResult(pane));
  });
  effect(() => {
    const cause = notice.cause.value;
    return cause instanceof ExcelError && cause.isLock
      ? queue.whenUnlocked(cause, () => notice.show(null))
      : undefined;
  });
  effect(() => {
    if (!play.preferences.current.value.predictFirst) return;
    void notice.attempt(async () =>
      (await import("./classroom/sheet-theory")).followPrediction(pane),
    );
  });
  return pane;
}

/** Reads the workbook, and shows the first screen. It draws nothing on the board's sheet. */
export async function openPane(pane: Pane): Promise<void> {
  const { navigation, notice } = pane;
  const entries = await loadPlay(pane);
  pane.isKnown.value = entries.size > 0;
  navigation.go(pane.autosave.last.value?.isFinished === false ? "menu" : "setup");
  if (Object.keys(pane.pictures.faults.value).length > 0) notice.show(say("pictureFault"));
  const screens = {
    isPlayShown: () => navigation.screen.value === "play",
    attempt: (work: () => Promise<void>) => notice.attempt(work),
  };
  await Promise.all([
    notice.attempt(() => pane.table.open()),
    notice.attempt(() => answerBoard(pane, screens)),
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
