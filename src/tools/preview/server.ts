import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { ONE_FILE, PLAY_PAGE } from "../../core/storage/link";
import type { Book } from "../../files/xlsx/book";
import type { Opening } from "./opening";
import { DIALOG_PATH, OPENING_PATH, openingJson, PANE_PATH } from "./opening";
import { officeJsFolder } from "./office-js";

export interface PreviewOptions {
  /** The folder that `npm run build` writes. */
  readonly dist: string;
  /** 0 for any free port. */
  readonly port: number;
  /** Opened in place of the workbook that the browser has kept, which is then set aside. */
  readonly workbook?: Book;
}

export interface PreviewServer {
  readonly url: string;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";
const OFFICE_JS_CDN = /https:[\w./]+\/office\.js/;
const OFFICE_JS_PATH = "/office-js";
const HOOK_PATH = "/hook.js";
const PLAY_PAGES = [`/${PLAY_PAGE}`, `/${ONE_FILE}`];

/** Takes office.js's place in the pane, and loads it only once there is a host for it to call. */
const HOOK = `if (parent.connectPane) {
  window.external = parent.connectPane(window);
  document.write('<script src="${OFFICE_JS_PATH}/office.js"></script>');
}
`;

function headersFor(type: string): Record<string, string> {
  return { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" };
}

/** Serves the built pane on the stand-in workbook, to this computer only. */
export async function servePreview({
  dist,
  port,
  workbook,
}: PreviewOptions): Promise<PreviewServer> {
  const { default: sirv } = await import("sirv");
  const built = sirv(dist, { dev: true });
  const officeJs = sirv(officeJsFolder(dist), { dev: true, etag: true });
  const opening: Opening = workbook ? { id: randomUUID(), book: workbook } : null;

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, type: string, body: string): void => {
      response.writeHead(status, headersFor(type)).end(body);
    };
    const read = (file: string): Promise<string> => readFile(path.join(dist, file), "utf8");
    // Another site could point a name of its own at this address, and read the workbook.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? "")) {
      return send(403, "text/plain", "The preview answers only to localhost.");
    }
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (pathname === "/") return send(200, "text/html", await read("preview/index.html"));
    if (pathname === OPENING_PATH) {
      response.writeHead(200, headersFor("application/json"));
      // It fails only if the page goes away meanwhile.
      return pipeline(openingJson(opening), response).catch(() => undefined);
    }
    if (PLAY_PAGES.includes(pathname)) return send(200, "text/html", await read(pathname));
    if (pathname === HOOK_PATH) return send(200, "text/javascript", HOOK);
    if (pathname === PANE_PATH || pathname === DIALOG_PATH) {
      return send(200, "text/html", (await read(pathname)).replace(OFFICE_JS_CDN, HOOK_PATH));
    }
    if (pathname.startsWith(`${OFFICE_JS_PATH}/`)) {
      request.url = pathname.slice(OFFICE_JS_PATH.length);
      return officeJs(request, response);
    }
    // A page under any other name would fetch office.js from the CDN, with no hook.
    if (!/\.(js|css|png|svg|wasm|webmanifest)$/.test(pathname))
      return send(404, "text/plain", "Not found.");
    request.url = /^\/(pane|big-screen|play|assets|offline)[/.]/.test(pathname)
      ? pathname
      : `/preview${pathname}`;
    built(request, response);
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error: Error) =>
      response.writeHead(500).end(`${error.message}\nRun "npm run build", then reload.`),
    );
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
