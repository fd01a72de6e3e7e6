// Each of Microsoft's builds of office.js, through its own platform's channel.
import type { Frame, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { writeTable } from "../../src/core/table/write";
import type { Preview } from "../support/browser";
import { serveAsOnTheWeb } from "../support/web-host";
import { button, logLines, press, squaresInPane, startGame, takeTurn, usePreviews } from "./player";

const openPreview = usePreviews();
const LITTLE = BOARDS.little.setup;
const WEB = { serve: serveAsOnTheWeb };
/** office.js's TabExit, TabExitShift and EscExit. */
const KEY_EXITS = [13, 14, 15];

/** What each of the menu's keys opens, by something that is there once it has loaded. */
const SCREENS = {
  b: "text=Own pictures",
  s: "form",
  l: ".body button",
  t: "main summary, main .button.primary",
  c: ".headline-figure",
  q: "summary",
  h: ".share-link",
};

/** The screens that those lead to, by their buttons. */
const INNER_SCREENS = {
  b: ["Own pictures", "Print this board"],
  c: [
    /^Exact odds/,
    /^Experiment/,
    /^Results/,
    /^Design a board/,
    /^Compare/,
    /^Into the workbook/,
  ],
  q: ["Paste questions"],
};

/** The controls that Tab never reaches, going on from the screen's first until it leaves the pane. */
async function missedByTab({ page, pane }: Preview) {
  const controls = pane.locator(
    "main :is(button, summary, select, input, textarea, a[href]):not([data-square][tabindex='-1'], .large-dice):visible",
  );
  const count = await controls.evaluateAll((all) => (window.missed = new Set(all)).size);
  expect(count).toBeGreaterThan(1);
  await controls.first().focus();
  const isInPane = () => (window.missed.delete(document.activeElement), document.hasFocus());
  for (let presses = 0; await pane.evaluate(isInPane); presses++) {
    expect(presses, "Tab must leave the pane").toBeLessThan(count + 30);
    await page.keyboard.press("Tab");
  }
  await pane.locator("main").focus();
  return pane.evaluate(() => [...window.missed].map((each) => each.outerHTML));
}

async function openBigScreen(preview: Preview, isWeb: boolean): Promise<Frame | Page> {
  await press(preview, "Big screen");
  if (!isWeb) {
    await preview.page.locator("#dialog").waitFor();
    return (await (await preview.page.$("#dialog")).contentFrame())!;
  }
  const [window] = await Promise.all([
    preview.page.context().waitForEvent("page"),
    press(preview, "Allow"),
  ]);
  return window;
}

describe.each([
  ["Windows", "PC", "excel-win32-16.01", { platform: "windows" }],
  ["the web", "OfficeOnline", "excel-web-16.00", WEB],
  ["a Mac", "Mac", "excel-mac-16.00", { platform: "mac" }],
  ["an iPad", "iOS", "excel-ios-16.00", { platform: "ipad", hasTouch: true }],
])("on %s", (_, platform, build, options) => {
  const open = (more = {}) => openPreview({ setup: LITTLE, ...options, ...more });

  test("a game is played by Roll, the Roll cell and the big screen, saved, reopened and won", async () => {
    const preview = await open();
    const { page } = preview;
    await startGame(preview);
    expect(await preview.pane.evaluate(() => Office.context.platform)).toBe(platform);
    expect(await preview.pane.locator(`script[src$="/${build}.js"]`).count()).toBe(1);
    await takeTurn(preview);
    await takeTurn(preview, () => page.locator("[data-cell]", { hasText: "Roll" }).click());

    const screen = await openBigScreen(preview, options === WEB);
    // This build asks for the workbook's events even in a dialog, and does not catch the refusal.
    if (platform === "iOS")
      await expect.poll(() => preview.errors.splice(0)).toEqual(["OSF.DDA.Error"]);
    await takeTurn(preview, () => screen.locator(".roll:not([aria-disabled])").click());
    await expect
      .poll(() => screen.locator(".standings b").allInnerTexts())
      .toEqual((await squaresInPane(preview)).map(String));
    // The window may be gone before the click is over.
    await screen
      .getByRole("button", { name: "Close the big screen" })
      .evaluate((close) => void setTimeout(() => close.click()));
    await expect.poll(() => screen.isDetached?.() ?? screen.isClosed()).toBe(true);

    const log = await logLines(preview);
    for (const name of ["Menu", "Save", "Save game"]) await press(preview, name);
    await preview.pane.getByText("Saved as").waitFor();
    await preview.reload();
    for (const name of ["Load", /^Player 1 and BOT/]) await press(preview, name);
    await expect.poll(() => logLines(preview)).toEqual(log);
    while (!(await takeTurn(preview)));
    await page.locator('[data-shape="UpDown banner"]').waitFor();
    expect(await preview.pane.locator(".notices").innerText()).toBe("");
  });

  test("an edit of the table is heard, a question is asked, and the workbook is prepared", async () => {
    const setup = { ...LITTLE, rules: { ...LITTLE.rules, ask: "every" } };
    const Questions = [
      ["Question", "Answer"],
      ["7 × 8", "56"],
    ];
    const preview = await open({ sheets: { UpDown: gridOf(writeTable(setup)).rows, Questions } });
    await button(preview, "Start game").waitFor();
    const from = await preview.host((host) => host.values("UpDown")[1][0]);
    await preview.host((host) => host.user.paste("UpDown", "A2", [[999]]));
    await preview.pane.getByText("1 thing to fix").waitFor();
    await preview.host((host, square) => host.user.paste("UpDown", "A2", [[square]]), from);
    await preview.pane.getByText("1 thing to fix").waitFor({ state: "detached" });

    await startGame(preview);
    await press(preview, "Roll");
    await preview.pane.getByText("7 × 8", { exact: true }).waitFor();
    await press(preview, /^Show answer/);
    await takeTurn(preview, () => press(preview, /^Right/));
    expect((await squaresInPane(preview))[0]).toBeGreaterThan(0);

    for (const name of ["Menu", "Classroom", /^Prepare for pupils/, "Clear and prepare"])
      await press(preview, name);
    await expect.poll(() => preview.host((host) => host.sheetNames[0])).toBe("Start here");
    expect(await preview.host((host) => host.settings)).toHaveProperty([
      "Office.AutoShowTaskpaneWithDocument",
    ]);
  });

  test("Tab reaches every control and then leaves the pane, and Esc closes a dialog", async () => {
    const preview = await open();
    const { page, pane } = preview;
    /** Enter opens it, and Esc leads back to where `outer` is. */
    const visit = async (name, outer) => {
      await button(preview, name).press("Enter");
      await button(preview, name).waitFor({ state: "detached" });
      await pane.locator("main .body :is(button, summary, textarea)").first().waitFor();
      await pane.getByText("Working it out").first().waitFor({ state: "detached" });
      expect(await missedByTab(preview), String(name)).toEqual([]);
      await page.keyboard.press("Escape");
      await pane.locator(outer).first().waitFor();
    };
    await button(preview, "Start game").waitFor();
    expect(await missedByTab(preview)).toEqual([]);
    await visit("Settings", ".players");
    await visit("Class quiz", ".players");
    await visit("Make a board", ".players");
    await startGame(preview);
    await takeTurn(preview);
    expect(await missedByTab(preview)).toEqual([]);
    await page.keyboard.press("Escape");
    await button(preview, "Resume").waitFor();
    expect(await missedByTab(preview)).toEqual([]);
    for (const [key, last] of Object.entries(SCREENS)) {
      await page.keyboard.press(key);
      await button(preview, "Back").waitFor();
      await pane.locator(last).first().waitFor();
      expect(await missedByTab(preview), key).toEqual([]);
      for (const name of INNER_SCREENS[key] ?? []) await visit(name, last);
      await page.keyboard.press("Escape");
      await button(preview, "Resume").waitFor();
    }

    await visit("Check my Excel", ".menu");
    await page.keyboard.press("n");
    await press(preview, "Start game");
    await pane.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await pane.getByRole("dialog").waitFor({ state: "detached" });
    await button(preview, "Start game").waitFor();
    await page.keyboard.press("Escape");
    await visit("Exit", ".menu");
    const told = await page.evaluate(() => window.notices ?? []);
    expect(told.filter((action) => KEY_EXITS.includes(action))).toEqual([]);
  });
});

test.each(["Escape", "Ignore"])(
  "on the web, %s at Office's Allow prompt brings the game back untouched",
  async (way) => {
    const preview = await openPreview({ setup: LITTLE, ...WEB });
    await startGame(preview);
    await press(preview, "Big screen");
    await button(preview, "Allow").waitFor();
    await preview.pane
      .locator("body")
      .dispatchEvent("keydown", { key: " ", code: "Space", bubbles: true });
    await (way === "Escape" ? preview.page.keyboard.press(way) : press(preview, way));
    await button(preview, "Roll").waitFor();
    expect(await squaresInPane(preview)).toEqual([0, 0]);
    await takeTurn(preview);
    await (await openBigScreen(preview, true)).locator(".scene-board").waitFor();
  },
);

test("on the web, what office.js throws is not shown as ours", async () => {
  const preview = await openPreview({ setup: LITTLE, ...WEB });
  await startGame(preview);
  // An answer from the wrong origin, which it throws a string at.
  const answer = JSON.stringify({ _messageType: 1, _conversationId: "conversation" });
  await preview.pane.evaluate((text) => postMessage(text, "*"), answer);
  await preview.pane.evaluate(() => void setTimeout(Excel.Range.prototype.load));
  await expect.poll(() => preview.errors.length).toBe(2);
  preview.errors.length = 0;
  await takeTurn(preview);
  expect(await preview.pane.locator(".notices").innerText()).toBe("");
});

test("on a Mac, nothing lies under Office's menu, and a link goes to the browser", async () => {
  const preview = await openPreview({ setup: LITTLE, platform: "mac", paneWidth: 300 });
  const { page, pane } = preview;
  const covered = () =>
    pane.locator("button, select").evaluateAll((controls) =>
      controls
        .filter((each) => {
          const { top, right, height } = each.getBoundingClientRect();
          return height > 0 && top < 32 && right > innerWidth - 34;
        })
        .map((each) => each.outerHTML),
    );
  await button(preview, "Start game").waitFor();
  expect(await covered()).toEqual([]);
  await startGame(preview);
  expect(await covered()).toEqual([]);
  await press(preview, "Menu");
  expect(await covered()).toEqual([]);

  await press(preview, "Share");
  const address = await pane.getByLabel("Link", { exact: true }).inputValue();
  await page.evaluate(() => void (window.open = (url) => (window.opened = url)));
  await pane.getByRole("link").click();
  await expect.poll(() => page.evaluate(() => window.opened)).toBe(address);
  expect(page.context().pages()).toHaveLength(1);
});
