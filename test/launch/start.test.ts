// Microsoft's tools are fakes here: the real ones install a certificate and open Excel.
import { once } from "node:events";
import fs from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { ADD_IN_ID } from "../../src/files/xlsx/settings";
import { DesktopExcel } from "../../src/tools/launch/desktop-excel.mjs";
import { start } from "../../src/tools/launch/start.mjs";

const KEYS = { cert: "certificate", key: "key" };

function computer({ platform = "win32", hasExcel = true, port = 0 } = {}) {
  const root = fs.mkdtempSync(join(tmpdir(), "up down "));
  fs.mkdirSync(join(root, "dist"));
  fs.writeFileSync(join(root, "dist", "taskpane.html"), "the pane");
  fs.copyFileSync("manifest.xml", join(root, "manifest.xml"));
  const server = createServer();
  onTestFinished(() => {
    server.close();
    fs.rmSync(root, { recursive: true });
  });

  const say = vi.fn();
  const preview = vi.fn();
  const office = { log: undefined as string | undefined };
  const tools = {
    getHttpsServerOptions: vi.fn(async () => KEYS),
    createServer: vi.fn((_, listener: RequestListener) => server.on("request", listener)),
    AppType: { Desktop: "desktop" },
    sideloadAddIn: vi.fn(),
    // As Microsoft's does: the log is switched on first, and stays on if the sideload fails.
    startDebugging: vi.fn(async (manifest: string) => {
      if (platform === "win32") office.log ??= "default.log";
      await tools.sideloadAddIn(manifest);
    }),
    getRuntimeLoggingPath: vi.fn(async () => office.log),
    disableRuntimeLogging: vi.fn(async () => void (office.log = undefined)),
    clearDevSettings: vi.fn(),
    unregisterAddIn: vi.fn(),
  };
  const excel = new DesktopExcel(root, {
    platform,
    home: root,
    port,
    exists: (path: string) => hasExcel && path.endsWith("Microsoft Excel.app"),
    hasRegistryKey: (key: string) => hasExcel && /^HKCU.*excel\.exe$/.test(key),
    createServer: tools.createServer,
    certificates: async () => tools,
    debugging: async () => tools,
    settings: async () => tools,
  });
  return {
    ...tools,
    root,
    office,
    excel,
    server,
    say,
    preview,
    manifest: join(root, "manifest.xml"),
    said: () => say.mock.calls.join("\n"),
    start: (place = "best") => start(place, { excel, preview, say }),
  };
}

it.each(["win32", "darwin"])("explains, serves and sideloads on %s", async (platform) => {
  const pc = computer({ platform });
  await pc.start();

  expect(pc.say.mock.calls[0]![0]).toContain("certificate");
  expect(pc.said()).not.toContain("loopback");
  expect(pc.say).toHaveBeenCalledBefore(pc.getHttpsServerOptions);
  expect(pc.createServer).toHaveBeenCalledWith(KEYS, expect.any(Function));
  expect(pc.startDebugging).toHaveBeenCalledWith(pc.manifest, {
    appType: "desktop",
    enableDebugging: false,
  });
  // Microsoft's tools throw if they are asked about the log on a Mac.
  expect(pc.getRuntimeLoggingPath).toHaveBeenCalledTimes(platform === "win32" ? 1 : 0);
  expect(pc.preview).not.toHaveBeenCalled();

  const { address, port } = pc.server.address() as AddressInfo;
  expect(["127.0.0.1", "::1"]).toContain(address);
  expect(await (await fetch(`http://localhost:${port}/taskpane.html`)).text()).toBe("the pane");
});

it.each([
  ["best", { platform: "linux" }],
  ["best", { platform: "win32", hasExcel: false }],
  ["best", { platform: "darwin", hasExcel: false }],
  ["preview", {}],
])("starting in %s on %o gives the preview, and no certificate", async (place, kind) => {
  const pc = computer(kind);
  await pc.start(place);
  expect(pc.preview).toHaveBeenCalledOnce();
  expect(pc.getHttpsServerOptions).not.toHaveBeenCalled();
});

it.each([
  ["getHttpsServerOptions", "certificate was declined"],
  ["sideloadAddIn", "could not be opened in Excel"],
] as const)("says why and serves the preview when %s fails", async (tool, why) => {
  const pc = computer();
  pc[tool].mockRejectedValue(new Error("The user said no."));
  await pc.start();
  expect(pc.said()).toContain(why);
  expect(pc.said()).toContain("The user said no.");
  expect(pc.server.listening).toBe(false);
  expect(pc.preview).toHaveBeenCalledOnce();
});

it.each([undefined, "mine.log"])(
  "leaves the runtime log as %s, even after a failure",
  async (log) => {
    for (const fails of [false, true]) {
      const pc = computer();
      pc.office.log = log;
      if (fails) pc.sideloadAddIn.mockRejectedValue(new Error("Excel is busy."));
      await pc.start();
      expect(pc.sideloadAddIn).toHaveBeenCalledOnce();
      expect(pc.office.log).toBe(log);
    }
  },
);

it("does not point Excel at a port that another program has", async () => {
  const other = createServer().listen(0, "localhost");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { port } = other.address() as AddressInfo;
  const pc = computer({ port });
  await pc.start();
  expect(pc.said()).toContain(`Port ${port} is in use`);
  expect(pc.sideloadAddIn).not.toHaveBeenCalled();
});

it("start:excel fails where there can be no Excel, before any certificate", async () => {
  const pc = computer({ platform: "linux" });
  await expect(pc.start("excel")).rejects.toThrow(/only on Windows[^]*start:preview/);
  expect(pc.getHttpsServerOptions).not.toHaveBeenCalled();
  expect(pc.preview).not.toHaveBeenCalled();
});

it("takes out of Excel only a manifest that it put there", async () => {
  const pc = computer();
  expect(await pc.excel.remove()).toBe(false);
  await pc.start();
  expect(await pc.excel.remove()).toBe(true);
  expect(await pc.excel.remove()).toBe(false);
  expect(pc.unregisterAddIn.mock.calls).toEqual([[pc.manifest]]);
  expect(pc.clearDevSettings.mock.calls).toEqual([[ADD_IN_ID]]);
});

it("on a Mac, leaves other add-ins' manifests, and one of ours that was put there by hand", async () => {
  const mac = computer({ platform: "darwin" });
  const folder = join(mac.root, "Library/Containers/com.microsoft.Excel/Data/Documents/wef");
  const others = [`${ADD_IN_ID}.xml`, "manifest.xml", "other.manifest.xml"];
  fs.mkdirSync(folder, { recursive: true });
  for (const name of others) fs.writeFileSync(join(folder, name), "");
  // Microsoft's tool links the manifest under this name.
  mac.sideloadAddIn.mockImplementation((manifest) =>
    fs.linkSync(manifest, join(folder, `${ADD_IN_ID}.manifest.xml`)),
  );
  await mac.start();
  expect(fs.readdirSync(folder)).toHaveLength(4);

  expect(await mac.excel.remove()).toBe(true);
  expect(fs.readdirSync(folder).sort()).toEqual(others);
  expect(fs.existsSync(mac.manifest)).toBe(true);
  expect(mac.unregisterAddIn).not.toHaveBeenCalled();
});
