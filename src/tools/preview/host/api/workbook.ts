import { checked, notFound, oneOf, refuse, TEXT } from "../refusal";
import type { ApiObject, Maker, Session } from "./classes";
import { apiClass } from "./classes";
import { customXmlPartsObject } from "./custom-xml";
import { namesObject } from "./names";
import { rangeObject } from "./range";
import { settingsObject } from "./settings";
import { worksheetsObject } from "./worksheets";

export const workbookObject: Maker<Session> = apiClass<Session>("Workbook", {
  "1.1": {
    worksheets: { object: (self) => worksheetsObject(self) },
    names: { object: (self) => namesObject(self) },
    getSelectedRange: {
      call(self) {
        const sheet = self.workbook.activeSheet;
        return rangeObject({ ...self, sheet, area: sheet.selection });
      },
    },
    _GetObjectByReferenceId: {
      call: ({ references }, id): ApiObject => references.get(checked(TEXT, id)) ?? notFound(id),
    },
    _RemoveReference: { call: ({ references }, id) => void references.delete(checked(TEXT, id)) },
  },
  "1.4": { settings: { object: (self) => settingsObject(self) } },
  "1.5": { customXmlParts: { object: (self) => customXmlPartsObject(self) } },
  "1.7": {
    name: { get: ({ workbook }) => workbook.book.name },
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

function protect({ workbook }: Session, isProtected: boolean): void {
  workbook.change();
  if (workbook.book.isProtected === isProtected) refuse("AccessDenied", "That is so already.");
  workbook.book.isProtected = isProtected;
  workbook.history.clear();
}

const protectionObject = apiClass<Session>("WorkbookProtection", {
  "1.7": {
    protected: { get: ({ workbook }) => workbook.book.isProtected },
    protect: { call: (self) => protect(self, true) },
    unprotect: { call: (self) => protect(self, false) },
  },
});
