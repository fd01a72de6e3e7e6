// A running server keeps a marker file, and exits when the file is taken away. So `npm stop` sends
// no signal, and cannot hit another program that has since been given the same process id.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { notePath, writeNote } from "./project.mjs";

const LOOK_EVERY_MS = 200;
const LOOKS_BEFORE_GIVING_UP = 25;

/** @param {string} root */
export function exitWhenStopped(root) {
  const marker = notePath(root, "running", String(process.pid));
  writeNote(marker);
  process.on("exit", () => rmSync(marker, { force: true }));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
  setInterval(() => existsSync(marker) || process.exit(), LOOK_EVERY_MS).unref();
}

/**
 * Stops what was started from this folder, and tells how many processes that was.
 * @param {string} root
 */
export async function stopAll(root) {
  const markers = notePath(root, "running");
  const ids = existsSync(markers) ? readdirSync(markers).map(Number).filter(isAlive) : [];
  rmSync(markers, { recursive: true, force: true });
  for (let looks = 0; looks < LOOKS_BEFORE_GIVING_UP && ids.some(isAlive); looks++) {
    await pause(LOOK_EVERY_MS);
  }
  return ids.filter((id) => !isAlive(id)).length;
}

/** @param {number} id */
function isAlive(id) {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(id, 0);
  } catch {
    return false;
  }
}
