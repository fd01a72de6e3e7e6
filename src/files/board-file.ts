import { readFile, stat } from "node:fs/promises";
import type { Grid } from "../core/table/grid";
import { TABLE_SHEET } from "../core/table/read";
import { BadFile, checkFile, isWorkbook } from "./bad-file";
import { readCsvGrid } from "./csv";
import { readXlsxGrid } from "./sheet-grid";

const SYSTEM_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EACCES: "You are not allowed to read this file.",
  EBUSY: "Another program has locked this file. Close it there.",
};

export async function readBoardBytes(path: string): Promise<Uint8Array> {
  const found = await stat(path).catch(refuse);
  checkFile({ name: found.isFile() ? path : "", size: found.size });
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
