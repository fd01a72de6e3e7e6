import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { homedir } from "node:os";
import { join } from "node:path";
import { messageOf, notePath, writeNote } from "./project.mjs";

/** Where manifest.xml tells Excel to find the pane. */
export const LOCAL_ADDRESS = "https://localhost:3000/";

const PROMPT = `Opening UpDown in Excel. You may be asked to trust the certificate "Developer CA for Microsoft
Office Add-ins". Excel loads add-ins only over HTTPS, so Microsoft's tools make a certificate for
this computer, good for 30 days. Choose Yes on Windows; on a Mac, type your password.

If you would rather not, say no: the preview does not need it.
`;

/** Under the home folder: where Excel on a Mac looks for manifests. */
const MAC_MANIFESTS = "Library/Containers/com.microsoft.Excel/Data/Documents/wef";
const EXCEL_KEY = "SOFTWARE\\Microsoft\\Windows\\CurrentVersion\\App Paths\\excel.exe";

/** All that touches the computer, so that tests can put fakes in its place. */
const COMPUTER = {
  platform: process.platform,
  home: homedir(),
  port: Number(new URL(LOCAL_ADDRESS).port),
  exists: existsSync,
  /** @param {string} key */
  hasRegistryKey: (key) => spawnSync("reg", ["query", key]).status === 0,
  createServer,
  certificates: () => import("office-addin-dev-certs"),
  debugging: () => import("office-addin-debugging"),
  settings: () => import("office-addin-dev-settings"),
};

export class DesktopExcel {
  /**
   * @param {string} root
   * @param {typeof COMPUTER} [computer]
   */
  constructor(root, computer = COMPUTER) {
    this.computer = computer;
    this.dist = join(root, "dist");
    this.manifest = join(root, "manifest.xml");
    this.sideloadedNote = notePath(root, "sideloaded");
  }

  isInstalled() {
    const { platform, home, exists, hasRegistryKey } = this.computer;
    if (platform === "win32") {
      return ["HKLM", "HKCU"].some((hive) => hasRegistryKey(`${hive}\\${EXCEL_KEY}`));
    }
    return (
      platform === "darwin" &&
      ["/", home].some((base) => exists(join(base, "Applications", "Microsoft Excel.app")))
    );
  }

  /**
   * Serves the pane over HTTPS, registers the manifest with Excel and opens a workbook.
   * @param {(text: string) => void} say
   */
  async sideload(say) {
    if (!["win32", "darwin"].includes(this.computer.platform)) {
      throw new Error("Desktop Excel runs only on Windows and on a Mac.");
    }
    say(PROMPT);
    const server = await this.serve();
    try {
      await this.open();
    } catch (error) {
      server.close();
      throw error;
    }
    say("Excel is opening. UpDown is on its Home tab. Leave this running, and end with: npm stop");
    return server;
  }

  /** Takes the manifest out of Excel if we put it there, and tells whether we had. */
  async remove() {
    if (!existsSync(this.sideloadedNote)) return false;
    const [, id = ""] = /<Id>(.+)<\/Id>/.exec(readFileSync(this.manifest, "utf8")) ?? [];
    if (this.computer.platform === "darwin") {
      // On a Mac, unregisterAddIn also deletes any other add-in's file called manifest.xml.
      rmSync(join(this.computer.home, MAC_MANIFESTS, `${id}.manifest.xml`), { force: true });
    } else {
      // Not stopDebugging, which also empties a folder of manifests that other add-ins share.
      const { clearDevSettings, unregisterAddIn } = await this.computer.settings();
      await clearDevSettings(id);
      await unregisterAddIn(this.manifest);
    }
    rmSync(this.sideloadedNote);
    return true;
  }

  /** @private */
  async open() {
    const { platform, debugging, settings } = this.computer;
    const { AppType, startDebugging } = await debugging();
    const { getRuntimeLoggingPath, disableRuntimeLogging } = await settings();
    // On Windows, startDebugging switches on runtime logging, for every add-in and for good.
    const wasLogOff = platform === "win32" && !(await getRuntimeLoggingPath());
    // Noted first: a sideload that fails half-way may have registered the manifest.
    writeNote(this.sideloadedNote);
    try {
      await startDebugging(this.manifest, { appType: AppType.Desktop, enableDebugging: false });
    } finally {
      if (wasLogOff) await disableRuntimeLogging();
    }
  }

  /** @private */
  async serve() {
    const { createServer, certificates, port } = this.computer;
    const { getHttpsServerOptions } = await certificates();
    const keys = await getHttpsServerOptions().catch((error) => {
      throw new Error(`The certificate was declined, or is not allowed. ${messageOf(error)}`);
    });
    const { default: sirv } = await import("sirv");
    const server = createServer(keys, sirv(this.dist, { dev: true }));
    await once(server.listen(port, "localhost"), "listening").catch((error) => {
      if (error.code !== "EADDRINUSE") throw error;
      throw new Error(
        `Port ${port} is in use. Run \`npm stop\`, or close the program that has it.`,
      );
    });
    return server;
  }
}
