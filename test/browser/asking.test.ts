import { expect, test } from "vitest";
import { RULE_SETS } from "../../src/core/game/rules";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { writeTable } from "../../src/core/table/write";
import { axeViolations, type Preview } from "../support/browser";
import { removePlayer, setUp } from "../support/first-screen";
import { storedInPreview } from "../support/stored";
import {
  button,
  logLines,
  press,
  squaresInPane,
  startGame,
  untilReady,
  usePreviews,
} from "./player";

const open = usePreviews();
const { setup } = BOARDS.classic;
const MARKUP = "<img src=x> Half of 1?";

async function playAlone(rules, questions: string[][] = []): Promise<Preview> {
  const UpDown = gridOf(writeTable({ ...setup, rules })).rows as never;
  const preview = await open({ paneWidth: 300, sheets: { UpDown, Questions: questions } });
  await removePlayer(preview.pane, 2);
  await startGame(preview);
  return preview;
}

test("a question is judged by keys, or typed and overruled, and careless presses do nothing", async () => {
  const preview = await playAlone({ ...setup.rules, ask: "every" }, [[MARKUP, "1/2"]]);
  const { page, pane } = preview;
  const asked = () => pane.getByRole("heading", { name: MARKUP }).waitFor();

  await button(preview, "Roll").dblclick();
  await asked();
  for (const key of ["Space", "Enter", "x"]) await page.keyboard.press(key);
  expect(await pane.locator(".shown-answer").count()).toBe(0);
  await page.keyboard.press("s");
  expect(await pane.locator(".shown-answer").innerText()).toBe("Answer: 1/2");
  expect(await axeViolations(pane)).toEqual([]);
  await page.keyboard.press("w");
  await untilReady(preview);
  expect((await logLines(preview)).at(-1)).toMatch(/^Not this time. The answer is “1\/2”/);

  await page.keyboard.press("u");
  await asked();
  await preview.reload();
  await press(preview, "Resume");
  // An answer that has been read can no longer be typed.
  expect(await preview.pane.locator(".shown-answer").innerText()).toBe("Answer: 1/2");
  expect(await button(preview, "Let players type their answers").count()).toBe(0);
  await press(preview, /^Wrong/);
  await untilReady(preview);
  await press(preview, "Roll");
  await press(preview, "Let players type their answers");
  // Its card comes late after a reload, and the letters must not be taken for shortcuts.
  await expect.poll(() => storedInPreview(preview).then(JSON.stringify)).toContain("answerWay");
  await page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes("shown-answer")) await page.waitForTimeout(1500);
    await route.fulfill({ response });
  });
  await preview.reload();
  await press(preview, "Resume");
  await preview.pane.getByLabel("Your answer").waitFor();
  await page.keyboard.type("a half");
  await page.keyboard.press("Enter");
  await press(preview, "Count it as right");
  await untilReady(preview);
  expect(await squaresInPane(preview)).not.toEqual([0]);
});

test("real dice are typed, and a die is picked by its key", async () => {
  const preview = await playAlone(RULE_SETS.choice);
  const { page, pane } = preview;
  await press(preview, "More");
  await pane.getByLabel("Coach").check();
  await pane.getByLabel("Dice", { exact: true }).selectOption("real");
  await press(preview, "More");
  await page.keyboard.type("15");
  await button(preview, /^Pick the 1: ?Move to 1, a ladder to 38$/).waitFor();
  for (const key of ["Space", "3"]) await page.keyboard.press(key);
  expect(await axeViolations(pane)).toEqual([]);
  await page.keyboard.press("1");
  await untilReady(preview);
  expect(await squaresInPane(preview)).toEqual([38]);
  expect(await pane.locator(".coach").innerText()).toMatch(/^Good pick! The 5 would have cost/);
  expect(await pane.locator("#real-dice").innerText()).toBe("What is on the first die?");
});

test("a board whose best picks take long says so, and a BOT then plays on it", async () => {
  const board = { columns: 32, rows: 32, jumps: new Map([[4, 14]]) };
  const rules = { ...RULE_SETS.choice, againOn: [6], three: "back" as const };
  const preview = await open({ setup: { ...setup, board, rules } });
  await setUp(preview.pane, { "Who starts": "BOT" });
  await press(preview, "Start game");
  const note = preview.pane.getByText("Working out the best picks");
  await note.waitFor();
  await note.waitFor({ state: "detached" });
  await untilReady(preview);
  expect([(await squaresInPane(preview))[0], await note.count()]).toEqual([0, 0]);
  expect((await logLines(preview))[0]).toMatch(/^BOT rolls/);
});

test("the search for best picks can be stopped, and easy BOTs then play", async () => {
  const board = { columns: 32, rows: 32, jumps: new Map([[4, 14]]) };
  const rules = { ...RULE_SETS.choice, againOn: [6], three: "back" as const };
  const preview = await open({ setup: { ...setup, board, rules } });
  // A worker that never answers, so that the search lasts.
  await preview.pane.evaluate(() => void (Worker.prototype.postMessage = () => undefined));
  await setUp(preview.pane, { "Who starts": "BOT" });
  await press(preview, "Start game");
  await expect.poll(() => preview.page.workers().length).toBe(1);
  expect(await logLines(preview)).toEqual([]);
  await press(preview, /^Stop, and play with easy BOTs/);
  await untilReady(preview);
  expect((await logLines(preview))[0]).toMatch(/^BOT rolls/);
  await expect.poll(() => preview.page.workers()).toEqual([]);
});
