import { ensureBrowser } from "./support/chromium";

/** Before any browser test, so that two of them never install a browser at the same time. */
export function setup() {
  ensureBrowser();
}
