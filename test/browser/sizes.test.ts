import { describe, expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { axeViolations } from "../support/browser";
import { setUp } from "../support/first-screen";
import { cutOffWords } from "./fitting";
import { button, logOf, press, shape, usePlayPages } from "./page-player";
import { usePreviews } from "./player";

const pages = usePlayPages();
const TOUCH = { hasTouch: true, isMobile: true };
const SIZES = {
  "300 px": { viewport: { width: 300, height: 600 } },
  "360 × 640": { viewport: { width: 360, height: 640 }, ...TOUCH },
  "768 × 1024 by touch": { viewport: { width: 768, height: 1024 }, ...TOUCH },
  "1024 × 768 by touch": { viewport: { width: 1024, height: 768 }, ...TOUCH },
  "1920 × 1080": { viewport: { width: 1920, height: 1080 } },
};
const CLASS = ["Amira", "Ben", "Chloe", "Dev", "Ella", "Finn", "Gita", "Hugo"].join("\n");

/** All of it is in the window, and nothing lies over its top or its foot. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, top, bottom, width } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      element.contains(document.elementFromPoint(x + width / 2, y)),
    );
  });

describe.each(Object.entries(SIZES))("at %s", (_, size) => {
  async function open() {
    const page = await pages.newPage(size);
    await page.goto(pages.addressOf());
    const use = (name) => (size.hasTouch ? button(page, name).tap() : button(page, name).click());
    /** Axe finds nothing, no word is cut, and these buttons or elements need no scrolling. */
    const expectSound = async (...inView) => {
      for (const each of inView) {
        const locator = each.waitFor ? each : button(page, each);
        await locator.waitFor();
        expect(await isInView(locator), String(each)).toBe(true);
      }
      expect([
        ...(await axeViolations(page.mainFrame())),
        ...(await cutOffWords(page.mainFrame())),
      ]).toEqual([]);
    };
    return { page, use, expectSound };
  }

  test("a family finds the board, its pieces and the die, and plays with nothing to fill in", async () => {
    const { page, use, expectSound } = await open();
    await expectSound(
      "Start game",
      "Class quiz",
      "Make a board",
      /^Change Player 1/,
      /^Change BOT/,
    );
    expect(await page.locator(":is(input, select):not(.language *)").count()).toBe(0);
    const board = await page.locator("img[alt^='A board of 100']:visible").boundingBox();
    expect(Math.min(board.width, board.height)).toBeGreaterThan(
      0.55 * Math.min(size.viewport.width, size.viewport.height),
    );
    await use(/^Change Player 1/);
    await use("Green frog");
    await expectSound("Done", "Remove player 1");
    await use("Done");
    await use("Settings");
    await page.getByLabel("Speed").selectOption("Fast");
    await expectSound("Done");
    await use("Done");
    await use("Start game");
    await expectSound("Throw the dice", "Roll");
    expect((await shape(page, "die 0").boundingBox()).width).toBeGreaterThanOrEqual(60);
    for (const lines of [2, 4]) {
      await use("Throw the dice");
      await expect.poll(() => logOf(page)).toHaveLength(lines);
      await page.locator(".roll:not([aria-disabled])").waitFor();
    }
    const heights = () =>
      page.locator(".log p").evaluateAll((all) => all.map((line) => line.clientHeight > 1));
    expect(await heights()).toEqual([false, false, true, true]);
    await expectSound("Roll");
    await use("What has happened");
    expect(await heights()).toEqual([true, true, true, true]);
    await use("Menu");
    await use("Classroom");
    await use(/^Experiment/);
    await use("+1,000 games");
    await page.getByText(/The average so far/).waitFor();
    expect(await page.locator("main").innerText()).not.toMatch(/interval|log scale|seed|\bmean\b/i);
    await expectSound("+1,000 games");
  });

  test("a teacher makes a quiz in three steps, with its length in view, and a question takes the stage", async () => {
    const { page, use, expectSound } = await open();
    await use("Class quiz");
    await use("Add 36 questions");
    const length = page.getByText(/9 games in 10/);
    await expectSound(length, "Fit it to 20 minutes", "Next");
    await use("Next");
    await page.getByLabel("Class list").fill(CLASS);
    await page.getByLabel("Number of teams").selectOption("8");
    // With no Deal: the list must not be lost.
    await use("Next");
    await page.getByText("those who are right roll").waitFor();
    expect(await page.locator(".team").count()).toBe(8);
    await expectSound(length, "Fit it to 20 minutes", "Next");
    await use("Next");
    await use("Fit it to 20 minutes");
    await expectSound(page.getByText("You have a new board"), length, "Start game");
    await use("Start game");
    const question = page.locator(".question h3");
    await expectSound(question, "Show answer");
    const { width, height } = size.viewport;
    if (width > height)
      expect((await question.locator(".sum").boundingBox()).height).toBeGreaterThan(height / 7);
    await use("Show answer");
    await use(/Frogs/);
    await expectSound("Roll");
    await use("Roll");
    await shape(page, "moment right").waitFor();
  });
});

test("a long question, and a long word, fit the stage whole", async () => {
  const { setup } = BOARDS.little;
  const wrong = [
    "Antidisestablishmentarianism",
    "The second of the two, but only on a leap day",
    "None",
  ];
  for (const text of [
    "Photosynthesis?",
    "Which of these words, as it is usually spelt, is the longest? ".repeat(7),
  ]) {
    const page = await pages.newPage(SIZES["1024 × 768 by touch"]);
    const questions = [
      { text, answer: "Floccinaucinihilipilification", wrong, square: null, topic: "Words" },
    ];
    await page.goto(
      pages.addressOf({ ...setup, rules: { ...setup.rules, ask: "every" } }, questions),
    );
    await press(page, "Start game", "Roll");
    await page.locator(".question").waitFor();
    const parts = await page.locator(".question :is(h3, button)").all();
    expect(await Promise.all(parts.map(isInView))).toEqual(new Array(6).fill(true));
    expect(await cutOffWords(page.mainFrame())).toEqual([]);
  }
});

describe("in Excel at 1366 × 650", () => {
  const open = usePreviews();

  test("the counting hint is in view, in the pane and on the sheet", async () => {
    const { page, pane } = await open({ viewport: { width: 1366, height: 650 } });
    await setUp(pane, { "Count it yourself": true });
    await press(pane, "Start game", "Roll");
    await pane.getByLabel(/Where will you land/).fill("99");
    await press(pane, "Check");
    const hint = pane.getByText("Good try!");
    await hint.waitFor();
    expect(
      await Promise.all([hint, button(pane, "Check"), pane.locator(".count-board")].map(isInView)),
    ).toEqual([true, true, true]);
    await shape(page, "story").getByText("Good try!").waitFor();
  });
});
