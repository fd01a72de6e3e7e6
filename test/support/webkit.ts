// WebKitGTK, the engine of Safari and of Excel's pane on a Mac or an iPad, driven by WebDriver.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { vi } from "vitest";
import { seedPage } from "./dice";

const PROGRAMS = ["WebKitWebDriver", "xvfb-run"];
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE_MS = 60_000;

/** In CI a missing WebKit is a failure, not a reason to skip. */
export const lacksWebKit =
  !process.env.CI && PROGRAMS.some((program) => spawnSync(program, ["--help"]).error);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1366x768x24", "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  const ended = once(driver, "exit");
  let root = `http://127.0.0.1:${port}`;
  const send = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const response = await fetch(root + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const close = async () => {
    await send("", undefined, "DELETE").catch(() => undefined);
    process.kill(-driver.pid!);
    await ended;
  };
  try {
    await vi.waitFor(() => send("/status"), PATIENCE_MS);
    const alwaysMatch = { timeouts: { implicit: PATIENCE_MS } };
    root += `/session/${(await send("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    await close();
    throw error;
  }

  const find = (xpath: string) => send("/element", { using: "xpath", value: xpath });
  const seed = () => send("/execute/sync", { script: seedPage(), args: [] });
  return {
    close,
    find,
    async goTo(url: string, width: number) {
      await send("/window/rect", { width, height: 768 });
      await send("/url", { url });
      await seed();
    },
    /** Null leaves the frame. */
    async enter(xpath: string | null) {
      await send("/frame", { id: xpath && (await find(xpath)) });
      // Once the frame has its own page.
      await find("//button");
      await seed();
    },
    click: async (xpath: string) => send(`/element/${(await find(xpath))[ELEMENT]}/click`, {}),
    run: (script: () => unknown) =>
      send("/execute/sync", { script: `return (${script})()`, args: [] }),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
  };
}
