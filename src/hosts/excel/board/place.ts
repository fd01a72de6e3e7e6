import { parseAddress } from "../../../core/table/grid";

/** A cell, counted from 0. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** Null unless the address or reference is of one cell. */
export function placeOf(address: string): Place | null {
  const cell = address.slice(address.lastIndexOf("!") + 1).replaceAll("$", "");
  return /^[A-Z]+\d+$/.test(cell) ? parseAddress(cell) : null;
}

export function isSamePlace(one: Place | null, other: Place | null): boolean {
  return !!one && one.row === other?.row && one.column === other.column;
}

/** Where the selection is put after a press: on the board, and no neighbour of the Roll cell. */
export function parkingPlace({ row, column }: Place): Place {
  return { row, column: column - 2 };
}
