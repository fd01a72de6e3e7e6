import { expect, test } from "vitest";
import { throwDice } from "../../src/core/game/dice";
import { play } from "../../src/core/game/actions";
import { newGame } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { randomBelow, seededRandom } from "../../src/core/game/random";
import { BOARDS } from "../../src/core/table/boards";
import { cellOfSquare, CLASSIC } from "../play/harness";
import type { Preview } from "../support/browser";
import { changePlayer, setUp } from "../support/first-screen";
import { storedInPreview } from "../support/stored";
import {
  button,
  cellsOnPage,
  logLines,
  press,
  squaresInPane,
  startGame,
  takeTurn,
  untilReady,
  usePreviews,
} from "./player";

const open = usePreviews();

const stored = async (preview: Preview, prefix: string) =>
  Object.entries(await storedInPreview(preview))
    .filter(([key]) => key.startsWith(prefix))
    .map(([, text]) => String(text));

const typeSeed = ({ pane }: Preview, seed: string) => setUp(pane, { Seed: seed });

async function save(preview: Preview, name: string, password = ""): Promise<void> {
  await press(preview, "Menu");
  await press(preview, "Save");
  await preview.pane.getByLabel("Name").fill(name);
  await preview.pane.getByLabel("Password").fill(password);
  if (password) await preview.pane.getByLabel("Type it again").fill(password);
  await press(preview, "Save game");
  await preview.pane.getByText("the workbook must be saved too").waitFor();
}

test("reloading at random moments of a move resumes from the right squares, with the right player", async () => {
  const preview = await open({ latency: 20 });
  await changePlayer(preview.pane, 2, { bot: false });
  await typeSeed(preview, "11");
  await startGame(preview, "Normal");
  const [dice, moments] = [seededRandom(11), seededRandom(1)];
  let game = newGame(CLASSIC, plainEntrants(2));
  for (let move = 0; move < 6; move++) {
    game = play(game, throwDice(CLASSIC.rules, dice));
    const before = await stored(preview, "UpDown.game.");
    await press(preview, "Roll");
    await expect.poll(() => stored(preview, "UpDown.game."), { interval: 10 }).not.toEqual(before);
    await preview.page.waitForTimeout(randomBelow(1500, moments));
    await preview.reload();
    await press(preview, "Resume");
    await untilReady(preview);

    expect(await squaresInPane(preview)).toEqual(game.positions);
    expect(await preview.pane.locator(".turn h2").innerText()).toBe(
      `Player ${game.seat + 1}’s turn`,
    );
    await expect
      .poll(() => cellsOnPage(preview))
      .toEqual(game.positions.map((square) => cellOfSquare(CLASSIC, square)));
  }
});

test("save with a password, then a wrong password, then the right one", async () => {
  const preview = await open({ api: "1.11" });
  await press(preview, "Menu");
  await press(preview, "Save");
  await press(preview, "New game");
  await startGame(preview);
  await takeTurn(preview);
  const squares = await squaresInPane(preview);
  await save(preview, "Friday", "open sesame");
  await press(preview, "Save the workbook");
  await preview.pane.getByText("Excel has been asked").waitFor();
  await preview.reload();

  const before = await stored(preview, "UpDown.");
  expect(before.join()).not.toContain("throws");
  await press(preview, "Load");
  await press(preview, /^Friday/);
  const password = () => preview.pane.locator("input[type=password]");
  await password().fill("open barley");
  await press(preview, "Open");
  await preview.pane.getByText("That is not the password").waitFor();
  expect(await stored(preview, "UpDown.")).toEqual(before);
  await password().fill("open sesame");
  await password().press("Enter");
  await untilReady(preview);
  expect(await squaresInPane(preview)).toEqual(squares);
});

test.each([
  ["7", true],
  ["", false],
])('two copies of a workbook with the seed "%s" roll alike: %s', async (seed, isAlike) => {
  const original = await open();
  await typeSeed(original, seed);
  await startGame(original);
  await expect
    .poll(() => stored(original, "UpDown.preferences"))
    .toEqual([expect.stringContaining(`"seed":${seed || null}`)]);
  const download = original.page.waitForEvent("download");
  await original.page.getByRole("button", { name: "Download .xlsx" }).click();
  const file = await (await download).path();

  const games = [];
  for (const copy of [await open(), await open()]) {
    await copy.page.locator("input[type=file]").setInputFiles(file);
    await copy.page.getByRole("tab", { name: "UpDown board" }).waitFor();
    await copy.page.frameLocator("#pane").getByRole("button", { name: "Resume" }).click();
    await untilReady(copy);
    for (let turn = 0; turn < 6; turn++) await takeTurn(copy);
    games.push((await logLines(copy)).join());
  }
  expect(games[0] === games[1]).toBe(isAlike);
});

test("names show as typed in the pane, on the sheet, in the banner and in saves", async () => {
  const names = ["=1+1", "<img src=x>", "O'Brien", "مريم", "🐍"];
  const jumps = new Map([1, 2, 3, 4, 5, 6].map((square) => [square, 30]));
  const { setup } = BOARDS.little;
  const preview = await open({ setup: { ...setup, board: { ...setup.board, jumps } } });
  await changePlayer(preview.pane, 2, { bot: false });
  for (const [seat, name] of names.entries()) {
    if (seat > 1) await press(preview, "Add a person");
    await changePlayer(preview.pane, seat + 1, { name });
  }
  await startGame(preview);
  expect(await preview.pane.locator(".standings bdi").allInnerTexts()).toEqual(names);

  const shape = (name: string) => preview.page.locator(`[data-shape="UpDown ${name}"]`);
  for (const name of names) {
    await expect.poll(() => shape("turn").innerText()).toContain(name);
    await takeTurn(preview);
    expect((await logLines(preview))[0]).toContain(name);
    await shape("banner").waitFor();
    expect(
      await preview.host((host) => host.shape("UpDown board", "UpDown banner").altTextDescription),
    ).toContain(name);
    await save(preview, name);
    await press(preview, "Back to the game");
    await press(preview, "Rematch");
    await button(preview, "Roll").waitFor();
    await untilReady(preview);
  }
  await press(preview, "Menu");
  await press(preview, "Load");
  await expect
    .poll(() => preview.pane.locator(".saves bdi").allInnerTexts())
    .toEqual(names.toReversed());
});

test("a returning player gets no title, and finds the sound still muted", async () => {
  const preview = await open();
  await press(preview, "Mute");
  await expect.poll(() => stored(preview, "UpDown.preferences")).toHaveLength(1);
  await preview.page.evaluate(() => localStorage.removeItem("UpDown.titleSeen"));
  await preview.reload();
  await preview.pane.locator(".title, .top-bar").waitFor();
  expect(await preview.pane.locator(".title").count()).toBe(0);
  expect(await button(preview, "Mute").getAttribute("aria-pressed")).toBe("true");
});
