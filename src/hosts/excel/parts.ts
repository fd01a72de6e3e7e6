import type { Signal } from "@preact/signals";
import { sharesRows } from "../../core/table/read";
import { say } from "../../core/text/say";
import { explain } from "../../ui/shell/notice";
import type { BigScreen } from "../../ui/controls/charts/big-screen";
import type { Parts } from "../../ui/shell/parts";
import type { Rasterise } from "./board/board-sheet";
import type { ExcelBoardView } from "./board/board-view";
import type { OwnSheets } from "./own-sheets";
import type { ExcelQueue } from "./queue";
import { WorkbookStore } from "./store/workbook-store";
import type { LiveTable } from "./table/live-table";

/** The parts of one task pane in Excel, free of the DOM. */
export interface Pane extends Parts {
  readonly rasterise: Rasterise;
  /** Whether this workbook has been played in before. */
  readonly isKnown: Signal<boolean>;
  readonly store: WorkbookStore;
  readonly queue: ExcelQueue;
  readonly sheets: OwnSheets;
  readonly view: ExcelBoardView;
  readonly table: LiveTable;
  readonly bigScreen: BigScreen;
}

export type UsesPane<Part extends keyof Pane> = Pick<Pane, Part>;

/** Takes the board off its sheet. */
export function removeDrawing({ drawing, view }: UsesPane<"drawing" | "view">): Promise<void> {
  drawing.stop();
  return view.erase();
}

/** What stays wrong until Excel is in another state. */
export function lastingWarnings({
  queue,
  view,
  store,
}: UsesPane<"queue" | "view" | "store">): string[] {
  const problem = queue.waiting.value ?? view.problem.value;
  return [
    problem && explain(problem),
    store.autosaveState.value === "no-room" && say("notBeingSaved"),
    store.isUnread.value && say("excelUnread"),
  ].filter((text) => typeof text === "string");
}

/** Until it is answered, and only where the board is chosen or changed. */
export function offersMove({
  table,
  preferences,
  navigation,
}: UsesPane<"table" | "preferences" | "navigation">): boolean {
  const reading = table.reading.value;
  const isAboutBoard = ["setup", "board"].includes(navigation.screen.value);
  return (
    isAboutBoard &&
    !preferences.current.value.wasAskedToMove &&
    !!reading?.setup &&
    sharesRows(reading)
  );
}
