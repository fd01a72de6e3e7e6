import { readFile, stat } from "node:fs/promises";
import { extname } from "node:path";
import type { Grid } from "../core/table/grid";
import { TABLE_SHEET } from "../core/table/read";
import { BadFile, MAX_FILE_BYTES } from "./bad-file";
import { readCsvGrid } from "./csv";
import { readXlsxGrid } from "./sheet-grid";

const TEXT = [".csv", ".tsv", ".txt"];
const WORKBOOKS = [".xlsx", ".xlsm"];

const SYSTEM_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EACCES: "You are not allowed to read this file.",
  EBUSY: "Another program has locked this file. Close it there.",
};

export function isWorkbook(path: string): boolean {
  return WORKBOOKS.includes(extname(path).toLowerCase());
}

export async function readBoardBytes(path: string): Promise<Uint8Array> {
  const found = await stat(path).catch(refuse);
  if (!found.isFile() || !(isWorkbook(path) || TEXT.includes(extname(path).toLowerCase()))) {
    throw new BadFile("This is not a .csv or .xlsx file. Save the table as one of those.");
  }
  if (found.size > MAX_FILE_BYTES) {
    throw new BadFile(
      `The file is over 20 MB. Copy the ${TABLE_SHEET} sheet to a file of its own.`,
    );
  }
  return readFile(path).catch(refuse);
}

/** The cells of a .csv file, or of a workbook's UpDown sheet. */
export async function readBoardFile(path: string): Promise<Grid> {
  const bytes = await readBoardBytes(path);
  return isWorkbook(path) ? readXlsxGrid(bytes, TABLE_SHEET) : readCsvGrid(bytes);
}

function refuse({ code = "", message }: NodeJS.ErrnoException): never {
  throw new BadFile(SYSTEM_FAULTS[code] ?? message);
}
