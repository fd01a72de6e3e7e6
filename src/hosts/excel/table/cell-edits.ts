import { cellAt, cellText, gridOf, type Grid } from "../../../core/table/grid";
import type { CellWrite } from "../../../core/table/write";
import { readFormulas, readGrid } from "../cell-reader";
import { queueWrites } from "../cell-writer";
import type { Context } from "../job";
import type { LateBatchGuard } from "./late-batch-guard";
import { findLosses, openCopies, queueCellRead, queueCopies, type Edit } from "./overwritten";

/** `typed` has formulas as they were typed. */
export type CellPlan = (grid: Grid, typed: Grid) => CellWrite[];

/**
 * Writes to some cells of a sheet that people may be typing in. The batch that writes a cell reads
 * and copies it first, and whatever was typed there since the plan was made is put back.
 */
export class CellEdits {
  private edits: Edit[] | undefined;

  /** It plans once: to a second try, half-written cells would look like the user's. */
  constructor(private readonly plan: CellPlan) {}

  /** Call it again after a failure. */
  async apply(context: Context, sheet: Excel.Worksheet, guard: LateBatchGuard): Promise<void> {
    do {
      const typed = gridOf((await readFormulas(context, sheet)) ?? []);
      const typedIn = (write: CellWrite): string => cellText(cellAt(typed, write));
      const grid = this.edits ? null : await readGrid(context, sheet);
      this.edits ??= (grid ? this.plan(grid, typed) : []).map((write) => ({
        write,
        over: typedIn(write),
      }));
      const losses = await findLosses(context, typed);
      const isLost = ({ row, column }: CellWrite): boolean =>
        losses.some(({ write }) => write.row === row && write.column === column);
      this.edits = [...losses, ...this.edits.filter(({ write }) => !isLost(write))].flatMap(
        ({ write, over }) => {
          const now = typedIn(write);
          return now === over || now === String(write.value) ? { write, over: now } : [];
        },
      );
      if (this.edits.length > 0) await this.send(context, sheet, guard, this.edits);
    } while (this.edits.length > 0);
  }

  private async send(
    context: Context,
    sheet: Excel.Worksheet,
    guard: LateBatchGuard,
    edits: readonly Edit[],
  ): Promise<void> {
    const copies = await openCopies(context);
    const reads = edits.map(({ write }) => queueCellRead(sheet, write));
    const putBack = ({ write, over }: Edit, at: number): Edit | undefined => {
      const found = reads[at]?.();
      return found && String(found.value) !== over
        ? { write: found, over: String(write.value) }
        : undefined;
    };
    try {
      await guard.send(context, () => {
        if (copies) queueCopies(context, sheet, copies, edits);
        queueWrites(
          sheet,
          edits.map(({ write }) => write),
        );
      });
      this.edits = edits.flatMap((edit, at) => putBack(edit, at) ?? []);
    } catch (error) {
      this.edits = edits.map((edit, at) => putBack(edit, at) ?? edit);
      throw error;
    }
  }
}
