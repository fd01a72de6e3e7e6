import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { notePath, runNode, writeNote } from "./project.mjs";

const INPUTS = [
  "src",
  "assets",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "webpack.config.js",
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

/**
 * @param {string} root
 * @param {string[]} names
 */
function fingerprint(root, names) {
  const hash = createHash("sha256");
  for (const file of names.flatMap((name) => filesAt(join(root, name))).sort()) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** @param {string} root */
export function build(root) {
  console.error("Building UpDown…");
  // Taken first, so that an edit made during the build counts as unbuilt.
  const inputs = fingerprint(root, INPUTS);
  const webpack = join(root, "node_modules", "webpack", "bin", "webpack.js");
  if (!runNode(root, webpack, ["--env", "clean"])) throw new Error("The build failed.");
  writeNote(notePath(root, "built"), inputs + fingerprint(root, ["dist"]));
}

/**
 * Builds, unless the sources and dist/ are both as the last build left them.
 * @param {string} root
 */
export function buildIfStale(root) {
  const note = notePath(root, "built");
  const now = fingerprint(root, INPUTS) + fingerprint(root, ["dist"]);
  if (!existsSync(note) || readFileSync(note, "utf8") !== now) build(root);
}
