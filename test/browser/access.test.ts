import { expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { axeViolations, type Preview } from "../support/browser";
import {
  button,
  choose,
  press,
  startGame,
  takeTurn,
  untilReady,
  switchOn,
  usePreviews,
} from "./player";

const open = usePreviews();

/** Controls that are under 44 pixels either way, and anything that makes the pane scroll sideways. */
function misfits({ pane }: Preview): Promise<string[]> {
  return pane.evaluate(() => {
    const small = [...document.querySelectorAll("button, select, input, summary")].filter(
      (control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.5;
      },
    );
    const wide = [...document.querySelectorAll("html, .body")].filter(
      (box) => box.scrollWidth > box.clientWidth,
    );
    return [...small, ...wide].map((element) => element.outerHTML.slice(0, 120));
  });
}

test.each(["light", "dark"] as const)(
  "every screen of play passes axe at 300 px, in %s",
  async (colorScheme) => {
    const preview = await open({
      setup: BOARDS.little.setup,
      colorScheme,
      paneWidth: 300,
      reducedMotion: "reduce",
    });
    const { pane } = preview;
    const check = async (text: string | RegExp) => {
      await pane.getByText(text).first().waitFor();
      expect([...(await axeViolations(pane)), ...(await misfits(preview))], String(text)).toEqual(
        [],
      );
    };
    const visit = async (item: string | RegExp, text: string) => {
      await press(preview, item);
      await check(text);
    };

    await check(/Press any key|Start game/);
    await visit(/^Change Player 1/, "Name of player 1");
    await press(preview, "Done");
    await visit("Settings", "Who starts");
    await pane.getByText("Same dice every game").click();
    await pane.getByLabel("Seed").fill("many");
    await check("A seed is a whole number");
    await pane.getByLabel("Seed").fill("3");
    await visit("Done", "Same dice every game");
    expect(await pane.evaluate(() => document.documentElement.dataset.theme)).toBe(colorScheme);

    await visit("Menu", "For grown-ups");
    await visit("Load", "no saved games yet");
    await press(preview, "Back");
    await visit("Save", "nothing to save");
    await press(preview, "Back");
    await visit("Tutorial", "How to play");
    for (const page of [
      "Stop the die",
      "What the colours mean",
      "Make your own board",
      "Keys work while",
    ])
      await visit("Next", page);
    await press(preview, "Done");
    await press(preview, "New game");

    await startGame(preview);
    await takeTurn(preview);
    await press(preview, "More");
    await visit("Positions", "is next");
    await press(preview, "More");
    await preview.host((host) => host.user.paste("UpDown", "A30", [[2, 2]]));
    await check("This game goes on");
    await preview.host((host) => host.user.paste("UpDown", "A30", [[1, 2]]));
    await check("Use it now");
    await press(preview, "Finish on the old board");
    await preview.host((host) => host.user.protectSheet("UpDown board"));
    await takeTurn(preview);
    await check("Unprotect Sheet");
    await preview.host((host) => host.user.protectSheet("UpDown board", false));

    await press(preview, "Menu");
    await visit("Save", "Password");
    await pane.getByLabel("Password").fill("a");
    await visit("Save game", "passwords differ");
    await pane.getByLabel("Type it again").fill("a");
    await visit("Save game", "must be saved too");
    await press(preview, "Back");
    await visit("Load", "Needs a password");
    await visit(/^Delete/, "Delete this save?");
    await press(preview, "Keep it");
    await visit(/^Player 1/, "This game is locked");
    await press(preview, "Cancel");
    await press(preview, "Back");
    await press(preview, "Resume");
    await switchOn(preview, /Count it yourself/);

    await visit("Roll", "Where will you land?");
    await pane.getByLabel(/Where will you land/).fill("99");
    await visit("Check", "Good try!");
    await visit("Show me", "count together");
    await untilReady(preview);
    await switchOn(preview, /Count it yourself/, false);

    await choose(preview, "Dice", "Real dice");
    await check("What did you throw?");
    await choose(preview, "Dice", "One press");
    while (!(await takeTurn(preview)));
    await check("Rematch");
    await press(preview, "Menu");
    await visit("Exit", "Play has stopped");
    await visit("Remove them", "are gone from the workbook");
    expect(await preview.host((host) => host.sheet("UpDown board"))).toMatchObject({
      visibility: "Hidden",
      shapes: [],
    });
    expect(await button(preview, "Back to the menu").isVisible()).toBe(true);
  },
);

test("Office's own theme wins over the system's", async () => {
  const preview = await open({ theme: "dark", colorScheme: "light" });
  await button(preview, "Start game").waitFor();
  expect(await preview.pane.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
    "rgb(30, 33, 32)",
  );
});
