import type { ExcelQueue } from "./queue";
import { supports } from "./office";

export function canSaveWorkbook(queue: ExcelQueue): boolean {
  return supports(queue.library, "1.11");
}

/** The batch is not answered until the user has closed Save As. */
const SAVE_AS_TIMEOUT_MS = 600_000;

/** Excel asks for a name if the workbook has never been saved. */
export function saveWorkbook(queue: ExcelQueue): Promise<void> {
  return queue.attempt(async ({ workbook }) => workbook.save("Prompt"), SAVE_AS_TIMEOUT_MS);
}
