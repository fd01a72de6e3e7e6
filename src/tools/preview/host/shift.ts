import type { Area } from "../../../files/xlsx/area";
import { covers, cutOut, mapArea, overlap, WHOLE_SHEET } from "../../../files/xlsx/area";
import type { Sheet, Span } from "../../../files/xlsx/book";
import { cellsIn, putCell, usedArea } from "../../../files/xlsx/cells";
import type { Direction } from "../../../files/xlsx/lines";
import { anchorDrawings, spanOf, wholeLines, withLines } from "./layout";
import { allNames, moveReferences } from "./references";
import { refuse } from "./refusal";
import type { Workbook } from "./workbook";

/** Makes room for an area by moving cells down, or right. It is formatted like the line before it. */
export function insertCells(
  workbook: Workbook,
  sheet: Sheet,
  area: Area,
  direction: Direction,
): void {
  const { first, last } = spanOf(area, direction);
  const end = spanOf(WHOLE_SHEET, direction).last;
  const pushedOff = withLines(area, { first: end - last + first, last: end }, direction);
  if (usedArea(sheet, pushedOff, true)) {
    refuse("InsertDeleteConflict", "That would push cells off the sheet.");
  }
  shift(workbook, sheet, area, direction, last - first + 1);

  const before = withLines(area, { first: first - 1, last: first - 1 }, direction);
  for (const { row, column, cell } of cellsIn(sheet, before)) {
    if (!cell.style) continue;
    const source = { top: row, bottom: row, left: column, right: column };
    mapArea(withLines(source, { first, last }, direction), (down, across) =>
      putCell(sheet, down, across, { style: cell.style }),
    );
  }
}

/** Closes the gap by moving cells up, or left. */
export function deleteCells(
  workbook: Workbook,
  sheet: Sheet,
  area: Area,
  direction: Direction,
): void {
  const { first, last } = spanOf(area, direction);
  shift(workbook, sheet, area, direction, first - last - 1);
}

function shift(
  workbook: Workbook,
  sheet: Sheet,
  area: Area,
  direction: Direction,
  count: number,
): void {
  workbook.edit(sheet, "grid");
  workbook.history.rememberNames(allNames(workbook.book));
  const index = spanOf(area, direction).first;
  const every = spanOf(WHOLE_SHEET, direction);
  /** The columns in which cells move up or down, or the rows in which they move sideways. */
  const band = withLines(area, every, direction);

  const shiftPlace = (place: number): number =>
    place < index ? place : Math.max(index, place + count);
  const shiftSpan = <T extends Span>(span: T): T[] => {
    const last = count > 0 ? shiftPlace(span.last) : shiftPlace(span.last + 1) - 1;
    const first = shiftPlace(span.first);
    if (first > last) return [];
    return span.first === 0 && span.last === every.last ? [span] : [{ ...span, first, last }];
  };
  const shiftArea = (moving: Area): Area[] =>
    covers(band, moving)
      ? shiftSpan(spanOf(moving, direction)).flatMap(
          (span) => overlap(withLines(moving, span, direction), WHOLE_SHEET) ?? [],
        )
      : [moving];
  const shiftPieces = <T extends { area: Area }>(item: T): T[] => {
    const inBand = overlap(item.area, band);
    const moved = inBand ? shiftArea(inBand) : [];
    return [...cutOut([item], band), ...moved.map((piece) => ({ ...item, area: piece }))];
  };
  const isTorn = (merge: Area): boolean =>
    !covers(band, merge) && overlap(merge, band) !== null && spanOf(merge, direction).last >= index;

  const cells = cellsIn(sheet);
  sheet.cells = {};
  for (const { row, column, cell } of cells) {
    const [to] = shiftArea({ top: row, bottom: row, left: column, right: column });
    if (to) putCell(sheet, to.top, to.left, cell);
  }
  sheet.layers = sheet.layers.flatMap(shiftPieces);
  sheet.highlights &&= sheet.highlights.flatMap(shiftPieces);
  sheet.validations = sheet.validations.flatMap(shiftPieces);
  sheet.merges = sheet.merges.filter((merge) => !isTorn(merge)).flatMap(shiftArea);

  let noun = "Cell";
  if (covers(area, wholeLines(spanOf(area, direction), direction))) {
    const carry = anchorDrawings(workbook, sheet, direction);
    sheet[direction] = sheet[direction].flatMap(shiftSpan);
    carry(shiftPlace);
    noun = direction === "rows" ? "Row" : "Column";
  }
  moveReferences(workbook, sheet, (moving) => shiftArea(moving)[0]);
  workbook.raiseChanged(sheet, area, noun + (count > 0 ? "Inserted" : "Deleted"));
}
