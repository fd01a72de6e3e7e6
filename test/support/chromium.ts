import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import path from "node:path";
import { chromium, type Browser, type LaunchOptions } from "playwright-core";
import { seedPage } from "./dice";

const ON_PATH = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
  "msedge",
];
const ON_WINDOWS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];
const ON_MAC = ["Google Chrome", "Microsoft Edge", "Chromium"].map(
  (name) => `${name}.app/Contents/MacOS/${name}`,
);
const ON_LINUX = [
  "/opt/google/chrome/chrome",
  "/opt/microsoft/msedge/msedge",
  "/usr/bin/chromium",
  "/snap/bin/chromium",
];

function within(folders: (string | undefined)[], files: string[]): string[] {
  return folders.flatMap((folder) => (folder ? files.map((file) => path.join(folder, file)) : []));
}

function find(): string | undefined {
  const { env, platform } = process;
  const programs = ON_PATH.map((name) => (platform === "win32" ? `${name}.exe` : name));
  return [
    ...within(env.PATH?.split(path.delimiter) ?? [], programs),
    ...within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], ON_WINDOWS),
    ...within(["/Applications", path.join(homedir(), "Applications")], ON_MAC),
    ...ON_LINUX,
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

function run(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: "inherit" }).status === 0;
}

function installFromDebian(): string | undefined {
  if (process.getuid?.() === 0 && run("apt-get", "update"))
    run("apt-get", "install", "--yes", "chromium");
  return find();
}

function installFromPlaywright(): string | undefined {
  const folder = path.dirname(
    createRequire(import.meta.url).resolve("playwright-core/package.json"),
  );
  run(process.execPath, path.join(folder, "cli.js"), "install", "--no-shell", "chromium");
  return find();
}

/** The path of Chromium, Chrome or Edge, after installing Chromium if there is none. */
export function ensureBrowser(): string {
  const found = find() ?? installFromDebian() ?? installFromPlaywright();
  if (found) return found;
  throw new Error(
    'The tests need Chromium, Chrome or Edge, and could not install one. Install any of them, or run "npx playwright-core install chromium" while online, then run "npm test" again.',
  );
}

const MOST_STARTS = 3;

/** Chromium now and then crashes as it starts, so it counts as started once it has opened a page. */
async function start(triesLeft: number, { args = [], env }: LaunchOptions): Promise<Browser> {
  let browser: Browser | undefined;
  try {
    browser = await chromium.launch({
      executablePath: ensureBrowser(),
      env,
      args: [
        ...args,
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    });
    await (await browser.newPage()).close();
    return browser;
  } catch (error) {
    await browser?.close();
    if (triesLeft === 1) throw error;
    return start(triesLeft - 1, { args, env });
  }
}

/** A browser that can reach nothing but this computer, and whose pages have seeded dice. */
export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  const browser = await start(MOST_STARTS, options);
  // `newPage` goes through this too. Only a test of the offline copy pays for making one.
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext({ serviceWorkers: "block", ...options });
    await context.addInitScript(seedPage(browser.contexts().length - 1));
    return context;
  };
  return browser;
}
