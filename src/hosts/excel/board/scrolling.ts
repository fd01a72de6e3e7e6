import type { Scene } from "../../../core/scene/scene";
import type { CellPosition } from "../../../core/table/grid";
import { isSamePlace } from "./place";

/** Excel scrolls no further than it must, so the cell to select lies this far ahead of a piece. */
const LOOK_AHEAD = 2;

/**
 * Chooses the cell to select so that a large board's moving piece stays in view. Selecting is the
 * only way to scroll: `Window.scrollIntoView` is for desktop Excel alone.
 */
export class Scrolling {
  private watched: CellPosition | null = null;
  /** The last cell that it chose. */
  selected: CellPosition | null = null;

  /** For a board that is coming to the front. */
  first({ sights }: Scene): CellPosition {
    const { row, column } = sights?.focus ?? { row: 1, column: 1 };
    return (this.selected = this.watched = { row: row - 1, column: column - 1 });
  }

  /** Null if there is no need to scroll. */
  next({ sights, cells }: Scene, toPanel: boolean): CellPosition | null {
    if (!sights) return null;
    const target = toPanel ? sights.panel : sights.focus;
    const now = { row: target.row - 1, column: target.column - 1 };
    const before = this.watched ?? now;
    if (isSamePlace(this.watched, now)) return null;
    this.watched = now;
    if (target === sights.panel) return (this.selected = now);

    // Never right of the squares, so never on the Roll cell or beside it.
    const ahead = (line: keyof CellPosition, last: number): number =>
      Math.max(0, Math.min(last, now[line] + LOOK_AHEAD * Math.sign(now[line] - before[line])));
    return (this.selected = {
      row: ahead("row", cells.offset + cells.rows),
      column: ahead("column", cells.offset + cells.columns - 1),
    });
  }
}
