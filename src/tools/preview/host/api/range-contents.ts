import * as v from "valibot";
import type { Area } from "../../../../files/xlsx/area";
import * as areas from "../../../../files/xlsx/area";
import type { BookCell, Sheet } from "../../../../files/xlsx/book";
import { applyStyle, cellAt, cellsIn, styleAt } from "../../../../files/xlsx/cells";
import { shownText } from "../../../../files/xlsx/shown";
import type { CellEntry } from "../entry";
import { enter } from "../entry";
import { checked, invalid, refuse, TEXT } from "../refusal";
import type { Member, Members, OnRange } from "./classes";

const MOST_CELLS = 5_000_000;
/** On a host that has been given no engine. */
const NOT_COMPUTED = "#N/A";
const ENTRY = v.nullable(v.union([v.string(), v.number(), v.boolean()]));

const isUnbounded = (area: Area): boolean => areas.isWholeRows(area) || areas.isWholeColumns(area);

function valueOf({ value, formula }: BookCell): CellEntry {
  return value ?? (formula ? NOT_COMPUTED : "");
}

function typeOf({ value, formula, isError }: BookCell): string {
  if (value === undefined) return formula ? "Error" : "Empty";
  if (typeof value === "string") return isError ? "Error" : "String";
  return typeof value === "number" ? "Double" : "Boolean";
}

function formatAt(sheet: Sheet, row: number, column: number): string {
  return styleAt(sheet, row, column).numberFormat ?? "General";
}

function reading(read: (cell: BookCell, format: () => string) => unknown): Member<OnRange> {
  return {
    get({ sheet, area }) {
      if (isUnbounded(area)) return null;
      if (areas.cellCount(area) > MOST_CELLS)
        refuse("RangeExceedsLimit", "The range is too large.");
      return areas.mapArea(area, (row, column) =>
        read(cellAt(sheet, row, column), () => formatAt(sheet, row, column)),
      );
    },
  };
}

/** The result of a formula is read when the reply is sent, which waits for the calculation. */
function results(read: Parameters<typeof reading>[0]): Member<OnRange> {
  return {
    get(self) {
      const now = (): unknown => reading(read).get?.(self);
      const values = now();
      if (!values || !cellsIn(self.sheet, self.area).some(({ cell }) => cell.formula))
        return values;
      self.workbook.hasReadResult = true;
      return { toJSON: now };
    },
  };
}

export function checkArraySize(area: Area, rows: unknown, columns: unknown): void {
  if (rows !== areas.rowCount(area) || columns !== areas.columnCount(area)) {
    invalid("The size of the array does not match the size of the range.");
  }
}

/** Null leaves a cell alone, and a single value stands for every cell. */
function write(
  area: Area,
  given: unknown,
  put: (row: number, column: number, entry: CellEntry) => void,
): void {
  if (isUnbounded(area)) invalid("Whole rows and columns cannot be written to.");
  const rows = Array.isArray(given)
    ? checked(v.array(v.array(ENTRY)), given)
    : [[checked(ENTRY, given)]];
  const isSingle = rows.length === 1 && rows[0]?.length === 1;
  if (rows.length === 0) checkArraySize(area, 0, 0);
  if (!isSingle) for (const row of rows) checkArraySize(area, rows.length, row.length);
  areas.mapArea(area, (row, column) => {
    const entry = isSingle ? rows[0]?.[0] : rows[row - area.top]?.[column - area.left];
    if (entry !== null && entry !== undefined) put(row, column, entry);
  });
}

function writeEntries({ workbook, sheet, area }: OnRange, given: unknown): void {
  workbook.edit(sheet, "grid");
  write(area, given, (row, column, entry) => enter(sheet, row, column, entry));
  workbook.raiseChanged(sheet, area);
}

const WHOLE_CELLS = v.object({
  completeMatch: v.literal(true),
  matchCase: v.optional(v.boolean()),
});

/** Of whole cells only, and with no wildcards: that is all that the stand-in has been taught. */
export function replaceAll(self: OnRange, text: unknown, by: unknown, criteria: unknown): number {
  const { sheet, area } = self;
  const { matchCase } = checked(WHOLE_CELLS, criteria);
  const folded = (words: string): string => (matchCase ? words : words.toLowerCase());
  const wanted = folded(checked(v.pipe(v.string(), v.regex(/^[^*?~]+$/)), text));
  const entries = areas.mapArea(area, (row, column) => {
    const cell = cellAt(sheet, row, column);
    return folded(String(cell.formula ?? valueOf(cell))) === wanted ? checked(TEXT, by) : null;
  });
  const count = entries.flat().filter((entry) => entry !== null).length;
  if (count > 0) writeEntries(self, entries);
  return count;
}

export const CONTENTS: Members<OnRange> = {
  values: { ...results(valueOf), set: writeEntries },
  formulas: { ...reading((cell) => cell.formula ?? valueOf(cell)), set: writeEntries },
  valueTypes: results(typeOf),
  text: results((cell, format) => shownText({ value: valueOf(cell) }, format())),
  numberFormat: {
    ...reading((_, format) => format()),
    set({ workbook, sheet, area }, given) {
      workbook.edit(sheet, "grid");
      write(area, given, (row, column, format) =>
        applyStyle(sheet, areas.areaAt(row, column), { numberFormat: checked(TEXT, format) }),
      );
    },
  },
};
