import { isolate, say, sentences } from "../../core/text/say";
import { HostError } from "../../session/host-error";

const MESSAGES = {
  editing: "excelEditing",
  slow: "excelSlow",
  silent: "excelSilent",
  "read-only": "excelReadOnly",
  "workbook-protected": "excelWorkbookProtected",
  inactive: "excelInactive",
  full: "excelFull",
  unread: "excelUnread",
  failed: "excelFailed",
} as const;

export type ExcelErrorKind = keyof typeof MESSAGES | "sheet-protected";

/** Something that Excel would not do, in words for the user. */
export class ExcelError extends HostError {
  constructor(
    readonly kind: ExcelErrorKind,
    cause?: unknown,
    /** The names of the protected sheets that are in the way. */
    readonly sheets: readonly string[] = [],
  ) {
    super(undefined, { cause });
  }

  /** It may be on show for long, and so follows the language. */
  override get message(): string {
    if (this.kind !== "sheet-protected") return say(MESSAGES[this.kind]);
    return sentences(
      ...this.sheets.map((sheet) => say("excelSheetProtected", { sheet: isolate(sheet) })),
    );
  }

  get isLock(): boolean {
    return ["read-only", "workbook-protected", "sheet-protected"].includes(this.kind);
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
