import { linkInPage } from "../core/storage/one-file";
import { boardInLink, type Entry } from "../core/storage/pupils-links";
import { readTable, TABLE_SHEET } from "../core/table/read";
import { BadFile, checkFile, isWorkbook } from "./bad-file";
import { readCsvGrid } from "./csv";
import { readXlsxGrid } from "./sheet-grid";

/** From a workbook, a .csv file or the one file. A trap is no reason to refuse it. */
export async function readPupilsBoard(file: File): Promise<Entry> {
  const { name } = file;
  try {
    const isPage = /\.html?$/i.test(name);
    checkFile(isPage ? { name: "page.txt", size: file.size } : file);
    if (isPage)
      return {
        name,
        setup: boardInLink(linkInPage(await file.text()) || "?"),
      };
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { setup, problems } = readTable(
      isWorkbook(name) ? readXlsxGrid(bytes, TABLE_SHEET) : await readCsvGrid(bytes),
    );
    const [problem] = problems;
    return { name, setup: setup ?? `${problem?.cells.join(", ")}: ${problem?.message}` };
  } catch (error) {
    if (error instanceof BadFile) return { name, setup: error.message };
    throw error;
  }
}
