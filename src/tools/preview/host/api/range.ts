import type { Area } from "../../../../files/xlsx/area";
import * as areas from "../../../../files/xlsx/area";
import type { Bounds } from "../../../../files/xlsx/book";
import { cellsIn, putCell, usedArea } from "../../../../files/xlsx/cells";
import type { Direction } from "../../../../files/xlsx/lines";
import { areaBox } from "../../../../files/xlsx/lines";
import { copyCells } from "../copy-cells";
import { reportedTop } from "../drift";
import { clearArea } from "../entry";
import { spanOf, wholeLines } from "../layout";
import { checked, FLAG, INDEX, invalid, notFound, oneOf, refuse, WHOLE } from "../refusal";
import { deleteCells, insertCells } from "../shift";
import { areaOn, rangeIn } from "./arguments";
import type { ApiObject, Maker, Member, OnSheet, OnRange } from "./classes";
import { apiClass, sheetExists } from "./classes";
import { highlightsObject } from "./highlights";
import { checkArraySize, CONTENTS, replaceAll } from "./range-contents";
import { formatObject, hiddenLines } from "./range-format";
import { validationObject } from "./validation";

export function rangeAt(self: OnSheet, area: Area): ApiObject {
  if (!areas.covers(areas.WHOLE_SHEET, area)) invalid("The range runs off the sheet.");
  return rangeObject({ ...self, area });
}

export function usedRange(self: OnRange, valuesOnly: unknown): ApiObject | null {
  const area = usedArea(self.sheet, self.area, checked(FLAG, valuesOnly ?? false));
  return area && rangeAt(self, area);
}

function otherArea(self: OnRange, other: unknown): Area {
  return typeof other === "string" ? areaOn(self, other) : rangeIn(other).area;
}

function derived(make: (area: Area, first: number, second: number) => Area): Member<OnRange> {
  return {
    call: (self, first = 0, second = 0) =>
      rangeAt(self, make(self.area, checked(WHOLE, first), checked(WHOLE, second))),
  };
}

function line(area: Area, direction: Direction, offset: number): Area {
  const at = spanOf(area, direction).first + checked(INDEX, offset);
  const whole = wholeLines({ first: at, last: at }, direction);
  return areas.overlap(area, whole) ?? invalid(`The range has no line ${offset}.`);
}

function measured(key: keyof Bounds): Member<OnRange> {
  return {
    get({ workbook, sheet, area }) {
      const { scaling, zoom } = workbook.conditions;
      const points = areaBox(sheet, area, scaling)[key];
      return key === "top" ? reportedTop(points, areas.cellCount(area), zoom) : points;
    },
  };
}

/** Whole rows or columns move their own way, whichever is asked for. */
function directionOf(area: Area, shift: unknown, ways: [rows: string, columns: string]): Direction {
  const isVertical = checked(oneOf(...ways), shift) === ways[0];
  return areas.isWholeRows(area) || (isVertical && !areas.isWholeColumns(area))
    ? "rows"
    : "columns";
}

function unmerge({ workbook, sheet, area }: OnRange): void {
  workbook.edit(sheet, "grid");
  sheet.merges = sheet.merges.filter((other) => !areas.overlap(other, area));
}

function merge(self: OnRange, across: unknown): void {
  const { sheet, area } = self;
  unmerge(self);
  const rows = areas.mapArea({ ...area, right: area.left }, (top) => ({
    ...area,
    top,
    bottom: top,
  }));
  for (const merged of across ? rows.flat() : [area]) {
    sheet.merges = [...sheet.merges, merged];
    for (const { row, column, cell } of cellsIn(sheet, merged)) {
      const isFirst = row === merged.top && column === merged.left;
      if (!isFirst) putCell(sheet, row, column, { style: cell.style });
    }
  }
}

function copyFrom({ workbook, sheet, area }: OnRange, given: unknown, ...options: unknown[]): void {
  const source = rangeIn(given);
  const isInPlace =
    areas.cellCount(area) === 1 && area.top === source.area.top && area.left === source.area.left;
  if (!isInPlace || source.sheet === sheet || options.some(Boolean)) {
    refuse(
      "ApiNotFound",
      "The stand-in only copies everything, to the same place on another sheet.",
    );
  }
  copyCells(workbook, source.sheet, sheet, source.area);
}

export const rangeObject: Maker<OnRange> = apiClass<OnRange>(
  "Range",
  {
    "1.1": {
      ...CONTENTS,
      address: { get: ({ sheet, area }) => areas.fullAddress(sheet.name, areas.areaAddress(area)) },
      rowIndex: { get: ({ area }) => area.top },
      columnIndex: { get: ({ area }) => area.left },
      rowCount: { get: ({ area }) => areas.rowCount(area) },
      columnCount: { get: ({ area }) => areas.columnCount(area) },
      cellCount: { get: ({ area }) => areas.cellCount(area) },
      worksheet: { object: (self) => self.worksheetObject(self) },
      format: { object: (self) => formatObject(self) },
      select: { call: ({ workbook, sheet, area }) => workbook.select(sheet, area) },
      clear: {
        call: ({ workbook, sheet, area }, what) =>
          clearArea(
            workbook,
            sheet,
            area,
            checked(oneOf("All", "Formats", "Contents"), what ?? "All"),
          ),
      },
      insert: {
        call(self, shift) {
          const { workbook, sheet, area } = self;
          insertCells(workbook, sheet, area, directionOf(area, shift, ["Down", "Right"]));
          return rangeObject(self);
        },
      },
      delete: {
        call: ({ workbook, sheet, area }, shift) =>
          deleteCells(workbook, sheet, area, directionOf(area, shift, ["Up", "Left"])),
      },
      getCell: derived(({ top, left }, row, column) => areas.areaAt(top + row, left + column)),
      getRow: derived((area, row) => line(area, "rows", row)),
      getColumn: derived((area, column) => line(area, "columns", column)),
      getEntireRow: derived((area) => wholeLines(spanOf(area, "rows"), "rows")),
      getEntireColumn: derived((area) => wholeLines(spanOf(area, "columns"), "columns")),
      getOffsetRange: derived((area, down, across) =>
        areas.areaAt(
          area.top + down,
          area.left + across,
          areas.rowCount(area),
          areas.columnCount(area),
        ),
      ),
      getBoundingRect: {
        call: (self, other) => rangeAt(self, areas.around(self.area, otherArea(self, other))),
      },
      getUsedRange: { call: (self, only) => usedRange(self, only) ?? notFound("A used range") },
    },
    "1.2": {
      rowHidden: hiddenLines("rows"),
      columnHidden: hiddenLines("columns"),
      merge: { call: merge },
      unmerge: { call: unmerge },
      getResizedRange: derived((area, down, across) => ({
        ...area,
        bottom: area.bottom + down,
        right: area.right + across,
      })),
    },
    "1.3": {
      _ValidateArraySize: {
        call: ({ area }, rows, columns) => checkArraySize(area, rows, columns),
      },
    },
    "1.4": {
      getUsedRangeOrNullObject: { call: usedRange },
    },
    "1.6": { conditionalFormats: { object: (self) => highlightsObject(self) } },
    "1.8": { dataValidation: { object: (self) => validationObject(self) } },
    "1.9": { copyFrom: { call: copyFrom }, replaceAll: { call: replaceAll } },
    "1.10": {
      left: measured("left"),
      top: measured("top"),
      width: measured("width"),
      height: measured("height"),
    },
  },
  { exists: sheetExists },
);
