import { parseAddress } from "../../../core/table/grid";
import type { CellPosition } from "../../../core/table/grid";

/** Null unless the address or reference is of one cell. */
export function placeOf(address: string): CellPosition | null {
  const cell = address.slice(address.lastIndexOf("!") + 1).replaceAll("$", "");
  return /^[A-Z]+\d+$/.test(cell) ? parseAddress(cell) : null;
}

export function isSamePlace(one: CellPosition | null, other: CellPosition | null): boolean {
  return !!one && one.row === other?.row && one.column === other.column;
}

/** Where the selection is put after a press: on the board, and no neighbour of the Roll cell. */
export function parkingPlace({ row, column }: CellPosition): CellPosition {
  return { row, column: column - 2 };
}
