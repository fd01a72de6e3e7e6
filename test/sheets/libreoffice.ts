import { execFile, spawnSync } from "node:child_process";
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const CANDIDATES = [
  "soffice",
  "/Applications/LibreOffice.app/Contents/MacOS/soffice",
  "C:\\Program Files\\LibreOffice\\program\\soffice.com",
];

const soffice = CANDIDATES.find((command) => spawnSync(command, ["--version"]).status === 0);

/** In CI a missing LibreOffice is a failure, not a reason to skip. */
export const lacksLibreOffice = !soffice && !process.env.CI;

/** Each workbook as LibreOffice saves it after computing its formulas. One start serves them all. */
export function recalculate(workbooks) {
  return convertAll(workbooks, "xlsx");
}

export function printToPdf(workbooks) {
  return convertAll(workbooks, "pdf");
}

async function convertAll(workbooks, format) {
  if (!soffice) throw new Error("LibreOffice is not installed.");
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), "updown calc "));
  try {
    const names = workbooks.map((_, index) => `${index}.xlsx`);
    await Promise.all(
      names.map((name, at) => fs.writeFile(path.join(folder, name), workbooks[at])),
    );
    const profile = `-env:UserInstallation=${pathToFileURL(path.join(folder, "profile"))}`;
    const convert = ["--headless", "--convert-to", format, "--outdir", "out"];
    await promisify(execFile)(soffice, [profile, ...convert, ...names], { cwd: folder });
    return await Promise.all(
      names.map((_, at) => fs.readFile(path.join(folder, "out", `${at}.${format}`))),
    );
  } finally {
    await fs.rm(folder, { recursive: true, force: true });
  }
}
