import { say } from "../core/text/say";
import { HostError } from "../session/host-error";

const MESSAGES = {
  editing: "excelEditing",
  slow: "excelSlow",
  silent: "excelSilent",
  "read-only": "excelReadOnly",
  "workbook-protected": "excelWorkbookProtected",
  "sheet-protected": "excelSheetProtected",
  inactive: "excelInactive",
  full: "excelFull",
  failed: "excelFailed",
} as const;

export type ExcelErrorKind = keyof typeof MESSAGES;

/** Something that Excel would not do, in words for the user. */
export class ExcelError extends HostError {
  constructor(
    readonly kind: ExcelErrorKind,
    cause?: unknown,
  ) {
    super(undefined, { cause });
  }

  /** It may be on show for long, and so follows the language. */
  override get message(): string {
    return say(MESSAGES[this.kind]);
  }

  /** Whether it stays until the user does something about it, so that waiting is no use. */
  get lasting(): boolean {
    return !["editing", "slow", "silent", "failed"].includes(this.kind);
  }
}

/** Errors are told apart by shape and code: office.js translates its messages. */
export function isOfficeError(error: unknown): error is OfficeExtension.Error {
  return typeof error === "object" && error !== null && "code" in error && "debugInfo" in error;
}

/** The member that failed, such as "SettingCollection.add". */
export function failedAt(error: unknown): string {
  return (isOfficeError(error) && error.debugInfo.errorLocation) || "";
}
