import * as v from "valibot";
import type { Area } from "../../../../files/xlsx/area";
import { overlap } from "../../../../files/xlsx/area";
import type { Border, Side, Style } from "../../../../files/xlsx/book";
import { applyStyle, cellsIn, styleAt } from "../../../../files/xlsx/cells";
import type { Direction } from "../../../../files/xlsx/lines";
import { Lines } from "../../../../files/xlsx/lines";
import { resizeLines, spanOf } from "../layout";
import { between, checked, COLOUR, FLAG, invalid, oneOf, TEXT } from "../refusal";
import type { Maker, Member, OnRange } from "./classes";
import { apiClass } from "./classes";

/** In points. A column is at most 255 characters wide. */
const LARGEST = { rows: 409, columns: 1342 };

function restyle({ workbook, sheet, area }: OnRange, style: Style): void {
  workbook.edit(sheet, "grid");
  applyStyle(sheet, area, style);
}

/** Reads null where the cells differ. */
function styled<K extends keyof Style>(
  key: K,
  schema: v.GenericSchema<unknown, Style[K]>,
  usual: Style[K],
): Member<OnRange> {
  return {
    get({ sheet, area }) {
      const corners = [
        { row: area.top, column: area.left },
        { row: area.bottom, column: area.right },
      ];
      const [first, ...rest] = [...corners, ...cellsIn(sheet, area)].map(
        ({ row, column }) => styleAt(sheet, row, column)[key] || usual,
      );
      return rest.every((value) => value === first) ? first : null;
    },
    set: (self, value) => restyle(self, { [key]: checked(schema, value) }),
  };
}

function lineSize({ workbook, sheet, area }: OnRange, direction: Direction): number | null {
  const { first, last } = spanOf(area, direction);
  return new Lines(sheet, direction, workbook.conditions.scaling).commonSize(first, last);
}

function sizedLines(direction: Direction): Member<OnRange> {
  return {
    get: (self) => lineSize(self, direction),
    set({ workbook, sheet, area }, value) {
      const size = checked(between(0, LARGEST[direction]), value);
      const change = size === 0 ? { hidden: true } : { size, hidden: false };
      resizeLines(workbook, sheet, direction, { ...spanOf(area, direction), ...change });
    },
  };
}

export function hiddenLines(direction: Direction): Member<OnRange> {
  return {
    get({ sheet, area }) {
      const { first, last } = spanOf(area, direction);
      if (new Lines(sheet, direction).commonSize(first, last) === 0) return true;
      const some = sheet[direction].some(
        (span) => span.hidden && span.first <= last && span.last >= first,
      );
      return some ? null : false;
    },
    set({ workbook, sheet, area }, value) {
      const hidden = checked(FLAG, value);
      resizeLines(workbook, sheet, direction, { ...spanOf(area, direction), hidden });
    },
  };
}

export const formatObject: Maker<OnRange> = apiClass<OnRange>("RangeFormat", {
  "1.1": {
    fill: { object: (self) => fillObject(self) },
    font: { object: (self) => fontObject(self) },
    borders: { object: (self) => bordersObject(self) },
    horizontalAlignment: styled(
      "horizontalAlignment",
      oneOf("General", "Left", "Center", "Right"),
      "General",
    ),
    verticalAlignment: styled("verticalAlignment", oneOf("Top", "Center", "Bottom"), "Bottom"),
    wrapText: styled("wrapText", FLAG, false),
  },
  "1.2": {
    columnWidth: sizedLines("columns"),
    rowHeight: sizedLines("rows"),
  },
  "1.9": {
    readingOrder: styled("readingOrder", oneOf("Context", "RightToLeft"), "Context"),
    indentLevel: styled("indentLevel", between(0, 250), 0),
    shrinkToFit: styled("shrinkToFit", FLAG, false),
  },
});

const fillObject = apiClass<OnRange>("RangeFill", {
  "1.1": {
    color: styled("fill", COLOUR, "#FFFFFF"),
    clear: { call: (self) => restyle(self, { fill: "" }) },
  },
});

const fontObject = apiClass<OnRange>("RangeFont", {
  "1.1": {
    name: styled("fontName", v.pipe(TEXT, v.maxLength(31)), "Calibri"),
    size: styled("fontSize", between(1, 409), 11),
    color: styled("fontColor", COLOUR, "#000000"),
    bold: styled("bold", FLAG, false),
    italic: styled("italic", FLAG, false),
    underline: styled("underline", oneOf("None", "Single", "Double"), "None"),
  },
});

/** Each border of a range, as one side of some of its cells. */
const BORDERS: Record<string, (area: Area) => [Side, Area]> = {
  EdgeTop: (area) => ["top", { ...area, bottom: area.top }],
  EdgeBottom: (area) => ["bottom", { ...area, top: area.bottom }],
  EdgeLeft: (area) => ["left", { ...area, right: area.left }],
  EdgeRight: (area) => ["right", { ...area, left: area.right }],
  InsideHorizontal: (area) => ["bottom", { ...area, bottom: area.bottom - 1 }],
  InsideVertical: (area) => ["right", { ...area, right: area.right - 1 }],
};

interface OnBorder extends OnRange {
  readonly side: Side;
  readonly isBetweenRows: boolean;
}

function bordered(key: keyof Border, schema: v.GenericSchema<unknown, string>): Member<OnBorder> {
  const border = ({ sheet, area, side }: OnBorder, style: string): Border =>
    styleAt(sheet, area.top, area.left)[side] ?? { style, weight: "Thin", color: "#000000" };
  return {
    get: (self) => border(self, "None")[key],
    set(self, value) {
      const changed = { ...border(self, "Continuous"), [key]: checked(schema, value) };
      // A single row or column has no inside border.
      if (overlap(self.area, self.area)) restyle(self, { [self.side]: changed });
      // Excel gives a line inside a range to the cells on both sides of it.
      if (self.isBetweenRows && overlap(self.area, self.area)) {
        const { top, bottom } = self.area;
        restyle(
          { ...self, area: { ...self.area, top: top + 1, bottom: bottom + 1 } },
          { top: changed },
        );
      }
    },
  };
}

const borderObject = apiClass<OnBorder>("RangeBorder", {
  "1.1": {
    style: bordered("style", oneOf("None", "Continuous", "Dash", "Dot", "Double")),
    weight: bordered("weight", oneOf("Hairline", "Thin", "Medium", "Thick")),
    color: bordered("color", COLOUR),
  },
});

const bordersObject = apiClass<OnRange>("RangeBorderCollection", {
  "1.1": {
    getItem: {
      call(self, index) {
        const locate =
          BORDERS[checked(TEXT, index)] ?? invalid(`There is no border ${String(index)}.`);
        const [side, area] = locate(self.area);
        return borderObject({ ...self, side, area, isBetweenRows: index === "InsideHorizontal" });
      },
    },
  },
});
