import { ExcelError, failedAt, isOfficeError, type ExcelErrorKind } from "./excel-error";
import type { Context, Job } from "./job";

/** How Excel fails while another workbook is in front: excel-add-ins-troubleshooting.md. */
const NEEDS_THE_WINDOW =
  /^InvalidSelection|^GeneralException (Range.select|Worksheet(Collection.add|Freeze|.activate|.show|.gridlines))/;

type Run = <T>(job: Job<T>) => Promise<T>;

/** What keeps a workbook from being changed. */
export interface Locks {
  readonly isReadOnly: boolean;
  readonly isProtected: boolean;
  readonly protectedSheets: readonly { readonly id: string; readonly name: string }[];
}

/** Why a batch that was `changing` some sheets failed. Where its code does not tell, `run` is used to ask Excel. */
export async function diagnose(
  error: OfficeExtension.Error,
  changing: ReadonlySet<string>,
  run: Run,
): Promise<ExcelError> {
  if (error.code !== "AccessDenied") return new ExcelError(await kindOf(error, run), error);
  const locks = await run(readLocks).catch(() => null);
  if (!locks) return new ExcelError("failed", error);
  if (locks.isReadOnly) return new ExcelError("read-only", error);
  if (locks.isProtected && /^Worksheet/.test(failedAt(error)))
    return new ExcelError("workbook-protected", error);
  const known = locks.protectedSheets.filter(({ id }) => changing.has(id));
  const names = (changing.size > 0 ? known : locks.protectedSheets).map(({ name }) => name);
  // With none, it has been unprotected since.
  return new ExcelError(names.length > 0 ? "sheet-protected" : "failed", error, names);
}

/** Whether the protection that an error tells of is still there. */
export function isStillLocked({ kind, sheets }: ExcelError, locks: Locks): boolean {
  if (kind === "read-only") return locks.isReadOnly;
  if (kind === "workbook-protected") return locks.isProtected;
  return locks.protectedSheets.some(({ name }) => sheets.includes(name));
}

async function kindOf(error: OfficeExtension.Error, run: Run): Promise<ExcelErrorKind> {
  if (error.code === "InvalidOperationInCellEditMode") return "editing";
  if (error.code === "InactiveWorkbook") return "inactive";
  // A passing failure has the same codes, but then the selection can still be read.
  if (NEEDS_THE_WINDOW.test(`${error.code} ${failedAt(error)}`)) {
    const isBehind = (cause: unknown): boolean =>
      isOfficeError(cause) && cause.code === "InvalidSelection";
    return (await run(readActiveCell).then(() => false, isBehind)) ? "inactive" : "failed";
  }
  // The docs also give the general InvalidOperation for a cell being edited. Then reads fail too.
  if (error.code !== "InvalidOperation") return "failed";
  return run(readLocks).then(
    () => "failed",
    () => "editing",
  );
}

async function readActiveCell({ workbook }: Context): Promise<void> {
  workbook.getActiveCell().untrack();
}

export async function readLocks(context: Context): Promise<Locks> {
  const workbook = context.workbook.load("readOnly");
  const protection = workbook.protection.load("protected");
  const sheets = workbook.worksheets.load("items/id,items/name,items/protection/protected");
  await context.sync();
  return {
    isReadOnly: workbook.readOnly,
    isProtected: protection.protected,
    protectedSheets: sheets.items.filter((sheet) => sheet.protection.protected),
  };
}
