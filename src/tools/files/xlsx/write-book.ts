import { cellAddress } from "../../../core/table/grid";
import type { Area } from "./area";
import type { Book } from "./book";
import { writeCustomXml } from "./custom-xml";
import { namesXml } from "./names";
import { unzip, WORKBOOK_PART } from "./package";
import { PackageParts } from "./parts";
import { writeSettings } from "./settings";
import { BASE_FONT } from "./styles";
import { validationsXml } from "./validations";
import { writeSheets } from "./write-cells";
import { writeDrawing } from "./write-drawing";
import { tag } from "./xml";

// exceljs writes the cells. What it drops or garbles is done on the file's own parts.

const END_OF_CELLS = /<(printOptions|pageMargins)/;

/** `scaling` is that of the display on which the shapes were placed. */
export async function writeXlsx(book: Book, scaling: number = 1): Promise<Uint8Array<ArrayBuffer>> {
  const parts = new PackageParts(await unzip(await writeSheets(book)));
  for (const [index, sheet] of book.sheets.entries()) {
    const path = `xl/worksheets/sheet${index + 1}.xml`;
    if (sheet.isProtected) {
      const protection = tag("sheetProtection", { sheet: true, objects: true });
      await parts.insert(path, END_OF_CELLS, protection);
    }
    await parts.insert(path, END_OF_CELLS, mergesXml(sheet.merges));
    await parts.insert(path, END_OF_CELLS, validationsXml(sheet.validations));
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

/** exceljs would make a cell of each one in a merged column. */
function mergesXml(merges: readonly Area[]): string {
  const cells = merges.map(({ top, left, bottom, right }) =>
    tag("mergeCell", { ref: `${cellAddress(top, left)}:${cellAddress(bottom, right)}` }),
  );
  return cells.length > 0 ? tag("mergeCells", { count: cells.length }, cells) : "";
}
