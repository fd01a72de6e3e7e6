import { launch } from "puppeteer-core";
import { onPath } from "./programs";

const executablePath = onPath("firefox-esr", "firefox");

export const lacksFirefox = !executablePath;

/** The system's own Firefox, which Playwright cannot drive. Every name that it looks up is this computer. */
export function launchFirefox() {
  return launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: { "network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0 },
  });
}
