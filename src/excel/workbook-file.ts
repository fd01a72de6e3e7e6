import type { ExcelQueue } from "./queue";
import { supports } from "./office";

export function canSaveWorkbook(queue: ExcelQueue): boolean {
  return supports(queue.library, "1.11");
}

/** Excel asks for a name if the workbook has never been saved. */
export function saveWorkbook(queue: ExcelQueue): Promise<void> {
  return queue.attempt(async ({ workbook }) => workbook.save("Prompt"));
}
