import type { DialogWindow } from "./dialogs";
import type { Host } from "./host";
import type { PaneConnection } from "./pane-connection";

interface SafeArray {
  toArray(): unknown[];
}

/** What office.js calls on Windows. The other platforms' channels lead here too. */
export interface External {
  GetHostInfo(): string;
  GetLoggingAllowed(): boolean;
  GetContext(): { GetSettings(): Settings; GetSupportedMatrix(): string };
  Execute(method: number, parameters: string[][], done: Done): void;
  RegisterEvent(event: number, target: string, handler: Handler, done: Done): void;
  UnregisterEvent?(event: number, target: string, done: Done): void;
  MessageChild?(message: string): void;
  MessageParent?(message: string): void;
}

interface Settings {
  Read(keys: string[], values: string[]): void;
  Write(keys: string[], values: string[]): void;
}

type Done = (result: SafeArray) => void;

type Handler = (event: number, messages: SafeArray) => void;

const DIALOG_EVENT = 10;
const DIALOG_PARENT_EVENT = 12;
const RICH_API_METHOD = 93;
const OPEN_BROWSER_METHOD = 102;
const RICH_API_EVENT = 33;
const RICH_API_MESSAGE = 65_536;
const NOT_SUPPORTED = 5001;

const BUILDS = { windows: "Win32$16.01", mac: "Mac$16.00", ipad: "iOS$16.00" };

const THEMES = {
  light: { bodyBackgroundColor: 0xffffff, bodyForegroundColor: 0x242424 },
  dark: { bodyBackgroundColor: 0x262626, bodyForegroundColor: 0xffffff },
};

const safeArray = (items: unknown[]): SafeArray => ({ toArray: () => items });

/**
 * The `window.external` through which office.js talks to Excel on Windows. It must be in place
 * before office.js loads, which otherwise calls Microsoft's telemetry.
 */
export function externalFor(host: Host, pane: PaneConnection): External {
  const context = contextFor(host, pane);
  return {
    GetHostInfo: () => `Excel$${BUILDS[host.platform]}$${host.language}`,
    GetLoggingAllowed: () => false,
    GetContext: () => context,
    Execute(method: number, parameters: string[][], done: Done): void {
      const request = method === RICH_API_METHOD ? parameters[0]?.[4] : undefined;
      if (request) host.submit(pane, request, (reply) => done(safeArray([0, [200, [], reply]])));
      else if (method === OPEN_BROWSER_METHOD) {
        open(
          parameters.flat().find((each) => typeof each === "string"),
          "_blank",
          "noopener",
        );
        queueMicrotask(() => done(safeArray([0])));
      } else queueMicrotask(() => done(safeArray([NOT_SUPPORTED])));
    },
    RegisterEvent(event: number, target: string, handler: Handler, done: Done): void {
      if (event === DIALOG_EVENT) {
        const status = host.dialogs.open(pane, target, (...told) =>
          handler(event, safeArray(told)),
        );
        return queueMicrotask(() => done(safeArray([status])));
      }
      if (event === RICH_API_EVENT) {
        pane.listener = (type, target, body) =>
          handler(event, safeArray([[RICH_API_MESSAGE, type, target, body, "", false]]));
      }
      queueMicrotask(() => done(safeArray([0])));
    },
    UnregisterEvent(event: number, _target: string, done: Done): void {
      if (event === DIALOG_EVENT) host.dialogs.close(host.dialogs.of(pane));
      queueMicrotask(() => done(safeArray([0])));
    },
    MessageChild: (message: string) => host.dialogs.messageChild(pane, message),
  };
}

/** The same for a page that has just loaded in a dialog. It cannot reach the workbook. */
export function externalForDialog(host: Host, dialog: DialogWindow): External {
  const context = contextFor(host, dialog.opener);
  dialog.toPage = null;
  return {
    GetHostInfo: () => `Excel$${BUILDS[host.platform]}$${host.language}$telemetry$isDialog`,
    GetLoggingAllowed: () => false,
    GetContext: () => context,
    Execute(_method: number, _parameters: unknown, done: Done): void {
      queueMicrotask(() => done(safeArray([NOT_SUPPORTED])));
    },
    RegisterEvent(event: number, _target: string, handler: Handler, done: Done): void {
      const isKnown = event === DIALOG_PARENT_EVENT && host.dialogs.api !== "1.1";
      if (isKnown) dialog.toPage = (...told) => handler(event, safeArray(told));
      queueMicrotask(() => done(safeArray([isKnown ? 0 : NOT_SUPPORTED])));
    },
    MessageParent: (message: string) => host.dialogs.messageParent(dialog, message),
  };
}

function contextFor(
  host: Host,
  pane: PaneConnection,
): ReturnType<External["GetContext"]> & Record<string, unknown> {
  // `document.settings` shares its store with `workbook.settings`, and saving replaces all of it.
  const settings = {
    Read(keys: string[], values: string[]): void {
      keys.push(...Object.keys(host.book.settings));
      values.push(...Object.values(host.book.settings));
    },
    Write(keys: string[], values: string[]): void {
      const all = Object.fromEntries(keys.map((key, index) => [key, values[index] ?? "null"]));
      host.step(pane.person, () => host.workbook.replaceSettings(all));
    },
  };
  return {
    GetAppType: () => 1,
    GetSolutionRef: () => "UpDown",
    GetAppVersionMajor: () => 16,
    GetAppVersionMinor: () => 1,
    GetAppUILocale: () => host.language,
    GetAppDataLocale: () => "en-US",
    GetDocUrl: () => "",
    GetAppCapabilities: () => 0,
    GetActivationMode: () => 1,
    GetControlIntegrationLevel: () => 1,
    GetSolutionToken: () => "",
    GetHostFullVersion: () => "16.0.0.0",
    GetSupportedMatrix: () =>
      JSON.stringify({
        ExcelApi: host.api,
        DialogApi: host.dialogs.api,
        OpenBrowserWindowApi: "1.1",
        Settings: "1.1",
      }),
    GetSettings: () => settings,
    GetOfficeThemeInfo: () => JSON.stringify(host.theme ? THEMES[host.theme] : null),
  };
}
