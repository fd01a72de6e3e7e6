// What the npm scripts run. It starts on a fresh clone, so this folder is plain JavaScript, and
// imports a package only once it has installed them.
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, buildIfStale } from "./build.mjs";
import { DesktopExcel } from "./desktop-excel.mjs";
import { installIfMissing } from "./install.mjs";
import { messageOf } from "./project.mjs";
import { exitWhenStopped, stopAll } from "./running.mjs";
import { start } from "./start.mjs";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const [command = "", ...args] = process.argv.slice(2);
const excel = new DesktopExcel(root);

function prepare() {
  installIfMissing(root);
  buildIfStale(root);
}

/** Runs `updown preview` in this very process, so that nothing outlives it. */
async function preview() {
  const cli = join(root, "dist", "cli.js");
  process.argv = [process.execPath, cli, "preview", ...args];
  await import(pathToFileURL(cli).href);
}

/** @param {import("./start.mjs").Place} place */
async function startIn(place) {
  prepare();
  exitWhenStopped(root);
  await start(place, { excel, preview, say: console.log });
}

async function stop() {
  const servers = await stopAll(root);
  if (servers > 0) console.log("UpDown has stopped.");
  if (await excel.remove()) console.log("UpDown is removed from Excel, once Excel restarts.");
  else if (servers === 0) console.log("UpDown is not running from this folder.");
}

/** @type {Record<string, () => void | Promise<void>>} */
const COMMANDS = {
  install: () => installIfMissing(root),
  build() {
    installIfMissing(root);
    build(root);
  },
  prepare,
  start: () => startIn("best"),
  "start:excel": () => startIn("excel"),
  "start:preview": () => startIn("preview"),
  stop,
};

try {
  const run = COMMANDS[command];
  if (!run) throw new Error(`Name one of: ${Object.keys(COMMANDS).join(", ")}.`);
  await run();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
