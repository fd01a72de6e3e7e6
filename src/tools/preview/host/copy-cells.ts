import type { Area } from "../../../files/xlsx/area";
import { covers, overlap } from "../../../files/xlsx/area";
import type { Sheet } from "../../../files/xlsx/book";
import { cellsIn, putCell } from "../../../files/xlsx/cells";
import { clearArea } from "./entry";
import type { Workbook } from "./workbook";

/** Pastes an area at the same place on another sheet, so that no formula has to be adjusted. */
export function copyCells(workbook: Workbook, from: Sheet, to: Sheet, area: Area): void {
  const within = <T extends { readonly area: Area }>(items: readonly T[]): T[] =>
    items.flatMap((item) => {
      const part = overlap(item.area, area);
      return part ? { ...item, area: part } : [];
    });
  clearArea(workbook, to, area, "All");
  for (const { row, column, cell } of cellsIn(from, area)) putCell(to, row, column, cell);
  to.layers = [...to.layers, ...within(from.layers)];
  to.validations = [...to.validations, ...within(from.validations)];
  to.merges = [...to.merges, ...from.merges.filter((merge) => covers(area, merge))];
}
