/** The two globals that office.js defines. Tests pass those of a library loaded apart. */
export interface OfficeLibrary {
  readonly Office: typeof Office;
  readonly Excel: typeof Excel;
}

export type Connection = OfficeLibrary | "not-excel" | "too-old" | "no-office-js";

export const REQUIRED_API = "1.10";

/** Waits for office.js, and tells whether this page is inside an Excel that can play. */
export async function connect(): Promise<Connection> {
  if (typeof Office === "undefined") return "no-office-js";
  const { host } = await Office.onReady();
  if (host !== Office.HostType.Excel) return "not-excel";
  const library = { Office, Excel };
  return supports(library, REQUIRED_API) ? library : "too-old";
}

export function supports({ Office }: OfficeLibrary, excelApi: string): boolean {
  return Office.context.requirements.isSetSupported("ExcelApi", excelApi);
}

/** The pane's background as Office's theme has it, in hosts that tell. */
export function themeBackground({ Office }: OfficeLibrary): string | undefined {
  const theme: Office.OfficeTheme | undefined = Office.context.officeTheme;
  return theme?.bodyBackgroundColor;
}

/** The language of Excel's own menus, such as "ar-SA". */
export function displayLanguage({ Office }: OfficeLibrary): string {
  return Office.context.displayLanguage;
}
