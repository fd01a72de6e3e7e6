import { ONE_GO_MS } from "../../src/ui/controls/keys";
import { expect, test } from "vitest";
import { RULE_SETS, type Rules } from "../../src/core/game/rules";
import { CLASSIC } from "../play/harness";
import type { Preview } from "../support/browser";
import { changePlayer, openPlayer, removePlayer, setUp } from "../support/first-screen";
import { storedInPreview } from "../support/stored";
import {
  button,
  choose,
  logLines,
  press,
  squaresInPane,
  startGame,
  takeTurn,
  untilReady,
  switchOn,
  usePreviews,
} from "./player";

const open = usePreviews();

const withRules = (rules: Partial<Rules>) => ({
  ...CLASSIC,
  rules: { ...CLASSIC.rules, ...rules },
});

const see = ({ pane }: Preview, text: string | RegExp) => pane.getByText(text).waitFor();

async function keys({ page }: Preview, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

/** What each line of the log says was thrown. */
async function throws(preview: Preview): Promise<(string | undefined)[]> {
  return (await logLines(preview)).map((line) => /rolls (\d+( \+ \d+)?)/.exec(line)?.[1]);
}

const stored = (preview: Preview) => storedInPreview(preview).then(JSON.stringify);

async function startWithRealDice(preview: Preview, speed?: string): Promise<void> {
  await changePlayer(preview.pane, 2, { bot: false });
  await startGame(preview, speed);
  await choose(preview, "Dice", "Real dice");
}

test("a double click presses once, but for buttons that are meant to repeat", async () => {
  const preview = await open();
  const players = () => preview.pane.locator(".player").count();
  for (let bot = 0; bot < 3; bot++) await press(preview, "Add a BOT");
  for (const [left, clickCount] of [
    [4, 2],
    [3, 3],
  ]) {
    await openPlayer(preview.pane, 2);
    await button(preview, "Remove player 2").click({ clickCount, delay: 60 });
    expect(await players()).toBe(left);
    // Nor has what lay under the card been pressed.
    expect(await button(preview, "Start game").isVisible()).toBe(true);
  }
  await openPlayer(preview.pane, 2);
  await button(preview, "Remove player 2").focus();
  for (let held = 0; held < 3; held++) await preview.page.keyboard.down("Enter");
  await preview.page.keyboard.up("Enter");
  expect([await players(), await preview.pane.getByRole("dialog").count()]).toEqual([2, 0]);

  await startGame(preview);
  await takeTurn(preview);
  await takeTurn(preview);
  await button(preview, "Undo").dblclick({ delay: 60 });
  await untilReady(preview);
  expect(await logLines(preview)).toHaveLength(2);
});

test("real dice play what was typed, in any script, and nothing else", async () => {
  const preview = await open({ setup: withRules({ dieFaces: 12 }) });
  const nextTurn = async (type: () => Promise<unknown>) => {
    await preview.page.waitForTimeout(ONE_GO_MS);
    await takeTurn(preview, type);
  };
  await startWithRealDice(preview);
  await keys(preview, "Space", "Enter", "1", "3");
  await see(preview, "This die has no 13. Type 1 to 12.");
  await keys(preview, "0");
  await see(preview, "This die has no 0.");
  await keys(preview, "1");
  await see(preview, "1… Another digit, or Enter?");
  expect(await throws(preview)).toEqual([]);
  await takeTurn(preview, () => keys(preview, "2"));
  await nextTurn(() => keys(preview, "1", "Enter"));
  await nextTurn(() => preview.pane.locator("main").dispatchEvent("keydown", { key: "٥" }));
  await nextTurn(() => button(preview, "3").press("Enter"));
  await keys(preview, "Space");
  expect(await throws(preview)).toEqual(["12", "1", "5", "3"]);
});

test.each(["Instant", "Slow"])("55 typed in one go at %s speed plays one turn", async (speed) => {
  const preview = await open({ setup: withRules({}) });
  await startWithRealDice(preview, speed);
  await takeTurn(preview, () =>
    preview.pane.locator("main").evaluate(async (main) => {
      // Both are made at one instant, and the second comes after the first has been played.
      const [first, second] = [1, 2].map(
        () => new KeyboardEvent("keydown", { key: "5", bubbles: true }),
      );
      main.dispatchEvent(first);
      await new Promise((done) => setTimeout(done, 200));
      main.dispatchEvent(second);
    }),
  );
  await preview.page.waitForTimeout(ONE_GO_MS);
  await takeTurn(preview, () => keys(preview, "2"));
  expect(await throws(preview)).toEqual(["5", "2"]);
});

test("with two real dice, Undo takes back a wrong first die and no more", async () => {
  const preview = await open({ setup: withRules({ dice: 2, overshoot: "win" }) });
  await startWithRealDice(preview);
  await keys(preview, "7");
  await see(preview, "This die has no 7. Type 1 to 6.");
  await takeTurn(preview, () => button(preview, "3").dblclick({ delay: 60 }));
  await press(preview, "5");
  await see(preview, "5 and…?");
  await press(preview, "Undo");
  await see(preview, "What is on the first die?");
  await takeTurn(preview, () => keys(preview, "1", "2"));
  expect(await throws(preview)).toEqual(["3 + 3", "1 + 2"]);
});

test("Redo puts back a roll with the BOT's reply, and Space after Undo rolls", async () => {
  const preview = await open();
  await startGame(preview);
  await takeTurn(preview);
  await takeTurn(preview);
  const [played, squares] = [await logLines(preview), await squaresInPane(preview)];
  const undoBox = await button(preview, "Undo").boundingBox();
  expect(await button(preview, "Redo").count()).toBe(0);
  await keys(preview, "u", "u");
  await expect.poll(() => logLines(preview)).toEqual([]);
  expect(await button(preview, "Undo").boundingBox()).toEqual(undoBox);
  await keys(preview, "y");
  await press(preview, "More");
  await press(preview, "Redo");
  await untilReady(preview);
  expect([await logLines(preview), await squaresInPane(preview)]).toEqual([played, squares]);
  expect(await button(preview, "Redo").count()).toBe(0);

  await button(preview, "Undo").press("Enter");
  await untilReady(preview);
  await takeTurn(preview, () => keys(preview, "Space"));
  expect(await logLines(preview)).toHaveLength(4);
  expect(await button(preview, "Redo").count()).toBe(0);
});

test("the line-up keeps who starts, refuses a shared name, and outlasts the pane", async () => {
  const preview = await open();
  const { pane } = preview;
  const starter = async () => {
    await press(preview, "Settings");
    const name = await preview.pane.getByLabel("Who starts").locator(":checked").innerText();
    await press(preview, "Done");
    return name;
  };
  for (let person = 0; person < 2; person++) await press(preview, "Add a person");
  await changePlayer(pane, 3, { name: "Sam" });
  await setUp(pane, { "Who starts": "Sam" });
  await removePlayer(pane, 1);
  expect(await starter()).toBe("Sam");

  await changePlayer(pane, 3, { name: " sam" });
  await press(preview, "Start game");
  await see(preview, "Another player has this name.");
  await pane.getByLabel("Name of player 3").click();
  await preview.page.keyboard.type("Samira");
  await expect.poll(() => stored(preview)).toContain("Samira");
  await preview.reload();
  await button(preview, /^Change Samira/).waitFor();
  expect(await starter()).toBe("Sam");
  await removePlayer(preview.pane, 2);
  expect(await starter()).toBe("Samira");
});

test("a count can be undone, outlasts a reload, and takes only the square landed on", async () => {
  const preview = await open();
  const answer = async (text: string) => {
    await preview.pane.getByLabel(/Where will you land/).fill(text);
    await keys(preview, "Enter");
  };
  await removePlayer(preview.pane, 2);
  await switchOn(preview, /Count it yourself/);
  await startGame(preview);
  await choose(preview, "Dice", "Real dice");

  await press(preview, "4");
  await see(preview, "Count on 4.");
  await press(preview, "Undo");
  await see(preview, "What did you throw?");
  await keys(preview, "y");
  await see(preview, "Count on 4.");
  await expect.poll(() => stored(preview)).toContain("uncounted");
  await preview.reload();
  await press(preview, "Resume");
  await answer("four");
  await see(preview, "Type it in digits");
  expect(await preview.pane.getByLabel(/Where will you land/).inputValue()).toBe("four");
  await answer("٤");
  await see(preview, "That’s right!");
  await expect.poll(() => stored(preview)).not.toContain("uncounted");
  await preview.reload();
  await press(preview, "Resume");
  await untilReady(preview);

  // From 14, this lands on the snake from 16 to 6.
  await press(preview, "2");
  await answer("6");
  await see(preview, "where do your hops land first?");
  await answer("16");
  await see(preview, "That’s right!");
});

test("the Viper Buzz rules stop the die on any board, and the tutorial says so", async () => {
  const preview = await open({ setup: withRules(RULE_SETS["viper-buzz"]) });
  await press(preview, "Menu");
  await press(preview, "Tutorial");
  await see(preview, "the rules of your next new game");
  await press(preview, "Back");
  await press(preview, "New game");
  await startGame(preview);
  await press(preview, "Roll");
  await button(preview, "Stop!").waitFor();

  await press(preview, "Menu");
  await press(preview, "Tutorial");
  await see(preview, "the rules of the game that you are playing");
  await press(preview, "Next");
  await see(preview, "Dice is set to “Stop the die”");
  expect(await preview.pane.locator("h3").allInnerTexts()).toEqual([
    "One press",
    "Stop the die",
    "Real dice",
    "Count it yourself",
  ]);
  for (let page = 0; page < 3; page++) await press(preview, "Next");
  await see(preview, "Redo a roll");
});
