import type { CellPosition } from "../../../core/table/grid";
import { isSamePlace, parkingPlace } from "./place";

/**
 * Tells presses of the Roll cell from Excel's two events. A click is not reported if the pointer
 * moves at all, and a selection not if the cell was selected already, so either counts, but once.
 */
export class RollPresses {
  private selected: CellPosition | null = null;
  /** The event that counted a press, until its twin has come. */
  private countedBy: "click" | "selection" | null = null;

  /** Whether this new selection is a press. `scrolledTo` is a cell that UpDown has selected. */
  select(
    place: CellPosition | null,
    roll: CellPosition | null,
    scrolledTo: CellPosition | null = null,
  ): boolean {
    const before = this.selected;
    this.selected = place;
    if (!place || !roll || !isSamePlace(place, roll)) {
      // The selection may be parked while the button is still down.
      const isParked =
        isSamePlace(place, roll && parkingPlace(roll)) || isSamePlace(place, scrolledTo);
      if (!isParked || this.countedBy === "click") this.countedBy = null;
      return false;
    }
    const steps = before && Math.abs(before.row - roll.row) + Math.abs(before.column - roll.column);
    if (steps === null || steps > 1) return this.count("selection");
    this.countedBy = null;
    return false;
  }

  /** Whether this click on the Roll cell is a press that has not been counted yet. */
  click(): boolean {
    return this.count("click");
  }

  private count(event: "click" | "selection"): boolean {
    const isTwin = this.countedBy !== null && this.countedBy !== event;
    this.countedBy = isTwin ? null : event;
    return !isTwin;
  }
}
