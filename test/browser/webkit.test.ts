import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { makeLink } from "../../src/core/storage/link";
import { BOARDS } from "../../src/core/table/boards";
import { servePreview, type PreviewServer } from "../../src/tools/preview/server";
import { DIST } from "../support/browser";
import { lacksWebKit, launchWebKit } from "../support/webkit";

const button = (name: string) => `//button[normalize-space() = "${name}" and not(@aria-disabled)]`;

describe.skipIf(lacksWebKit)("in WebKit", () => {
  let webkit: Awaited<ReturnType<typeof launchWebKit>>;
  let server: PreviewServer;
  beforeAll(async () => {
    server = await servePreview({ dist: DIST, port: 0 });
    webkit = await launchWebKit();
  });
  afterAll(() => Promise.all([webkit?.close(), server.close()]));

  /** Against the BOT, with its first roll animated. Gives the log's last line. */
  async function playWholeGame(start: string) {
    await webkit.click(button(start));
    await webkit.click(button("Roll"));
    await webkit.find('//*[@role = "log"]/p[2]');
    for (const control of [button("More"), '//option[. = "Instant"]', button("More")])
      await webkit.click(control);
    const rollOrEnd = () => {
      document.querySelector<HTMLElement>(".roll:not([aria-disabled])")?.click();
      return document.querySelector(".finish") !== null;
    };
    await expect.poll(() => webkit.run(rollOrEnd), { interval: 20, timeout: 180_000 }).toBe(true);
    expect(await webkit.run(() => document.querySelector(".notices")!.textContent)).toBe("");
    return webkit.run(() => document.querySelector("[role=log] p:last-child")!.textContent);
  }

  const isBoardDrawn = () => {
    const board = document.querySelector('[data-shape="UpDown board"]')!;
    const image = (board.querySelector("img") ?? board) as HTMLImageElement;
    return image.naturalWidth > 0 && image.getBoundingClientRect().height > 200;
  };

  it.each(["mac", "ipad"])(
    "the pane plays a whole game on the %s build of office.js, and draws it",
    async (platform) => {
      // Each port has a workbook of its own.
      const own = await servePreview({ dist: DIST, port: 0 });
      onTestFinished(() => own.close());
      await webkit.goTo(`${own.url}?platform=${platform}`, 1366);
      await webkit.enter('//iframe[@id = "pane"]');
      expect(await playWholeGame("Quick game")).toMatch(/wins in/);
      await webkit.enter(null);
      await webkit.find('//*[@data-shape = "UpDown banner"]');
      await expect.poll(() => webkit.run(isBoardDrawn)).toBe(true);
    },
  );

  // Upright: in a wide window the panel is zoomed, and this driver then clicks beside its buttons.
  it("the play page plays a whole game from a link", async () => {
    await webkit.goTo(
      `${server.url}play.html#${makeLink({ setup: BOARDS.little.setup, questions: [] })}`,
      600,
    );
    expect(await playWholeGame("Start game")).toMatch(/wins in/);
    await expect.poll(() => webkit.run(isBoardDrawn)).toBe(true);
  });
});
