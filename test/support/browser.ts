import { fileURLToPath } from "node:url";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Frame, Page } from "playwright-core";
import type { Rows } from "../../src/files/xlsx/blank";
import { newBook } from "../../src/files/xlsx/blank";
import type { Book } from "../../src/files/xlsx/book";
import type { Host } from "../../src/tools/preview/host/host";
import { servePreview } from "../../src/tools/preview/server";
import { launchBrowser } from "./chromium";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** With any of Playwright's, such as `colorScheme`, `viewport` and `reducedMotion`. */
export interface PreviewOptions extends BrowserContextOptions {
  readonly book?: Book;
  /** A short way to give the workbook: each sheet's values from A1. */
  readonly sheets?: Record<string, Rows>;
  /** Whose build of office.js: Windows' unless given here, or as PLATFORM in the environment. */
  readonly platform?: "windows" | "mac" | "ipad";
  /** Gives another address for the preview, as `serveAsOnTheWeb` does. */
  readonly serve?: (page: Page, served: string, errors: string[]) => Promise<string>;
  readonly latency?: number;
  readonly api?: string;
  readonly dialogApi?: string;
  readonly scaling?: number;
  /** Office's own theme, as against the browser's `colorScheme`. */
  readonly theme?: "light" | "dark";
  /** Office's display language, as against the browser's `locale`. */
  readonly language?: string;
  /** In pixels: 350 unless given. */
  readonly paneWidth?: number;
  /** To share one between previews. Otherwise each has a browser of its own. */
  readonly browser?: Browser;
  /** Runs before the page loads, to add routes or scripts. */
  readonly prepare?: (page: Page) => Promise<unknown>;
}

export interface Preview {
  readonly page: Page;
  /** The pane's frame, which is a new one after each reload. */
  readonly pane: Frame;
  /** Uncaught errors, errors on the console, and requests that tried to leave this computer. */
  readonly errors: string[];
  /** Runs a function in the page, so it can use nothing but its two arguments. */
  host<T, A = undefined>(use: (host: Host, argument: A) => T, argument?: A): Promise<Awaited<T>>;
  /** Reloads the whole page, as if the workbook were closed and opened again. */
  reload(): Promise<void>;
  close(): Promise<void>;
}

/** Opens the preview of the built add-in, in a window of 1366 × 768 unless told otherwise. */
export async function openPreview(options: PreviewOptions = {}): Promise<Preview> {
  const {
    book,
    sheets,
    platform = process.env.PLATFORM,
    latency,
    api,
    dialogApi,
    scaling,
    theme,
    language,
    paneWidth,
    browser: shared,
    prepare,
    serve,
    ...rest
  } = options;
  const server = await servePreview({
    dist: DIST,
    port: 0,
    workbook: book ?? (sheets && newBook(sheets)),
  });
  const browser = shared ?? (await launchBrowser());
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...rest });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack || error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
  });

  const paneOpens = async (): Promise<void> => {
    if (paneWidth) await page.addStyleTag({ content: `:root { --pane-width: ${paneWidth}px }` });
    await page.frameLocator("#pane").locator("#root").waitFor({ state: "attached" });
  };
  const given = Object.entries({
    platform,
    latency,
    api,
    dialogApi,
    scaling,
    theme,
    language,
    log: true,
  });
  const query = given.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  await prepare?.(page);
  const address = (await serve?.(page, server.url, errors)) ?? server.url;
  await page.goto(`${address}?${query.join("&")}`);
  await paneOpens();

  return {
    page,
    errors,
    get pane() {
      // On the web, its name holds what office.js needs to start.
      return page.frame("pane") ?? page.frame({ url: /taskpane\.html\?_host/ })!;
    },
    async host(use, argument) {
      const host = await page.evaluateHandle(() => window.host);
      return (await host.evaluate(use as never, argument)) as never;
    },
    async reload() {
      await page.reload();
      await paneOpens();
    },
    async close() {
      await (shared ? context : browser).close();
      await server.close();
    },
  };
}

/** What axe finds wrong in a frame, one line for each element. Nothing, if all is well. */
export async function axeViolations(frame: Frame): Promise<string[]> {
  // Evaluated, not added as a script, which the pane's content security policy would refuse.
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run(document, {
      iframes: false,
      preload: false,
    }),
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}: ${failureSummary}`),
  );
}
