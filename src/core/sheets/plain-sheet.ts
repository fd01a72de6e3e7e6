import { shortCode } from "../text/short-code";
import type { Cell, CellPosition } from "../table/grid";
import { formatAt, lookAt, type PlanLook, type Places, type SheetPlan } from "./plan";

export interface PlainCell extends CellPosition {
  readonly content:
    string | number | { readonly formula: string; readonly value?: string | number };
  readonly look: PlanLook;
  readonly format: string;
}

export interface PlainSheet {
  readonly cells: PlainCell[];
  /** In points, by column. */
  readonly widths: Map<number, number>;
}

/** A plan as it lies on an empty sheet, for a workbook that is made without Excel. */
export function plainSheet(plan: SheetPlan): PlainSheet {
  const { blocks } = plan;
  const places = placesIn(plan);
  const cells = blocks.flatMap((block) =>
    block.rows.flatMap((entries, row) =>
      entries.map((entry, column) => ({
        row: block.home.row + row,
        column: block.home.column + column,
        content:
          typeof entry === "function"
            ? { formula: entry(places), ...("value" in entry && { value: entry.value }) }
            : entry,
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

export function codeOf(plan: SheetPlan): string {
  return shortCode(JSON.stringify(plainSheet(plan).cells.map(({ content }) => content)));
}

/** How many rows from the top `looksLike` compares. */
export const SAMPLE_ROWS = 60;

/** Whether a sheet's top rows still hold a plan's cells. Excel may reword formulas, and round. */
export function looksLike(plan: SheetPlan, typed: readonly (readonly Cell[])[]): boolean {
  return plainSheet(plan).cells.every(({ row, column, content }) => {
    if (row >= SAMPLE_ROWS) return true;
    const cell = typed[row]?.[column];
    if (typeof content === "string") return cell === content || cell === `'${content}`;
    if (typeof content === "object") return typeof cell === "string" && /^=(?!.*#REF!)/.test(cell);
    return typeof cell === "number" && Math.abs(cell - content) <= 1e-12 * (1 + Math.abs(content));
  });
}

export function placesIn({ blocks }: SheetPlan): Places {
  const corners = new Map(blocks.map(({ id, home }) => [id, home]));
  return (blockId) => {
    const corner = corners.get(blockId);
    if (!corner) throw new RangeError(`The plan has no block "${blockId}".`);
    return corner;
  };
}
