import type { Area } from "../../files/xlsx/area";
import { overlap, WHOLE_SHEET } from "../../files/xlsx/area";
import type { Box, Sheet, Span } from "../../files/xlsx/book";
import { cellsIn, putCell } from "../../files/xlsx/cells";
import type { Direction } from "../../files/xlsx/lines";
import { Lines, withSpan } from "../../files/xlsx/lines";
import { moveReferences } from "./references";
import type { Workbook } from "./workbook";

const WAYS = {
  rows: { first: "top", last: "bottom", extent: "height", noun: "Row" },
  columns: { first: "left", last: "right", extent: "width", noun: "Column" },
} as const;

/** The first and last row, or column, of an area. */
export function spanOf(area: Area, direction: Direction): Span {
  return { first: area[WAYS[direction].first], last: area[WAYS[direction].last] };
}

export function wholeLines({ first, last }: Span, direction: Direction): Area {
  return { ...WHOLE_SHEET, [WAYS[direction].first]: first, [WAYS[direction].last]: last };
}

export function resizeLines(
  workbook: Workbook,
  sheet: Sheet,
  direction: Direction,
  change: Span,
): void {
  workbook.edit(sheet, "grid");
  const carry = anchorDrawings(workbook, sheet, direction);
  sheet[direction] = withSpan(sheet[direction], change);
  carry((place) => place);
}

/** Inserts `count` rows or columns before `index`, or with a negative count deletes from there. */
export function shiftLines(
  workbook: Workbook,
  sheet: Sheet,
  direction: Direction,
  index: number,
  count: number,
): void {
  workbook.edit(sheet, "grid");
  const carry = anchorDrawings(workbook, sheet, direction);
  const shift = (place: number): number => (place < index ? place : Math.max(index, place + count));
  const shiftSpan = <T extends Span>(span: T): T[] => {
    const last = count > 0 ? shift(span.last) : shift(span.last + 1) - 1;
    const first = shift(span.first);
    return first <= last ? [{ ...span, first, last }] : [];
  };
  const shiftArea = (area: Area): Area[] =>
    shiftSpan(spanOf(area, direction)).flatMap(({ first, last }) => {
      const moved = { ...area, [WAYS[direction].first]: first, [WAYS[direction].last]: last };
      return overlap(moved, WHOLE_SHEET) ?? [];
    });
  const shiftItem = <T extends { area: Area }>(item: T): T[] =>
    shiftArea(item.area).map((area) => ({ ...item, area }));

  const cells = cellsIn(sheet);
  sheet.cells = {};
  for (const { row, column, cell } of cells) {
    const [to] = shiftArea({ top: row, bottom: row, left: column, right: column });
    if (to) putCell(sheet, to.top, to.left, cell);
  }
  sheet[direction] = sheet[direction].flatMap(shiftSpan);
  sheet.layers = sheet.layers.flatMap(shiftItem);
  sheet.validations = sheet.validations.flatMap(shiftItem);
  sheet.merges = sheet.merges.flatMap(shiftArea);
  carry(shift);
  moveReferences(workbook.book, sheet, (area) => shiftArea(area)[0]);

  const lines = wholeLines({ first: index, last: index + Math.abs(count) - 1 }, direction);
  workbook.raiseChanged(sheet, lines, WAYS[direction].noun + (count > 0 ? "Inserted" : "Deleted"));
}

/** Notes which cells the shapes and charts lie on, and gives a way to put them back there. */
function anchorDrawings(
  workbook: Workbook,
  sheet: Sheet,
  direction: Direction,
): (shift: (place: number) => number) => void {
  workbook.edit(sheet, "shapes");
  workbook.edit(sheet, "charts");
  const { first, extent } = WAYS[direction];
  const measure = (): Lines => new Lines(sheet, direction, workbook.conditions.scaling);
  const before = measure();
  const drawings: (Box & { placement?: string })[] = [...sheet.shapes, ...sheet.charts];
  return (shift) => {
    const after = measure();
    const follow = (distance: number): number => after.distance(shift(before.place(distance)));
    for (const drawing of drawings.filter(({ placement }) => placement !== "Absolute")) {
      const end = follow(drawing[first] + drawing[extent]);
      drawing[first] = follow(drawing[first]);
      if (drawing.placement !== "OneCell") drawing[extent] = end - drawing[first];
    }
  };
}
