import type { CellPosition } from "../table/grid";
import { formatAt, lookAt, type PlanLook, type Places, type SheetPlan } from "./plan";

export interface PlainCell extends CellPosition {
  readonly content: string | number | { readonly formula: string };
  readonly look: PlanLook;
  readonly format: string;
}

export interface PlainSheet {
  readonly cells: PlainCell[];
  /** In points, by column. */
  readonly widths: Map<number, number>;
}

/** A plan as it lies on an empty sheet, for a workbook that is made without Excel. */
export function plainSheet({ blocks }: SheetPlan): PlainSheet {
  const places = placesOf(new Map(blocks.map(({ id, home }) => [id, home])));
  const cells = blocks.flatMap((block) =>
    block.rows.flatMap((entries, row) =>
      entries.map((entry, column) => ({
        row: block.home.row + row,
        column: block.home.column + column,
        content: typeof entry === "function" ? { formula: entry(places) } : entry,
        look: lookAt(block, row, column),
        format: formatAt(block, row, column),
      })),
    ),
  );
  const widths = blocks.flatMap(({ home, columns = [] }) =>
    columns.flatMap(({ width }, column) => (width ? [[home.column + column, width] as const] : [])),
  );
  return { cells, widths: new Map(widths) };
}

export function placesOf(corners: ReadonlyMap<string, CellPosition>): Places {
  return (blockId) => {
    const corner = corners.get(blockId);
    if (!corner) throw new RangeError(`The plan has no block "${blockId}".`);
    return corner;
  };
}
