import { signal } from "@preact/signals";
import { render } from "preact";
import { externalFor } from "../host/external";
import { Host } from "../host/host";
import type { Opening } from "../opening";
import { OPENING_PATH } from "../opening";
import { App } from "./App";
import { Desk } from "./desk";
import { optionsInAddress } from "./options";
import { Shelf } from "./shelf";
import "./preview.css";
import "./ribbon.css";
import "./sheet.css";

declare global {
  interface Window {
    /** For tests, and for anyone at the browser's console. */
    host: Host;
    /** Called by each pane before it loads office.js. */
    connectPane(pane: Window): object;
  }
}

async function start(): Promise<void> {
  const opening = (await (await fetch(OPENING_PATH)).json()) as Opening;
  const notice = signal("");
  const shelf = new Shelf(notice);
  const host = new Host({ ...optionsInAddress(), book: await shelf.open(opening) });
  const desk = new Desk(host, shelf, notice);
  shelf.keep(host);

  window.host = host;
  window.connectPane = (pane) => {
    const link = host.connect(pane.frameElement?.id === "coauthor" ? "coauthor" : "user");
    pane.addEventListener("pagehide", () => host.disconnect(link));
    return externalFor(host, link);
  };
  render(<App desk={desk} />, document.body);
}

start().catch((error: Error) => {
  document.body.textContent = `The preview could not start: ${error.message}`;
});
