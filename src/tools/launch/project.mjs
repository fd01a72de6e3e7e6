import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * Where the scripts remember something from one run to the next.
 * @param {string} root
 * @param {string[]} names
 */
export function notePath(root, ...names) {
  return join(root, ".cache", ...names);
}

/**
 * @param {string} path
 * @param {string} [text]
 */
export function writeNote(path, text = "") {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/**
 * Runs a script with no shell between, and tells whether it ended well. Its output goes to
 * standard error, because `npm pack` answers on standard output.
 * @param {string} root
 * @param {string} script
 * @param {string[]} args
 */
export function runNode(root, script, args) {
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
  return status === 0;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
