import type { Area } from "./area";
import { areaAt, around, cellCount, covers, holds, mapArea, overlap, WHOLE_SHEET } from "./area";
import type { BookCell, Sheet, Style } from "./book";

export interface PlacedBookCell {
  readonly row: number;
  readonly column: number;
  readonly cell: BookCell;
}

const MOST_STYLED_ONE_BY_ONE = 2000;

export function cellAt(sheet: Sheet, row: number, column: number): BookCell {
  return sheet.cells[row]?.[column] ?? {};
}

export function hasContent({ value, formula }: BookCell): boolean {
  return value !== undefined || formula !== undefined;
}

export function putCell(sheet: Sheet, row: number, column: number, cell: BookCell): void {
  const cells = (sheet.cells[row] ??= {});
  if (hasContent(cell) || cell.style) cells[column] = cell;
  else Reflect.deleteProperty(cells, column);
}

/** The cells of an area that hold anything, row by row. */
export function cellsIn(sheet: Sheet, area: Area = WHOLE_SHEET): PlacedBookCell[] {
  const found: PlacedBookCell[] = [];
  const isSmall = cellCount(area) <= MOST_STYLED_ONE_BY_ONE;
  const rows = isSmall ? mapArea({ ...area, right: area.left }, Number) : Object.keys(sheet.cells);
  for (const row of rows.map(Number)) {
    for (const [key, cell] of Object.entries(sheet.cells[row] ?? {})) {
      const column = Number(key);
      if (holds(area, row, column)) found.push({ row, column, cell });
    }
  }
  return found;
}

export function styleAt(sheet: Sheet, row: number, column: number): Style {
  const style = {};
  for (const layer of sheet.layers) {
    if (holds(layer.area, row, column)) Object.assign(style, layer.style);
  }
  return { ...style, ...cellAt(sheet, row, column).style };
}

export function applyStyle(sheet: Sheet, area: Area, style: Style): void {
  const restyle = (row: number, column: number): void => {
    const cell = cellAt(sheet, row, column);
    putCell(sheet, row, column, { ...cell, style: { ...cell.style, ...style } });
  };
  if (cellCount(area) <= MOST_STYLED_ONE_BY_ONE) {
    mapArea(area, restyle);
    return;
  }
  const stillSeen = sheet.layers.filter(
    (layer) => !covers(area, layer.area) || Object.keys(layer.style).some((key) => !(key in style)),
  );
  sheet.layers = [...stillSeen, { area, style }];
  for (const { row, column, cell } of cellsIn(sheet, area)) if (cell.style) restyle(row, column);
}

/** The smallest area around what is used within `area`. */
export function usedArea(sheet: Sheet, area: Area, valuesOnly: boolean): Area | null {
  const parts = [
    ...cellsIn(sheet, area)
      .filter(({ cell }) => !valuesOnly || hasContent(cell))
      .map(({ row, column }) => areaAt(row, column)),
    ...(valuesOnly ? [] : sheet.layers.flatMap((layer) => overlap(layer.area, area) ?? [])),
  ];
  return parts.length > 0 ? parts.reduce(around) : null;
}
