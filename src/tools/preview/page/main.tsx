import { signal, type Signal } from "@preact/signals";
import { wrap } from "comlink";
import { once } from "es-toolkit";
import { render } from "preact";
import type { Engine } from "../host/calculation";
import { externalFor, externalForDialog } from "../host/external";
import type { External } from "../host/external";
import { Host } from "../host/host";
import { connectWebKit } from "../host/webkit";
import type { Opening } from "../opening";
import { OPENING_PATH } from "../opening";
import { App } from "./App";
import { dialogFrameId } from "./DialogWindows";
import { PageState } from "./page-state";
import { optionsInAddress } from "./options";
import { BrowserStorage } from "./browser-storage";
import "./preview.css";
import "./ribbon.css";
import "./sheet.css";

declare global {
  interface Window {
    /** For tests, and for anyone at the browser's console. */
    host: Host;
    /** Called by each pane and dialog before it loads office.js. */
    connectPane(pane: Window): object;
  }
}

/** The worker starts with the first formula. */
function workerEngine(notice: Signal<string>): Engine {
  const worker = once(() =>
    wrap<Engine>(new Worker(new URL("./formula-worker.ts", import.meta.url))),
  );
  return (entries) =>
    worker()(entries).catch((error: unknown) => {
      notice.value = `The formulas could not be computed: ${String(error)}`;
      return [];
    });
}

async function start(): Promise<void> {
  const opening = (await (await fetch(OPENING_PATH)).json()) as Opening;
  const notice = signal("");
  const storage = new BrowserStorage(notice);
  const book = await storage.open(opening);
  const host = new Host({ ...optionsInAddress(), book, engine: workerEngine(notice) });
  const state = new PageState(host, storage, notice);
  storage.keep(host);

  window.host = host;
  window.connectPane = (pane) => {
    const id = pane.frameElement?.id;
    const dialog = host.dialogs.all.value.find((each) => dialogFrameId(each) === id);
    const through = (external: External): object =>
      host.platform === "windows" ? external : connectWebKit(pane, host, external);
    if (dialog) return through(externalForDialog(host, dialog));
    const connection = host.connect(id === "coauthor" ? "coauthor" : "user", location.origin);
    pane.addEventListener("pagehide", () => host.disconnect(connection));
    return through(externalFor(host, connection));
  };
  render(<App state={state} />, document.body);
}

start().catch((error: Error) => {
  document.body.textContent = `The preview could not start: ${error.message}`;
});
