import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { makeLink } from "../../src/core/storage/link";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { writeTable } from "../../src/core/table/write";
import { newBook } from "../../src/files/xlsx/blank";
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

  it.each(["mac", "ipad"])(
    "on the %s build, an edit is heard, a question asked, the Roll cell and big screen used, and the game reopened",
    async (platform) => {
      const setup = {
        ...BOARDS.little.setup,
        rules: { ...BOARDS.little.setup.rules, ask: "every" },
      };
      const Questions = [
        ["Question", "Answer"],
        ["7 × 8", "56"],
      ];
      const workbook = newBook({ UpDown: gridOf(writeTable(setup)).rows, Questions });
      const own = await servePreview({ dist: DIST, port: 0, workbook });
      onTestFinished(() => own.close());
      const inFrame = async (id: string) => {
        await webkit.enter(null);
        await webkit.enter(`//iframe[@id = "${id}"]`);
      };
      const startsWith = (name: string) =>
        `//button[starts-with(normalize-space(), "${name}") and not(@aria-disabled)]`;
      const log = () => webkit.run(() => document.querySelector("[role=log]")!.textContent);

      await webkit.goTo(`${own.url}?platform=${platform}`, 1366);
      await inFrame("pane");
      await webkit.find('//img[contains(@alt, "4 ladders")]');
      await webkit.run(() => parent.host.user.paste("UpDown", "A40", [[3, 9]]));
      await webkit.find('//img[contains(@alt, "5 ladders")]');
      await webkit.click('//button[@aria-label = "Settings"]');
      await webkit.click('//option[. = "Instant"]');
      await webkit.click(button("Done"));
      await webkit.click(button("Start game"));
      await webkit.find(button("Roll"));

      await webkit.enter(null);
      await webkit.click('//*[@data-cell and contains(., "Roll")]');
      await inFrame("pane");
      await webkit.click(startsWith("Show answer"));
      await webkit.click(startsWith("Right"));
      await webkit.find(button("Roll"));

      await webkit.click(
        '//button[@aria-label = "Big screen" or normalize-space() = "Big screen"]',
      );
      await inFrame("dialog");
      await webkit.find(button("Roll"));
      await webkit.run(() => document.querySelector<HTMLElement>(".roll")!.click());
      await inFrame("pane");
      await webkit.find(startsWith("Show answer"));
      const before = await log();
      expect(before).toContain("Right answer!");

      await webkit.goTo(`${own.url}?platform=${platform}`, 1366);
      await inFrame("pane");
      await webkit.click(startsWith("Resume"));
      await webkit.find(startsWith("Show answer"));
      expect(await log()).toBe(before);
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
