import type { Cell, Grid } from "../../core/table/grid";
import { cellText, filledCells, gridOf } from "../../core/table/grid";
import { isDateFormat } from "../../core/table/numbers";
import { BadFile } from "./bad-file";
import { newBook, newSheet } from "./xlsx/blank";
import type { Book, Sheet } from "./xlsx/book";
import type { PlacedCell } from "./xlsx/cells";
import { cellsIn, hasContent, putCell } from "./xlsx/cells";
import { readCustomXml, writeCustomXml } from "./xlsx/custom-xml";
import { namesXml, readNames } from "./xlsx/names";
import { unzip, withPackage, WORKBOOK_PART } from "./xlsx/package";
import { Parts } from "./xlsx/parts";
import { readSheets } from "./xlsx/read-cells";
import { readDrawing } from "./xlsx/read-drawing";
import { readSettings, writeSettings } from "./xlsx/settings";
import { shownText } from "./xlsx/shown";
import { BASE_FONT } from "./xlsx/styles";
import { readValidations, validationsXml } from "./xlsx/validations";
import { writeSheets } from "./xlsx/write-cells";
import { writeDrawing } from "./xlsx/write-drawing";
import { all, attributesOf, isSet, tag } from "./xlsx/xml";

// exceljs reads and writes the cells. What it drops or garbles is done on the file's own parts.

/** `scaling` is that of the display on which the shapes were placed. */
export async function writeXlsx(book: Book, scaling: number = 1): Promise<Uint8Array<ArrayBuffer>> {
  const parts = new Parts(await unzip(await writeSheets(book)));
  for (const [index, sheet] of book.sheets.entries()) {
    const path = `xl/worksheets/sheet${index + 1}.xml`;
    if (sheet.isProtected) {
      const protection = tag("sheetProtection", { sheet: true, objects: true });
      await parts.insert(path, /<(mergeCells|printOptions|pageMargins)/, protection);
    }
    await parts.insert(path, /<(printOptions|pageMargins)/, validationsXml(sheet.validations));
    await writeDrawing(parts, path, sheet, book, scaling);
  }
  if (book.isProtected) {
    await parts.insert(
      WORKBOOK_PART,
      /<bookViews/,
      tag("workbookProtection", { lockStructure: true }),
    );
  }
  await parts.insert(WORKBOOK_PART, /<calcPr/, namesXml(book));
  await parts.replace("xl/styles.xml", /<font>.*?<\/font>/, () => BASE_FONT);
  await writeSettings(parts, book);
  await writeCustomXml(parts, book);
  return new Uint8Array(
    await parts.zip.generateAsync({ type: "arraybuffer", compression: "DEFLATE" }),
  );
}

/** Throws a BadFile. */
export function readXlsx(bytes: Uint8Array, name: string): Promise<Book> {
  return withPackage(bytes, async (zip) => {
    const parts = new Parts(zip);
    const [workbook, links] = [await parts.xml(WORKBOOK_PART), await parts.links(WORKBOOK_PART)];
    const sheets = await readSheets(zip);
    const entries = all(workbook, "sheets/sheet").map((entry) => attributesOf(entry));
    const listed = entries.map((entry) => sheets.find((sheet) => sheet.name === entry.name));
    const { activeTab = "0" } = attributesOf(workbook, "bookViews/workbookView");
    const book: Book = {
      name,
      sheets,
      activeSheetId: (listed[Number(activeTab)] ?? sheets[0])?.id ?? "",
      isProtected: isSet(attributesOf(workbook, "workbookProtection").lockStructure),
      names: [],
      settings: await readSettings(parts),
      customXml: await readCustomXml(parts),
    };
    readNames(workbook, book, listed);
    for (const [index, sheet] of listed.entries()) {
      if (sheet) await readRest(parts, links[entries[index]?.["r:id"] ?? ""] ?? "", sheet, book);
    }
    return book;
  });
}

async function readRest(parts: Parts, path: string, sheet: Sheet, book: Book): Promise<void> {
  const xml = await parts.text(path);
  sheet.isProtected = /<sheetProtection [^>]*\bsheet="(1|true)"/.test(xml);
  sheet.validations = readValidations(xml);
  const [, link = ""] = /<drawing r:id="([^"]+)"/.exec(xml) ?? [];
  const drawing = (await parts.links(path))[link];
  if (drawing) await readDrawing(parts, drawing, sheet, book);
}

/** A workbook of one sheet, which holds these values. */
export function bookOfGrid(grid: Grid, sheetName: string, name: string = newBook().name): Book {
  const sheet = newSheet(sheetName);
  for (const { row, column, value } of filledCells(grid)) {
    putCell(sheet, row, column, { value: typeof value === "object" ? cellText(value) : value });
  }
  return { ...newBook(), name, sheets: [sheet], activeSheetId: sheet.id };
}

/** The values on one sheet, whose name may be in any case. Throws a BadFile. */
export async function readXlsxGrid(bytes: Uint8Array, sheetName: string): Promise<Grid> {
  const sheets = await withPackage(bytes, readSheets);
  const sheet = sheets.find(({ name }) => name.trim().toLowerCase() === sheetName.toLowerCase());
  if (sheet) return gridOfSheet(sheet);
  const names = sheets.map(({ name }) => `"${name}"`).join(", ");
  throw new BadFile(
    `The workbook has no sheet called "${sheetName}", only ${names}. Give that name to the sheet with the table.`,
  );
}

function gridOfSheet(sheet: Sheet): Grid {
  const filled = cellsIn(sheet).filter(({ cell }) => hasContent(cell));
  return gridOf(filled.map((placed) => ({ ...placed, value: tableCell(placed) })));
}

function tableCell({ cell }: PlacedCell): Cell {
  const { value, isError, style: { numberFormat = "General" } = {} } = cell;
  if (value === undefined || isError) return { odd: "error", shown: shownText(cell) };
  const isDate = typeof value === "number" && isDateFormat(numberFormat);
  return isDate ? { odd: "date", shown: shownText(cell, numberFormat) } : value;
}
