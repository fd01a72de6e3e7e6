// The pane as it is published: not a byte changed, under a sub-path, with its security policy.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { openPreview } from "../support/browser";
import { launchBrowser } from "../support/chromium";
import { buildSite, CDNS, serveSite } from "../site/hosted";

const ADDRESS = "https://school.example/maths/updown/";
const TRUST_FRAMES = CDNS.map((cdn) => `${cdn}AgaveErrorUX/index.html`);
/** All script up to the first Roll, gzipped. */
const FIRST_GAME_BYTES = 160_000;

let browser: Browser;
let site: Awaited<ReturnType<typeof buildSite>>;

beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser(), buildSite(ADDRESS)]);
});
afterAll(async () => {
  await browser.close();
  site.remove();
});

/** Puts the published page in the preview's frame, whose origin it must share to reach the host. */
async function openPublishedPane() {
  const preview = await openPreview({ browser, reducedMotion: "reduce" });
  onTestFinished(() => preview.close());
  const { page } = preview;
  await preview.pane.getByRole("button", { name: "Start game" }).waitFor();
  await preview.pane.goto("about:blank");

  const address = new URL(new URL(ADDRESS).pathname, page.url()).href;
  const traffic = await serveSite(page, address, site.folder);
  // The preview around the frame asks for its own icon again.
  await page.route("**", (route) =>
    route.request().frame() === page.mainFrame() ? route.continue() : route.fallback(),
  );
  const violations: string[] = [];
  await page.exposeFunction("reportViolation", (directive: string) => violations.push(directive));
  await page.addInitScript(() => {
    window.external = parent.connectPane(window);
    addEventListener("securitypolicyviolation", (event) =>
      window.reportViolation(event.effectiveDirective),
    );
  });
  await preview.pane.goto(`${address}taskpane.html`);
  const button = (name: string | RegExp) => preview.pane.getByRole("button", { name, exact: true });
  await button("Start game").waitFor();
  return { preview, button, violations, ...traffic };
}

it("plays a game and runs an experiment, and asks for nothing but its own files", async () => {
  const { preview, button, violations, served, strays } = await openPublishedPane();
  const { page, pane } = preview;

  const loaded = () =>
    served
      .filter((file) => file.endsWith(".js"))
      .reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  expect(loaded()).toBeGreaterThan(0);
  await button("Start game").click();
  await button("Roll").waitFor();
  expect(loaded()).toBeLessThanOrEqual(FIRST_GAME_BYTES);

  await button("More").click();
  await pane.getByLabel("Speed").selectOption({ label: "Instant" });
  const banner = page.locator('[data-shape="UpDown banner"]');
  const rollAndLook = async () => {
    await pane.locator("body").press("Space");
    return banner.isVisible();
  };
  await expect.poll(rollAndLook, { interval: 10, timeout: 180_000 }).toBe(true);
  expect(await pane.getByRole("log").innerText()).toContain("wins");

  for (const name of ["Menu", "Classroom", /^Experiment/, "+1,000 games"]) {
    await button(name).click();
  }
  await pane.getByRole("heading", { name: "1,000 games", exact: true }).waitFor();
  expect(page.workers().map((worker) => worker.url())).toContainEqual(
    expect.stringContaining("/maths/updown/pane/"),
  );

  expect({ violations, strays, errors: preview.errors }).toEqual({
    violations: [],
    strays: [],
    errors: [],
  });
});

it("could not send anything, or run a script that was slipped into it", async () => {
  const { preview, violations, strays } = await openPublishedPane();
  await preview.pane.evaluate(async () => {
    await fetch("taskpane.html").catch(() => undefined);
    document.body.append(Object.assign(document.createElement("script"), { text: "slipped = 1" }));
  });
  await expect.poll(() => violations.sort()).toEqual(["connect-src", "script-src-elem"]);
  expect(await preview.pane.evaluate(() => "slipped" in window)).toBe(false);
  expect(strays).toEqual([]);
});

it("may show the frame in which office.js asks whether to trust Excel's site, and no other", async () => {
  const { preview, violations } = await openPublishedPane();
  const addFrame = (src: string) =>
    preview.pane.evaluate((src) => {
      const frame = Object.assign(document.createElement("iframe"), { src });
      return new Promise<void>(
        (loaded) => (document.body.appendChild(frame).onload = () => loaded()),
      );
    }, src);
  for (const frame of TRUST_FRAMES) await addFrame(frame);
  expect(preview.pane.childFrames().map((frame) => frame.url())).toEqual(TRUST_FRAMES);
  await addFrame("index.html");
  await expect.poll(() => violations).toEqual(["frame-src"]);
});

it.each([
  ["answers", false],
  ["is blocked", true],
])("says what to do outside Excel, when the CDN %s", async (_, isBlocked) => {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const { strays } = await serveSite(page, ADDRESS, site.folder);
  if (isBlocked) await page.route("**/office.js", (route) => route.abort());
  await page.goto(`${ADDRESS}taskpane.html`);

  await page.getByText("outside Excel").waitFor();
  expect(await page.locator("#root").innerText()).toContain("npm start");
  expect(strays).toEqual([]);
});
