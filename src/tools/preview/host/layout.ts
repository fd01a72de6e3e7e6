import type { Area } from "../../../files/xlsx/area";
import { WHOLE_SHEET } from "../../../files/xlsx/area";
import type { Bounds, Sheet, Span } from "../../../files/xlsx/book";
import type { Direction } from "../../../files/xlsx/lines";
import { Lines, withSpan } from "../../../files/xlsx/lines";
import type { Workbook } from "./workbook";

const WAYS = {
  rows: { first: "top", last: "bottom", extent: "height" },
  columns: { first: "left", last: "right", extent: "width" },
} as const;

/** The first and last row, or column, of an area. */
export function spanOf(area: Area, direction: Direction): Span {
  return { first: area[WAYS[direction].first], last: area[WAYS[direction].last] };
}

/** The area with these as its rows, or columns. */
export function withLines(area: Area, { first, last }: Span, direction: Direction): Area {
  return { ...area, [WAYS[direction].first]: first, [WAYS[direction].last]: last };
}

export function wholeLines(span: Span, direction: Direction): Area {
  return withLines(WHOLE_SHEET, span, direction);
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

/** Notes which cells the shapes and charts lie on, and gives a way to put them back there. */
export function anchorDrawings(
  workbook: Workbook,
  sheet: Sheet,
  direction: Direction,
): (shift: (place: number) => number) => void {
  workbook.edit(sheet, "shapes");
  workbook.edit(sheet, "charts");
  const { first, extent } = WAYS[direction];
  const measure = (): Lines => new Lines(sheet, direction, workbook.conditions.scaling);
  const before = measure();
  const drawings: (Bounds & { placement?: string })[] = [...sheet.shapes, ...sheet.charts];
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
