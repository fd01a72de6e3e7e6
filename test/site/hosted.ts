import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { officeJsFolder } from "../../src/tools/preview/office-js";
import { ROOT, writeSite } from "../../src/tools/site/site";

export const CDNS = [
  "https://officeapis.public.onecdn.static.microsoft/1/",
  "https://appsforoffice.microsoft.com/lib/1/hosted/",
];

/** The file in node_modules for an address on either of Microsoft's CDNs. */
export function fileOnCdn(url: string) {
  const cdn = CDNS.find((each) => url.startsWith(each));
  return cdn && join(officeJsFolder(ROOT), url.slice(cdn.length).toLowerCase());
}

export async function buildSite(address: string) {
  const folder = fs.mkdtempSync(join(tmpdir(), "updown site "));
  await writeSite(address, folder);
  return { folder, remove: () => fs.rmSync(folder, { recursive: true }) };
}

/**
 * From now on, answers the site's address from its folder and Microsoft's CDN from node_modules,
 * byte for byte. Nothing goes to the network: any other request is refused, and is a stray.
 */
export async function serveSite(page: Page, address: string, folder: string) {
  const traffic = { served: [] as string[], strays: [] as string[] };
  await page.context().route("**", (route) => {
    const url = route.request().url();
    const file =
      fileOnCdn(url) ??
      (url.startsWith(address) && join(folder, url.slice(address.length) || "index.html"));
    if (file && fs.existsSync(file)) {
      if (url.startsWith(address)) traffic.served.push(file);
      return route.fulfill({ path: file });
    }
    traffic.strays.push(url);
    return route.abort();
  });
  return traffic;
}
