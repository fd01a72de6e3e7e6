import type { Frame, Locator } from "playwright-core";
import { expect, test } from "vitest";
import { BORDER } from "../../src/core/art/board";
import type { Setup } from "../../src/core/game/setup";
import { squareCentre } from "../../src/core/game/squares";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { writeTable } from "../../src/core/table/write";
import type { Rows } from "../../src/files/xlsx/blank";
import { axeViolations, type Preview } from "../support/browser";
import { removePlayer } from "../support/first-screen";
import { button, choose, logLines, press, squaresInPane, startGame, usePreviews } from "./player";

const open = usePreviews();
const { setup: CLASSIC } = BOARDS.classic;
const SIZES = [
  { width: 360, height: 640 },
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];

const on = (screen: Frame, name: string | RegExp) =>
  screen.getByRole("button", { name, exact: true });
const shape = (screen: Frame, name: string) => screen.locator(`[data-shape="UpDown ${name}"]`);
const ready = (screen: Frame) =>
  screen.locator(":is(.roll, .faces button):not([aria-disabled])").first().waitFor();

async function openScreen(preview: Preview, name: string = "Big screen"): Promise<Frame> {
  await button(preview, name).first().click();
  await preview.page.frameLocator("#dialog").locator(".scene-board, .plot").waitFor();
  return preview.page.frame("dialog")!;
}

/** Whether all of it shows, with nothing over it and no scrolling. */
function isWhole(locator: Locator): Promise<boolean> {
  return locator.evaluate(
    (element) =>
      new Promise((done) =>
        new IntersectionObserver(([entry]) => done(entry!.intersectionRatio > 0.99)).observe(
          element,
        ),
      ),
  );
}

async function expectAtEverySize({ page }: Preview, screen: Frame, selectors: string[]) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const selector of selectors) {
      const each = async () => Promise.all((await screen.locator(selector).all()).map(isWhole));
      await expect
        .poll(async () => [...new Set(await each())], { message: `${selector} at ${size.width}` })
        .toEqual([true]);
    }
    expect(await axeViolations(screen)).toEqual([]);
  }
}

/** The middle of a square of the classic board, on the page. */
async function squareOnPage(screen: Frame, square: number) {
  const { x, y, width, height } = (await shape(screen, "board").boundingBox())!;
  const side = width / (10 + 2 * BORDER);
  const centre = squareCentre(square, CLASSIC.board);
  return {
    x: x + width / 2 + (centre.x - 5) * side,
    y: y + height / 2 + (centre.y - 5) * side,
    side,
  };
}

test("it fills every size of screen, takes clicks, touch and keys, and survives a reload", async () => {
  const preview = await open({ setup: CLASSIC, hasTouch: true });
  const { page } = preview;
  await startGame(preview);
  const screen = await openScreen(preview);
  const board = '[data-shape="UpDown board"]';
  await expectAtEverySize(preview, screen, [
    board,
    ".roll",
    ".scene-dice",
    ".turn h2",
    ".standings li",
  ]);
  expect((await shape(screen, "board").boundingBox())!.height).toBeGreaterThanOrEqual(0.8 * 1080);
  expect((await shape(screen, "turn").boundingBox())!.height).toBeGreaterThan(50);

  // Each is answered by the BOT.
  const ways = [
    () => page.keyboard.press("Space"),
    () => on(screen, "Roll").dblclick(),
    () => on(screen, "Roll").tap(),
  ];
  for (const [turn, roll] of ways.entries()) {
    await roll();
    await expect.poll(async () => (await logLines(preview)).length).toBe(2 * turn + 2);
    await ready(screen);
  }
  await page.keyboard.press("u");
  await expect.poll(async () => (await logLines(preview)).length).toBe(4);

  await page.getByRole("button", { name: "Reload", exact: true }).click();
  await ready(screen);
  const squares = await squaresInPane(preview);
  expect(await screen.locator(".standings b").allInnerTexts()).toEqual(squares.map(String));
  const piece = (await shape(screen, "piece 1").boundingBox())!;
  const { x, y, side } = await squareOnPage(screen, squares[0]!);
  expect(Math.abs(piece.x + piece.width / 2 - x)).toBeLessThan(side / 2);
  expect(Math.abs(piece.y + piece.height / 2 - y)).toBeLessThan(side / 2);

  await page.keyboard.press("Escape");
  await page.locator("#dialog").waitFor({ state: "detached" });
  await openScreen(preview);
  await preview.pane.evaluate(() => location.reload());
  await page.locator("#dialog").waitFor({ state: "detached" });
});

test("a pick, a long question and the win are all made on it", async () => {
  const rules = { ...CLASSIC.rules, dice: 2, moveBy: "either", ask: "every" } as const;
  const setup: Setup = {
    ...CLASSIC,
    rules,
    board: { ...CLASSIC.board, jumps: new Map([[3, 100]]) },
  };
  const text =
    "A farmer shares 56 apples equally between 7 baskets. ".repeat(3) +
    "How many <b>are</b> in each?";
  const preview = await open({
    sheets: {
      UpDown: gridOf(writeTable(setup)).rows as Rows,
      Questions: [
        ["Question", "Answer", "Wrong 1", "Wrong 2", "Wrong 3"],
        [text, 8, 7, 9, 49],
      ],
    },
  });
  const { page } = preview;
  await removePlayer(preview.pane, 2);
  await press(preview, "Add a person");
  await startGame(preview);
  await choose(preview, "Dice", "Real dice");
  const screen = await openScreen(preview);
  await ready(screen);
  await page.keyboard.type("53");
  await expectAtEverySize(preview, screen, [".picks button"]);
  const { x, y } = await squareOnPage(screen, 3);
  await page.mouse.click(x, y);

  await screen.getByRole("heading", { name: text }).waitFor();
  await expectAtEverySize(preview, screen, [
    ".question h3",
    ".question button",
    ".scene-dice img:visible",
  ]);
  await page.keyboard.press("s");
  await screen.locator(".shown-answer", { hasText: "8" }).waitFor();
  await page.keyboard.press("r");
  await on(screen, "Rematch").waitFor();
  await expectAtEverySize(preview, screen, ['[data-shape="UpDown banner"]', ".after-game button"]);
  await on(screen, "Rematch").click();
  await ready(screen);
  expect(await squaresInPane(preview)).toEqual([0, 0]);
});

test("a classroom chart shows on it until the pane leaves that chart", async () => {
  const preview = await open({ setup: CLASSIC });
  const { page, pane } = preview;
  for (const name of ["Menu", /^Classroom/, /^Exact odds/]) await press(preview, name);
  await pane.getByRole("img", { name: /^Histogram/ }).waitFor();
  const screen = await openScreen(preview, "Show on the big screen");
  const bars = (frame: Frame) =>
    frame.locator(".plot-bar").evaluateAll((all) => all.map((bar) => bar.getAttribute("height")));
  expect(await bars(screen)).toEqual(await bars(pane));
  await expectAtEverySize(preview, screen, [".plot", ".big-chart h2"]);
  expect((await screen.locator(".plot").boundingBox())!.height).toBeGreaterThan(700);
  await page.getByRole("button", { name: "Move aside" }).click();
  await press(preview, "Back");
  await screen.getByText("Start a game in Excel").waitFor();
});
