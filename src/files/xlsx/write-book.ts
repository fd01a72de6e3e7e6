import type { Book } from "./book";
import { writeCustomXml } from "./custom-xml";
import { namesXml } from "./names";
import { writeSettings } from "./settings";
import { writeDrawing } from "./write-drawing";
import { PartWriter } from "./write-parts";
import { cellTextXml, sheetXml } from "./write-sheet";
import { StyleWriter } from "./write-styles";
import {
  lowerFirst,
  nest,
  Numbered,
  PART_TYPES,
  RELATIONSHIPS,
  SPREADSHEET_ML,
  tag,
  WORKBOOK_PART,
} from "./xml";

export const XLSX_TYPE = `${PART_TYPES}.spreadsheetml.sheet`;

/** `scaling` is that of the display on which the shapes were placed. */
export function writeXlsx(book: Book, scaling: number = 1): Uint8Array<ArrayBuffer> {
  const parts = new PartWriter();
  const add = (kind: string, path: string, xml: string): string =>
    parts.add(
      WORKBOOK_PART,
      `${RELATIONSHIPS}/${kind}`,
      path,
      `${PART_TYPES}.spreadsheetml.${kind}+xml`,
      xml,
    );
  const shared = { styles: new StyleWriter(), texts: new Numbered() };
  const activeTab = Math.max(
    0,
    book.sheets.findIndex(({ id }) => id === book.activeSheetId),
  );

  const tabs = book.sheets.map((sheet, index) => {
    const path = `xl/worksheets/sheet${index + 1}.xml`;
    const drawing = writeDrawing(parts, path, sheet, book, scaling);
    return tag("sheet", {
      name: sheet.name,
      sheetId: index + 1,
      state: lowerFirst(sheet.visibility),
      "r:id": add("worksheet", path, sheetXml(sheet, shared, index === activeTab, drawing)),
    });
  });
  const texts = shared.texts.items.map((text) =>
    nest("si", tag("t", { "xml:space": "preserve" }, cellTextXml(text))),
  );
  add("sharedStrings", "xl/sharedStrings.xml", tag("sst", { xmlns: SPREADSHEET_ML }, texts));
  add("styles", "xl/styles.xml", shared.styles.xml());

  const workbook = tag(
    "workbook",
    { xmlns: SPREADSHEET_ML, "xmlns:r": RELATIONSHIPS },
    book.isProtected && tag("workbookProtection", { lockStructure: true }),
    nest(
      "bookViews",
      tag("workbookView", { windowWidth: 24_000, windowHeight: 14_000, activeTab }),
    ),
    nest("sheets", tabs),
    namesXml(book),
    tag("calcPr", { fullCalcOnLoad: true }),
  );
  const type = `${XLSX_TYPE}.main+xml`;
  parts.add("", `${RELATIONSHIPS}/officeDocument`, WORKBOOK_PART, type, workbook);
  writeSettings(parts, book);
  writeCustomXml(parts, book);
  return parts.pack();
}
