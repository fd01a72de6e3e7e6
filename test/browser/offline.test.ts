import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { describe, expect, onTestFinished, test } from "vitest";
import { makeLink } from "../../src/core/storage/link";
import { BOARDS } from "../../src/core/table/boards";
import { DIST } from "../support/browser";
import { logOf, press, roll, startAlone, usePlayPages } from "./page-player";

const pages = usePlayPages();

/** dist/ under a sub-path. After `publish`, the page is another, and its old code is gone. */
async function serveReleases() {
  const files = sirv(DIST, { dev: true });
  let release = "";
  const server = createServer((request, response) => {
    const name = request.url.replace(/^\/maths\/|\?.*/g, "");
    const built = name.replace(`play/${release}`, "play/");
    if (name.startsWith("play/") && !name.startsWith(`play/${release}`))
      return response.writeHead(404).end();
    request.url = `/${built}`;
    if (!/\.(js|html)$/.test(name)) return files(request, response);
    const text = readFileSync(join(DIST, built), "utf8")
      .replace(/(?<![\w.])play\//g, `play/${release}`)
      .replaceAll('revision:"', `revision:"${release}`);
    response
      .writeHead(200, { "Content-Type": name.endsWith(".js") ? "text/javascript" : "text/html" })
      .end(text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return {
    address: `http://127.0.0.1:${server.address().port}/maths/play.html`,
    publish: () => (release = "next-"),
    close,
  };
}

async function openKept(address: string) {
  const page = await pages.newPage({ serviceWorkers: "allow" });
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

const isUpdated = (page) =>
  page.evaluate(() => document.querySelector("script").src.includes("next-")).catch(() => false);

describe("the page's offline copy", () => {
  test("plays a link, in another language and with its classroom, once the site is gone", async () => {
    const site = await serveReleases();
    const page = await openKept(site.address);
    site.close();
    const link = makeLink({ setup: BOARDS.little.setup, questions: [] });
    await page.goto(`${site.address}?from=mail#${link}`);
    await startAlone(page);
    await roll(page);
    await press(page, "Menu", "Classroom", /^Experiment/, "+1,000 games");
    await page.getByText(/The average so far: \d/).waitFor();
    await page.reload();
    const saving = page.waitForEvent("download");
    await press(page, "Save as one file");
    expect((await saving).suggestedFilename()).toBe("game.html");
    await page.getByLabel("Language").selectOption("fr");
    await press(page, "Reprendre");
    expect(await logOf(page)).toHaveLength(1);
  });

  test("takes an update only when no game could notice, and keeps the game", async () => {
    const site = await serveReleases();
    const page = await openKept(site.address);
    await startAlone(page);
    await roll(page);
    site.publish();
    const other = await page.context().newPage();
    await other.goto(site.address);
    await expect
      .poll(() => other.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
      .toBe(true);

    // The site no longer has this screen's code.
    await press(page, "Menu", "Tutorial", "Back", "Resume");
    await roll(page);
    const played = await logOf(page);
    expect([await isUpdated(page), await isUpdated(other)]).toEqual([false, false]);

    await other.close();
    // A reload would be cancelled by the history, while that still follows the screens back.
    await page.waitForFunction(() => String(history.state.trail) === "setup,play");
    await page.reload();
    await expect.poll(() => isUpdated(page)).toBe(true);
    await press(page, "Resume");
    await expect.poll(() => logOf(page)).toEqual(played);
  });

  test("can be added to a home screen, and leaves the add-in's pages alone", async () => {
    const site = await serveReleases();
    const page = await openKept(site.address);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    const { display, icons, start_url } = JSON.parse(data);
    expect([errors, display, new URL(start_url, site.address).href]).toEqual([
      [],
      "standalone",
      site.address,
    ]);
    const widthOf = async (src) => {
      const image = Object.assign(new Image(), { src });
      return image.decode().then(() => image.naturalWidth);
    };
    expect(await Promise.all(icons.map(({ src }) => page.evaluate(widthOf, src)))).toEqual([
      192, 512,
    ]);
    expect(
      await page.evaluate(() => navigator.serviceWorker.getRegistration("taskpane.html")),
    ).toBeUndefined();
  });
});
