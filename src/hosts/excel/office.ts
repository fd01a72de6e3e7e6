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

/**
 * On the web, office.js takes Tab and Esc from the browser: it skips every <summary>, and keeps a
 * dialog from closing. Tab still leaves the pane at its ends, and so does Ctrl+F6.
 */
export function keepOwnKeys(root: Element): void {
  document.addEventListener("keydown", (event) => {
    if (root.isConnected && ["Tab", "Escape"].includes(event.key)) event.stopPropagation();
  });
}

/** Whether something uncaught was thrown by office.js, which throws bare strings too. */
export function isFromOfficeJs(error: unknown): boolean {
  if (!(error instanceof Error)) return typeof error === "string";
  const [script = ""] = /[\w.-]+\.js\b(?=[?:])/.exec(error.stack ?? "") ?? [];
  return /^(office|excel-|oteljs)/.test(script);
}

/** On a desktop or an iPad, a link would otherwise open inside the add-in, or not at all. */
export function openLinksInBrowser({ Office: { context } }: OfficeLibrary): void {
  if (!context.requirements.isSetSupported("OpenBrowserWindowApi", "1.1")) return;
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[target=_blank]");
    if (!(link instanceof HTMLAnchorElement)) return;
    context.ui.openBrowserWindow(link.href);
    event.preventDefault();
  });
}
