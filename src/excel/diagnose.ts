import { failedAt, isOfficeError, type ExcelErrorKind } from "./excel-error";
import type { Context, Job } from "./job";

/** How Excel fails while another workbook is in front: excel-add-ins-troubleshooting.md. */
const NEEDS_THE_WINDOW =
  /^InvalidSelection|^GeneralException (Range.select|Worksheet(Collection.add|Freeze|.activate|.show|.gridlines))/;

/** Why a batch failed. Where its code does not tell, `run` is used to ask Excel. */
export async function diagnose(
  error: OfficeExtension.Error,
  run: <T>(job: Job<T>) => Promise<T>,
): Promise<ExcelErrorKind> {
  if (error.code === "InvalidOperationInCellEditMode") return "editing";
  if (error.code === "InactiveWorkbook") return "inactive";
  // A passing failure has the same codes, but then the selection can still be read.
  if (NEEDS_THE_WINDOW.test(`${error.code} ${failedAt(error)}`)) {
    const isBehind = (cause: unknown): boolean =>
      isOfficeError(cause) && cause.code === "InvalidSelection";
    return (await run(readActiveCell).then(() => false, isBehind)) ? "inactive" : "failed";
  }
  // The docs also give the general InvalidOperation for a cell being edited. Then reads fail too.
  const mayBeEditing = error.code === "InvalidOperation";
  if (!mayBeEditing && error.code !== "AccessDenied") return "failed";

  const locks = await run(readLocks).catch(() => null);
  if (mayBeEditing) return locks ? "failed" : "editing";
  if (!locks) return "failed";
  if (locks.isReadOnly) return "read-only";
  const isStructure = locks.isProtected && /^Worksheet/.test(failedAt(error));
  return isStructure ? "workbook-protected" : "sheet-protected";
}

async function readActiveCell({ workbook }: Context): Promise<void> {
  workbook.getActiveCell().untrack();
}

async function readLocks(context: Context): Promise<{ isReadOnly: boolean; isProtected: boolean }> {
  const workbook = context.workbook.load("readOnly");
  const protection = workbook.protection.load("protected");
  await context.sync();
  return { isReadOnly: workbook.readOnly, isProtected: protection.protected };
}
