import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runNode } from "./project.mjs";

/** @typedef {Record<string, { version: string, optional?: boolean }>} Packages */

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, "utf8")).packages;
}

/**
 * Whether an install ran to its end, and left every package that the lock file asks for.
 * @param {string} root
 */
function isInstalled(root) {
  // npm writes this record last.
  const record = join(root, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, "package-lock.json")))
    .filter(([folder, { optional }]) => folder !== "" && !optional)
    .every(
      ([folder, { version }]) =>
        installed[folder]?.version === version && existsSync(join(root, folder, "package.json")),
    );
}

/**
 * In `npm install --global <git URL>`, npm hands --global down to the npm that prepares its clone,
 * which puts a link in place of the half-installed package. That ends minutes later in ENOENT.
 */
function refuseGlobalFromGit() {
  const { npm_config_global, _PACOTE_NO_PREPARE_: gitUrl } = process.env;
  if (npm_config_global !== "true" || !gitUrl) return;
  throw new Error(
    "npm cannot install UpDown globally straight from git. Run `npm pack` with the same URL, then `npm install --global` with the file that it writes.",
  );
}

/** @param {string} root */
export function installIfMissing(root) {
  if (isInstalled(root)) return;
  refuseGlobalFromGit();
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Packages are missing. Run this through npm, as in `npm start`.");

  console.error("Installing the packages that UpDown needs. This takes a minute or two, once.");
  const flags = [
    // No package needs its script, and our own would build a second time.
    "--ignore-scripts",
    // The npm that called us hands down its settings: NODE_ENV=production, --global, --dry-run.
    "--include=dev",
    "--include=optional",
    "--global=false",
    "--dry-run=false",
    `--prefix=${root}`,
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ];
  if (!runNode(root, npm, ["ci", ...flags])) {
    throw new Error("The packages could not be installed. Check the network, and try again.");
  }
}
