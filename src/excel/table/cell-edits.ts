import { cellAt, cellText, type Cell, type Grid } from "../../core/table/grid";
import type { CellWrite } from "../../core/table/write";
import { CELL_PROPERTIES, readGrid, typedCell } from "../cell-reader";
import { queueWrites } from "../cell-writer";
import type { Context } from "../queue";
import { rangeAt } from "../ranges";
import type { Fence } from "./fence";

export { writeSettings } from "../../core/table/write-settings";

/** A write that is only meant for a cell which still holds `over`. */
interface Edit {
  readonly write: CellWrite;
  readonly over: Cell;
}

const isSame = (one: Cell, other: Cell): boolean => cellText(one) === cellText(other);

/**
 * Writes to some cells of a sheet that people may be typing in. The batch that writes a cell reads
 * it first, and whatever was typed there since the plan was made is put back.
 */
export class CellEdits {
  private edits: Edit[] | undefined;

  /** It plans once: to a second try, half-written cells would look like the user's. */
  constructor(private readonly plan: (grid: Grid) => CellWrite[]) {}

  /** Call it again after a failure. */
  async apply(context: Context, sheet: Excel.Worksheet, fence: Fence): Promise<void> {
    do {
      const grid = await readGrid(context, sheet);
      if (!grid) return;
      this.edits ??= this.plan(grid).map((write) => ({ write, over: cellAt(grid, write) }));
      this.edits = this.edits.flatMap(({ write, over }) => {
        const now = cellAt(grid, write);
        return isSame(now, over) || isSame(now, write.value) ? { write, over: now } : [];
      });
      if (this.edits.length > 0) await this.send(context, sheet, fence, this.edits);
    } while (this.edits.length > 0);
  }

  private async send(
    context: Context,
    sheet: Excel.Worksheet,
    fence: Fence,
    edits: readonly Edit[],
  ): Promise<void> {
    const reads = edits.map(({ write }) => queueCellRead(sheet, write));
    const writes = edits.map(({ write }) => write);
    const putBack = ({ write, over }: Edit, at: number): Edit | undefined => {
      const found = reads[at]?.();
      return found && !isSame(found.cell, over)
        ? { write: found.write, over: write.value }
        : undefined;
    };
    try {
      await fence.send(context, () => queueWrites(sheet, writes));
      this.edits = edits.flatMap((edit, at) => putBack(edit, at) ?? []);
    } catch (error) {
      this.edits = edits.map((edit, at) => putBack(edit, at) ?? edit);
      throw error;
    }
  }
}

/** Gives what the cell held and the write that restores it, or null if Excel never got to it. */
function queueCellRead(
  sheet: Excel.Worksheet,
  { row, column }: CellWrite,
): () => { cell: Cell; write: CellWrite } | null {
  const range = rangeAt(sheet, row, column).load(`${CELL_PROPERTIES},formulas`);
  return () => {
    const { values, formulas } = range.toJSON();
    if (!values || !formulas) return null;
    const [value = "", typed = ""] = [values, formulas].flat(2) as CellWrite["value"][];
    const write = { row, column, value: typed, isFormula: typed !== value };
    return { cell: typedCell(value, range, 0, 0), write };
  };
}
