import type { PlayHost } from "../../session/play";
import type { BoardSheet, Rasterise } from "./board/board-sheet";
import { ExcelBoardView } from "./board/board-view";
import type { OfficeLibrary } from "./office";
import { OwnSheets } from "./own-sheets";
import { ExcelQueue } from "./queue";
import { WorkbookStore } from "./store/workbook-store";
import { LiveTable } from "./table/live-table";

/** The open workbook, as a place to play. */
export interface ExcelHost extends PlayHost {
  readonly queue: ExcelQueue;
  readonly sheets: OwnSheets;
  readonly view: ExcelBoardView;
  readonly store: WorkbookStore;
  readonly setups: LiveTable;
}

export function makeExcelHost(library: OfficeLibrary, rasterise: Rasterise): ExcelHost {
  const queue = new ExcelQueue(library);
  const sheets = new OwnSheets();
  const store = new WorkbookStore(queue);
  const makeSheet = async (): Promise<BoardSheet> => {
    const { BoardSheet } = await import(/* webpackChunkName: "play" */ "./board/board-sheet");
    return new BoardSheet(sheets, rasterise);
  };
  const view = new ExcelBoardView(queue, makeSheet, store.pending);
  return { queue, sheets, store, view, setups: new LiveTable(queue) };
}
