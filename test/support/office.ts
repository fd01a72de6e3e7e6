import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import vm from "node:vm";
import type { OfficeLibrary } from "../../src/hosts/excel/office";
import type { Rows } from "../../src/files/xlsx/blank";
import { newBook } from "../../src/files/xlsx/blank";
import { computeInNode } from "../../src/files/xlsx/compute-in-node";
import type { Person } from "../../src/tools/preview/host/events";
import { externalFor, externalForDialog } from "../../src/tools/preview/host/external";
import type { HostOptions } from "../../src/tools/preview/host/host";
import { Host } from "../../src/tools/preview/host/host";
import { officeJsFolder } from "../../src/tools/preview/office-js";

export interface ExcelOptions extends HostOptions {
  /** A short way to give the workbook: each sheet's values from A1. */
  readonly sheets?: Record<string, Rows>;
  /** Whether formulas get results, as in the preview. */
  readonly computes?: boolean;
}

export interface OpenExcel {
  readonly library: OfficeLibrary;
  readonly host: Host;
  /** Closes this pane: it hears no more replies or events. */
  close(): void;
  /** Closes this pane and opens a fresh one on the same workbook. */
  reopen(): Promise<OpenExcel>;
}

/** A real PNG of one pixel, as `addImage` takes it. */
export const TINY_PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const FOLDER = officeJsFolder(path.dirname(fileURLToPath(import.meta.url)));
const scripts = new Map<string, vm.Script>();
// office.js starts on the real clock, so that a test may fake its timers before or after.
const realTimers = { setTimeout, clearTimeout, setInterval, clearInterval };

/** Microsoft's office.js, connected to a new stand-in workbook. */
export function openExcel({ sheets, computes, ...options }: ExcelOptions = {}): Promise<OpenExcel> {
  const engine: HostOptions["engine"] = computes
    ? async (entries) => computeInNode(entries)
    : undefined;
  return openPane(new Host({ book: newBook(sheets), engine, ...options }));
}

/** Another pane on a workbook. To a co-author's pane, the user's edits are "Remote". */
export async function openPane(host: Host, person: Person = "user"): Promise<OpenExcel> {
  const pane = host.connect(person);
  const library = await loadOfficeJs(externalFor(host, pane));
  const close = (): void => host.disconnect(pane);
  const reopen = (): Promise<OpenExcel> => {
    close();
    return openPane(host, person);
  };
  return { library, host, close, reopen };
}

/** Loads office.js, or loads it again, in the dialog that is open. */
export function loadDialog(host: Host): Promise<OfficeLibrary> {
  return loadOfficeJs(externalForDialog(host, host.dialogs.all.value[0]!));
}

async function loadOfficeJs(external: object): Promise<OfficeLibrary> {
  let timers = realTimers;
  const ignore = (): void => undefined;
  const head = {
    appendChild: (script: { src: string; onload?(): void }) =>
      timers.setTimeout(() => {
        run(new URL(script.src).pathname, page);
        script.onload?.();
      }),
  };
  const page = vm.createContext({
    external,
    console,
    performance,
    setTimeout: (act: () => void, delay?: number) => timers.setTimeout(act, delay),
    setInterval: (act: () => void, delay?: number) => timers.setInterval(act, delay),
    clearTimeout: (timer: NodeJS.Timeout) => timers.clearTimeout(timer),
    clearInterval: (timer: NodeJS.Timeout) => timers.clearInterval(timer),
    name: "",
    status: "",
    history: {},
    addEventListener: ignore,
    navigator: { userAgent: "node", appName: "Netscape" },
    location: new URL("http://localhost/"),
    document: {
      readyState: "complete",
      addEventListener: ignore,
      querySelectorAll: () => [],
      createElement: () => ({ setAttribute: ignore, addEventListener: ignore }),
      getElementsByTagName: (tag: string) => [
        tag === "script" ? { src: "http://localhost/office.js" } : head,
      ],
    },
  });
  vm.runInContext("var window = this, self = this, top = this, parent = this", page);
  run("office.js", page);
  await (page as OfficeLibrary).Office.onReady();
  timers = globalThis;
  const { Office, Excel } = page as OfficeLibrary;
  return { Office, Excel };
}

function run(file: string, page: vm.Context): void {
  const filename = path.join(FOLDER, file);
  const script =
    scripts.get(file) ?? new vm.Script(fs.readFileSync(filename, "utf8"), { filename });
  scripts.set(file, script);
  script.runInContext(page);
}
