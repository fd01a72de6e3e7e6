import { createRequire } from "node:module";
import path from "node:path";

/** The folder of Microsoft's office.js, as installed for the code in `from`. It is never copied. */
export function officeJsFolder(from: string): string {
  const require = createRequire(path.join(from, "index.js"));
  return path.join(path.dirname(require.resolve("@microsoft/office-js/package.json")), "dist");
}
