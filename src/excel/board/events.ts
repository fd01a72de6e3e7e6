import { cellAddress } from "../../core/table/grid";
import type { ExcelQueue } from "../queue";
import type { Place } from "./roll-cell";

export interface BoardListener {
  /** This pane's own user went to a sheet. */
  onSheetShown(sheetId: string): void;
  onCellClicked(sheetId: string, isAt: (place: Place) => boolean): void;
}

/**
 * Listens on the whole collection, so that a board sheet that is made again needs no new handlers.
 * Each is added in a batch of its own: half of a failed batch must not be added twice.
 */
export async function watchBoard(queue: ExcelQueue, listener: BoardListener): Promise<void> {
  await queue.run(async ({ workbook }) => {
    workbook.worksheets.onActivated.add(async ({ worksheetId }) =>
      listener.onSheetShown(worksheetId),
    );
  });
  await queue.run(async ({ workbook }) => {
    workbook.worksheets.onSingleClicked.add(async ({ worksheetId, address }) => {
      const cell = address.split("!").at(-1);
      listener.onCellClicked(worksheetId, ({ row, column }) => cell === cellAddress(row, column));
    });
  });
}
