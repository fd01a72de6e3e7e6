import { describe, expect, test } from "vitest";
import { button, logOf, press, roll, startAlone, usePlayPages } from "./page-player";

const pages = usePlayPages();

describe("the browser's Back", () => {
  async function opened() {
    const page = await pages.newPage();
    await page.goto(pages.addressOf());
    const depth = (length: number) =>
      page.waitForFunction((length) => history.state.trail?.length === length, length);
    const back = async (from: number, to: string | RegExp) => {
      await depth(from);
      await page.goBack();
      await button(page, to).waitFor();
    };
    return { page, depth, back };
  }

  test("goes back a screen, a step or a card at a time, and Forward goes on again", async () => {
    const { page, depth, back } = await opened();
    await press(page, "Menu", "Classroom", /^Experiment/);
    await back(4, /^Exact odds/);
    await back(3, "New game");
    await page.goForward();
    await button(page, /^Exact odds/).waitFor();
    await press(page, "Back");
    await back(2, "Start game");

    await press(page, "Class quiz", "Next", "Next");
    await back(4, "Deal");
    await back(3, "Paste questions");
    await back(2, "Start game");
    await press(page, /^Change BOT/);
    await back(2, "Start game");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await depth(1);
    await page.goBack();
    expect(page.url()).toBe("about:blank");
  });

  test("loses neither a game nor a board, and adds nothing for each look at the menu", async () => {
    const { page, depth, back } = await opened();
    await startAlone(page);
    await roll(page);
    const played = await logOf(page);
    for (let look = 0; look < 3; look++) await press(page, "Menu", "Resume");
    await back(2, "Start game");
    await press(page, "Make a board");
    await page.getByLabel("Name of the board").fill("Ours");
    await page.getByLabel("Name of the board").press("Enter");
    await back(2, "Start game");
    await page.reload();
    await press(page, "Board and rules");
    await page.getByRole("figure", { name: /^Ours/ }).waitFor();
    await back(2, "Resume");
    await press(page, "Resume");
    await depth(2);
    expect(await logOf(page)).toEqual(played);
  });
});
