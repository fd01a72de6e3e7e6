import { ExcelError } from "../excel-error";
import { BATCH_TIMEOUT_MS, type ExcelQueue } from "../queue";

const AUTO_SHOW = "Office.AutoShowTaskpaneWithDocument";

/**
 * Makes the pane open with this workbook, for whoever has the add-in. Microsoft documents this for
 * `document.settings`, whose `saveAsync` writes back every setting as it last read it. So the one
 * key goes in through `workbook.settings`, and `saveAsync` serves only an Excel in which the two
 * prove to be separate stores: there it can undo nothing of ours.
 */
export function openWithWorkbook(queue: ExcelQueue): Promise<void> {
  const { settings } = queue.library.Office.context.document;
  return queue.run(async ({ workbook, sync }) => {
    const stored = workbook.settings.load("items/key,items/value");
    await sync();
    if (!stored.items.some(({ key, value }) => key === AUTO_SHOW && value === true)) {
      workbook.settings.add(AUTO_SHOW, true);
      await sync();
    }
    await answered((done) => settings.refreshAsync(done));
    if (settings.get(AUTO_SHOW) === true) return;
    // It is one store after all, and Ctrl+Z has taken the key out again.
    const isShared = stored.items.some(({ key }) => key !== AUTO_SHOW && settings.get(key));
    if (isShared) throw new ExcelError("failed");
    settings.set(AUTO_SHOW, true);
    await answered((done) => settings.saveAsync(done));
  });
}

function answered(
  call: (done: (result: Office.AsyncResult<unknown>) => void) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ExcelError("silent")), BATCH_TIMEOUT_MS);
    call(({ error }) => {
      clearTimeout(timer);
      if (error) reject(new ExcelError("failed", error));
      else resolve();
    });
  });
}
