const MESSAGES = {
  editing: "Excel is waiting for you to finish a cell. Press Enter there, and UpDown carries on.",
  silent: "Excel is not answering. UpDown tries again in a moment.",
  "read-only":
    "This workbook is read-only, so nothing can be drawn or saved in it. Choose Enable Editing, or save a copy.",
  "workbook-protected":
    "This workbook is protected, so UpDown cannot add its sheet. On the Review tab, switch off Protect Workbook.",
  "sheet-protected":
    "A sheet that UpDown has to change is protected. Go to it, and on the Review tab choose Unprotect Sheet.",
  inactive: "Another workbook is in front. Click in this one, and UpDown can carry on.",
  full: "The workbook has no room left for UpDown to store things. Delete a saved game or a picture.",
  failed: "Excel could not finish what UpDown asked. Please try again.",
} as const;

export type ExcelErrorKind = keyof typeof MESSAGES;

/** Something that Excel would not do, in words for the user. */
export class ExcelError extends Error {
  constructor(
    readonly kind: ExcelErrorKind,
    cause?: unknown,
  ) {
    super(MESSAGES[kind], { cause });
  }

  /** Whether it stays until the user does something about it, so that waiting is no use. */
  get lasting(): boolean {
    return !["editing", "silent", "failed"].includes(this.kind);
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
