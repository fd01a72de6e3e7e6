import type { OfficeLibrary } from "../../src/hosts/excel/office";

/** Sends one batch on the active sheet, with none of the add-in's retries. */
export function onSheet<T>(
  { Excel }: OfficeLibrary,
  job: (sheet: Excel.Worksheet) => T,
): Promise<T> {
  return Excel.run(async ({ workbook }) => job(workbook.worksheets.getActiveWorksheet()));
}
