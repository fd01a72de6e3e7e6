import { newSheet } from "./blank";
import type { Book, Sheet } from "./book";
import { readCustomXml } from "./custom-xml";
import { readNames } from "./names";
import { CellReader } from "./read-cells";
import { readDrawing } from "./read-drawing";
import { readParts, type PartReader } from "./read-parts";
import { readSheet } from "./read-sheet";
import { readStyles } from "./read-styles";
import { readSettings } from "./settings";
import type { Element } from "./xml";
import { all, attributesOf, first, isSet, linkIdOf, WORKBOOK_PART } from "./xml";

/** As many as the preview can hold in 512 MB. */
const MOST_CELLS = 1_500_000;
const MOST_WANTED_CELLS = 500_000;

/** A file says "visible" or nothing for the rest, and some programs write "show". */
const HIDDEN: Partial<Record<string, string>> = { hidden: "Hidden", veryHidden: "VeryHidden" };

/** A worksheet that the workbook lists, still empty. */
interface Tab {
  readonly sheet: Sheet;
  readonly path: string;
}

interface WorkbookIndex {
  readonly path: string;
  readonly workbook: Element | undefined;
  /** In the file's order, with a hole for each tab that is only a chart. */
  readonly listed: readonly (Tab | undefined)[];
  readonly tabs: readonly Tab[];
}

/** A whole workbook. Throws a BadFile. */
export function readXlsx(bytes: Uint8Array, name: string): Book {
  return readParts(bytes, (parts) => {
    const contents = readContents(parts);
    const { workbook, tabs } = contents;
    const listed = contents.listed.map((tab) => tab?.sheet);
    const { activeTab = "0" } = attributesOf(workbook, "bookViews/workbookView");
    const book: Book = {
      name,
      sheets: tabs.map(({ sheet }) => sheet),
      activeSheetId: (listed[Number(activeTab)] ?? tabs[0]?.sheet)?.id ?? "",
      isProtected: isSet(attributesOf(workbook, "workbookProtection").lockStructure),
      names: [],
      settings: readSettings(parts),
      customXml: readCustomXml(parts),
    };
    readNames(workbook, book, listed);

    const cells = cellReader(parts, contents, { most: MOST_CELLS, keepsBlanks: true });
    for (const { sheet, path } of tabs) {
      const worksheet = readSheet(parts, path, sheet, cells);
      const drawing = parts.links(path)[linkIdOf(first(worksheet, "drawing"))];
      if (drawing) readDrawing(parts, drawing, sheet, book);
    }
    cells.readSharedText(parts, parts.linked(contents.path, "sharedStrings"));
    return book;
  });
}

/**
 * The `wanted` sheets, in that order, whose names may be in any case, and the names of all. No
 * other sheet is unpacked. Throws a BadFile.
 */
export function readXlsxSheets(
  bytes: Uint8Array,
  wanted: readonly string[],
): { sheets: (Sheet | undefined)[]; names: string[] } {
  const plain = (name: string): string => name.trim().toLowerCase();
  return readParts(bytes, (parts) => {
    const contents = readContents(parts);
    const { tabs } = contents;
    const found = wanted.map((name) => tabs.find(({ sheet }) => plain(sheet.name) === plain(name)));
    const cells = cellReader(parts, contents, {
      most: MOST_WANTED_CELLS,
      keepsBlanks: false,
    });
    for (const tab of found) if (tab) readSheet(parts, tab.path, tab.sheet, cells);
    cells.readSharedText(parts, parts.linked(contents.path, "sharedStrings"));
    return { sheets: found.map((tab) => tab?.sheet), names: tabs.map(({ sheet }) => sheet.name) };
  });
}

function readContents(parts: PartReader): WorkbookIndex {
  const path = parts.linked("", "officeDocument") ?? WORKBOOK_PART;
  const [workbook, links] = [parts.xml(path), parts.links(path, "worksheet")];
  const listed = all(workbook, "sheets/sheet").map((entry): Tab | undefined => {
    const { name = "", state = "" } = attributesOf(entry);
    const path = links[linkIdOf(entry)];
    const sheet = { ...newSheet(name), visibility: HIDDEN[state] ?? "Visible" };
    return path ? { sheet, path } : undefined;
  });
  const tabs = listed.flatMap((tab) => tab ?? []);
  if (tabs.length === 0) throw new Error("It has no worksheets.");
  return { path, workbook, listed, tabs };
}

function cellReader(
  parts: PartReader,
  { path, workbook }: WorkbookIndex,
  wishes: { most: number; keepsBlanks: boolean },
): CellReader {
  const styles = readStyles(parts.xml(parts.linked(path, "styles")));
  const isFrom1904 = isSet(attributesOf(workbook, "workbookPr").date1904);
  return new CellReader({ ...wishes, styles, isFrom1904 });
}
