import type { CellPosition } from "../../../core/table/grid";
import type { ExcelQueue } from "../queue";
import { placeOf } from "./place";

/** A null place is more than one cell. */
type CellListener = (sheetId: string, place: CellPosition | null) => void;

export interface BoardListener {
  /** This pane's own user went to a sheet. */
  onSheetShown(sheetId: string): void;
  onClicked: CellListener;
  onSelected: CellListener;
  onEdited: CellListener;
}

interface CellEvent {
  readonly worksheetId: string;
  readonly address: string;
  readonly source?: string;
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
  const events = [
    ["onSingleClicked", listener.onClicked],
    ["onSelectionChanged", listener.onSelected],
    ["onChanged", listener.onEdited],
  ] as const;
  for (const [event, hear] of events) {
    await queue.run(async ({ workbook }) => {
      workbook.worksheets[event].add(async ({ worksheetId, address, source }: CellEvent) => {
        if (source !== "Remote") hear(worksheetId, placeOf(address));
      });
    });
  }
}
