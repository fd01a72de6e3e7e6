import type { Area } from "../../../../files/xlsx/area";
import { areaAt } from "../../../../files/xlsx/area";
import { checked, notFound, oneOf, refuse, TEXT } from "../refusal";
import type { ApiObject, InPane, Maker, Member } from "./classes";
import { apiClass } from "./classes";
import { customXmlPartsObject } from "./custom-xml";
import { namesObject } from "./names";
import { rangeObject } from "./range";
import { settingsObject } from "./settings";
import { worksheetsObject } from "./worksheets";

function selected(part: (area: Area) => Area): Member<InPane> {
  return {
    call(self) {
      const sheet = self.workbook.activeSheet;
      return rangeObject({ ...self, sheet, area: part(self.workbook.selectionOn(sheet)) });
    },
  };
}

export const workbookObject: Maker<InPane> = apiClass<InPane>("Workbook", {
  "1.1": {
    worksheets: { object: (self) => worksheetsObject(self) },
    names: { object: (self) => namesObject(self) },
    getSelectedRange: selected((area) => area),
    _GetObjectByReferenceId: {
      call: ({ references }, id): ApiObject => references.get(checked(TEXT, id)) ?? notFound(id),
    },
    _RemoveReference: { call: ({ references }, id) => void references.delete(checked(TEXT, id)) },
  },
  "1.4": { settings: { object: (self) => settingsObject(self) } },
  "1.5": { customXmlParts: { object: (self) => customXmlPartsObject(self) } },
  "1.7": {
    name: { get: ({ workbook }) => workbook.book.name },
    getActiveCell: selected(({ top, left }) => areaAt(top, left)),
    protection: { object: (self) => protectionObject(self) },
  },
  "1.8": { readOnly: { get: ({ workbook }) => workbook.conditions.readOnly } },
  "1.11": {
    save: {
      call({ workbook }, behaviour) {
        checked(oneOf("Save", "Prompt"), behaviour ?? "Save");
        workbook.change();
        workbook.saves++;
      },
    },
  },
});

function protect({ workbook }: InPane, isProtected: boolean): void {
  workbook.change();
  if (workbook.book.isProtected === isProtected) refuse("AccessDenied", "That is so already.");
  workbook.book.isProtected = isProtected;
  workbook.history.clear();
}

const protectionObject = apiClass<InPane>("WorkbookProtection", {
  "1.7": {
    protected: { get: ({ workbook }) => workbook.book.isProtected },
    protect: { call: (self) => protect(self, true) },
    unprotect: { call: (self) => protect(self, false) },
  },
});
