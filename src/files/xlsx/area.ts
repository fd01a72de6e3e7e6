import { cellAddress, columnName, parseAddress } from "../../core/table/grid";

export const SHEET_ROWS = 1_048_576;
export const SHEET_COLUMNS = 16_384;

/** A rectangle of cells, with all four edges included. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const WHOLE_SHEET = areaAt(0, 0, SHEET_ROWS, SHEET_COLUMNS);

export function areaAt(top: number, left: number, rows: number = 1, columns: number = 1): Area {
  return { top, left, bottom: top + rows - 1, right: left + columns - 1 };
}

export const rowCount = (area: Area): number => area.bottom - area.top + 1;
export const columnCount = (area: Area): number => area.right - area.left + 1;
export const cellCount = (area: Area): number => rowCount(area) * columnCount(area);
export const isWholeColumns = (area: Area): boolean => rowCount(area) === SHEET_ROWS;
export const isWholeRows = (area: Area): boolean => columnCount(area) === SHEET_COLUMNS;

export function holds(area: Area, row: number, column: number): boolean {
  return row >= area.top && row <= area.bottom && column >= area.left && column <= area.right;
}

export function covers(outer: Area, inner: Area): boolean {
  return holds(outer, inner.top, inner.left) && holds(outer, inner.bottom, inner.right);
}

export function overlap(one: Area, other: Area): Area | null {
  const area = {
    top: Math.max(one.top, other.top),
    left: Math.max(one.left, other.left),
    bottom: Math.min(one.bottom, other.bottom),
    right: Math.min(one.right, other.right),
  };
  return rowCount(area) > 0 && columnCount(area) > 0 ? area : null;
}

export function around(one: Area, other: Area): Area {
  return {
    top: Math.min(one.top, other.top),
    left: Math.min(one.left, other.left),
    bottom: Math.max(one.bottom, other.bottom),
    right: Math.max(one.right, other.right),
  };
}

/** The items with `hole` cut out of their areas, which leaves up to four pieces of each. */
export function cutOut<T extends { readonly area: Area }>(items: readonly T[], hole: Area): T[] {
  return items.flatMap((item) => {
    const { area } = item;
    const cut = overlap(area, hole);
    if (!cut) return [item];
    return [
      { ...area, bottom: cut.top - 1 },
      { ...area, top: cut.bottom + 1 },
      { ...cut, left: area.left, right: cut.left - 1 },
      { ...cut, left: cut.right + 1, right: area.right },
    ]
      .filter((piece) => rowCount(piece) > 0 && columnCount(piece) > 0)
      .map((piece) => ({ ...item, area: piece }));
  });
}

export function mapArea<T>(area: Area, each: (row: number, column: number) => T): T[][] {
  return Array.from({ length: rowCount(area) }, (_, down) =>
    Array.from({ length: columnCount(area) }, (_, across) =>
      each(area.top + down, area.left + across),
    ),
  );
}

export function areaAddress(area: Area): string {
  if (isWholeRows(area)) return `${area.top + 1}:${area.bottom + 1}`;
  if (isWholeColumns(area)) return `${columnName(area.left)}:${columnName(area.right)}`;
  const first = cellAddress(area.top, area.left);
  return cellCount(area) === 1 ? first : `${first}:${cellAddress(area.bottom, area.right)}`;
}

/** As a formula names it, such as 'Start here'!A1:B2. */
export function fullAddress(sheetName: string, address: string): string {
  const isPlain = /^[A-Z_][\w.]*$/i.test(sheetName);
  return `${isPlain ? sheetName : `'${sheetName.replaceAll("'", "''")}'`}!${address}`;
}

export function absoluteAddress(area: Area): string {
  return areaAddress(area).replace(/[A-Z]+|\d+/g, "$$$&");
}

export function splitAddress(full: string): { sheetName: string | null; address: string } {
  const mark = full.lastIndexOf("!");
  if (mark < 0) return { sheetName: null, address: full };
  const sheetName = full.slice(0, mark).replace(/^'(.*)'$/, "$1");
  return { sheetName: sheetName.replaceAll("''", "'"), address: full.slice(mark + 1) };
}

/** Reads B2, $B$2:C5, B:C or 2:5. */
export function parseArea(address: string): Area | null {
  const plain = address.replaceAll("$", "").toUpperCase();
  if (!/^([A-Z]+\d+(:[A-Z]+\d+)?|[A-Z]+:[A-Z]+|\d+:\d+)$/.test(plain)) return null;
  const area = plain.split(":").map(parseCorner).reduce(around);
  return covers(WHOLE_SHEET, area) ? area : null;
}

function parseCorner(corner: string): Area {
  const letters = corner.replace(/\d/g, "");
  const digits = corner.slice(letters.length);
  const { column } = parseAddress(`${letters || "A"}1`);
  return {
    ...WHOLE_SHEET,
    ...(digits && { top: Number(digits) - 1, bottom: Number(digits) - 1 }),
    ...(letters && { left: column, right: column }),
  };
}
