import * as v from "valibot";
import { areaAt, WHOLE_SHEET } from "../../../../files/xlsx/area";
import { EVERY_SHEET } from "../events";
import { checked, COLOUR, COUNT, FLAG, INDEX, oneOf, refuse, TEXT } from "../refusal";
import { addSheet, copySheet, deleteSheet, moveSheet, renameSheet, showSheet } from "../sheets";
import { areaOn, rangeIn } from "./arguments";
import { chartsObject } from "./charts";
import type { ApiObject, Maker, Member, OnSheet, InPane } from "./classes";
import { apiClass, fieldsOf, lookups, selfOf, sheetExists, withEvents } from "./classes";
import { namesObject } from "./names";
import { pageLayoutObject } from "./page-layout";
import { rangeAt, usedRange } from "./range";
import { shapesObject } from "./shapes";

const field = fieldsOf(
  ({ sheet }: OnSheet) => sheet,
  ({ workbook }) => workbook.change(),
);

function copy(self: OnSheet, where: unknown, beside: unknown): ApiObject {
  const { workbook } = self;
  const { sheets } = workbook.book;
  const place = checked(oneOf("None", "Beginning", "End", "Before", "After"), where ?? "None");
  let position = place === "End" ? sheets.length : 0;
  if (place === "Before" || place === "After") {
    position = sheets.indexOf(selfOf<OnSheet>(beside, "Worksheet").sheet);
    if (place === "After") position++;
  }
  const sheet = copySheet(workbook, self.sheet, position);
  // As in Excel's own window, the copy comes to the front.
  if (sheet.visibility === "Visible") workbook.activate(sheet);
  return worksheetObject({ ...self, sheet });
}

export const worksheetObject: Maker<OnSheet> = apiClass<OnSheet>(
  "Worksheet",
  withEvents<OnSheet>("sheet", ({ sheet }) => sheet.id, {
    "1.1": {
      id: { get: ({ sheet }) => sheet.id },
      name: {
        get: ({ sheet }) => sheet.name,
        set: ({ workbook, sheet }, name) => renameSheet(workbook, sheet, checked(TEXT, name)),
      },
      position: {
        get: ({ workbook, sheet }) => workbook.book.sheets.indexOf(sheet),
        set: ({ workbook, sheet }, at) => moveSheet(workbook, sheet, checked(INDEX, at)),
      },
      visibility: {
        get: ({ sheet }) => sheet.visibility,
        set: ({ workbook, sheet }, value) =>
          showSheet(workbook, sheet, checked(oneOf("Visible", "Hidden", "VeryHidden"), value)),
      },
      charts: { object: (self) => chartsObject(self) },
      activate: { call: ({ workbook, sheet }) => workbook.activate(sheet) },
      delete: { call: ({ workbook, sheet }) => deleteSheet(workbook, sheet) },
      getRange: { call: (self, address) => rangeAt(self, areaOn(self, address)) },
      getCell: {
        call: (self, row, column) =>
          rangeAt(self, areaAt(checked(INDEX, row), checked(INDEX, column))),
      },
      getUsedRange: {
        call: (self, valuesOnly) =>
          usedRange({ ...self, area: WHOLE_SHEET }, valuesOnly) ?? rangeAt(self, areaAt(0, 0)),
      },
    },
    "1.2": { protection: { object: (self) => protectionObject(self) } },
    "1.4": {
      names: { object: (self) => namesObject(self) },
      getUsedRangeOrNullObject: {
        call: (self, valuesOnly) => usedRange({ ...self, area: WHOLE_SHEET }, valuesOnly),
      },
    },
    "1.7": {
      tabColor: field("tabColor", v.union([v.literal(""), COLOUR])),
      freezePanes: { object: (self) => freezePanesObject(self) },
      copy: { call: copy },
      getRangeByIndexes: {
        call: (self, ...args) =>
          rangeAt(self, areaAt(...checked(v.tuple([INDEX, INDEX, COUNT, COUNT]), args))),
      },
    },
    "1.8": {
      showGridlines: field("showGridlines", FLAG),
      showHeadings: field("showHeadings", FLAG),
    },
    "1.9": {
      shapes: { object: (self) => shapesObject(self) },
      pageLayout: { object: (self) => pageLayoutObject(self) },
    },
    "1.10": { comments: { object: (self) => commentsObject(self) } },
  }),
  { ids: ({ sheet }) => ({ Id: sheet.id }), exists: sheetExists },
);

function protect({ workbook, sheet }: OnSheet, isProtected: boolean): void {
  workbook.change();
  if (sheet.isProtected === isProtected) refuse("AccessDenied", "That is so already.");
  sheet.isProtected = isProtected;
  workbook.history.clear();
}

const protectionObject = apiClass<OnSheet>("WorksheetProtection", {
  "1.2": {
    protected: { get: ({ sheet }) => sheet.isProtected },
    protect: { call: (self) => protect(self, true) },
  },
  "1.7": { unprotect: { call: (self) => protect(self, false) } },
});

const commentsObject = apiClass<OnSheet>("CommentCollection", {
  "1.10": { getCount: { call: ({ sheet }) => sheet.commentCount ?? 0 } },
});

function freezing(counts: (argument: unknown) => [rows: number, columns: number]): Member<OnSheet> {
  return {
    call({ workbook, sheet }, argument) {
      workbook.change();
      const [rows, columns] = counts(argument);
      sheet.frozen = { rows, columns };
    },
  };
}

const freezePanesObject = apiClass<OnSheet>("WorksheetFreezePanes", {
  "1.7": {
    freezeRows: freezing((count) => [checked(INDEX, count ?? 1), 0]),
    freezeColumns: freezing((count) => [0, checked(INDEX, count ?? 1)]),
    freezeAt: freezing((range) => [rangeIn(range).area.bottom + 1, rangeIn(range).area.right + 1]),
    unfreeze: freezing(() => [0, 0]),
  },
});

const { items, getItem, getItemOrNullObject } = lookups(
  ({ workbook }: InPane) => workbook.book.sheets,
  ({ id, name }) => [id, name],
  (self, sheet) => worksheetObject({ ...self, sheet }),
);

export const worksheetsObject: Maker<InPane> = apiClass<InPane>(
  "WorksheetCollection",
  withEvents<InPane>("collection", () => EVERY_SHEET, {
    "1.1": {
      getItem,
      getActiveWorksheet: {
        call: (self) => worksheetObject({ ...self, sheet: self.workbook.activeSheet }),
      },
      add: {
        call(self, name) {
          const sheet = addSheet(self.workbook, checked(v.optional(TEXT), name ?? undefined));
          return worksheetObject({ ...self, sheet });
        },
      },
    },
    "1.4": {
      getItemOrNullObject,
      getCount: {
        call: ({ workbook }, visibleOnly) =>
          workbook.book.sheets.filter((sheet) => !visibleOnly || sheet.visibility === "Visible")
            .length,
      },
    },
  }),
  { items },
);
