import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { CLASSIC } from "../play/harness";
import { axeViolations, type Preview } from "../support/browser";
import { changePlayer } from "../support/first-screen";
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

/** Whether it is all there to be seen, with no scrolling and nothing on top of it. */
function isInView(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => {
    const { x, top, bottom, width } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      document.elementsFromPoint(x + width / 2, y).includes(element),
    );
  });
}

async function seatEight(preview: Preview): Promise<void> {
  await changePlayer(preview.pane, 2, { bot: false });
  for (let person = 0; person < 6; person++) await press(preview, "Add a person");
  for (let number = 1; number <= 8; number++)
    await changePlayer(preview.pane, number, { name: `Wilhelmina Maximiliana ${number}` });
}

test("set-up shows its problems wherever it is scrolled, and only while they last", async () => {
  const preview = await open({ setup: CLASSIC, paneWidth: 300 });
  const { pane } = preview;
  const type = (to: number) =>
    preview.host((host, to) => host.user.paste("UpDown", "A30", [[2, to]]), to);
  const [refusal, problems] = [
    pane.getByText("The game cannot start"),
    pane.getByText(/to fix on the sheet/),
  ];
  await seatEight(preview);
  const start = (await button(preview, "Start game").boundingBox())!;
  const body = (await pane.locator(".body").boundingBox())!;
  expect(await isInView(button(preview, "Start game"))).toBe(true);
  expect(start.y).toBeGreaterThanOrEqual(body.y + body.height);

  await pane.locator(".setup-board").scrollIntoViewIfNeeded();
  await type(2);
  await pane.getByText("the last board that worked").waitFor();
  expect(await isInView(problems)).toBe(true);
  await press(preview, "Start game");
  await refusal.waitFor();
  expect(await button(preview, "Start game").boundingBox()).toEqual(start);
  expect(await axeViolations(pane)).toEqual([]);

  await type(3);
  await problems.waitFor({ state: "detached" });
  expect(await pane.getByText("the last board that worked").count()).toBe(0);
  await type(2);
  await problems.waitFor();
  expect(await refusal.count()).toBe(0);
});

test("with eight players, the pane's board, Play on and Undo are in view", async () => {
  const { setup } = BOARDS.little;
  const board = { ...setup.board, jumps: new Map([[2, 30]]) };
  const preview = await open({ setup: { ...setup, board }, paneWidth: 300 });
  const { pane } = preview;
  await seatEight(preview);
  await startGame(preview);
  await choose(preview, "Dice", "Real dice");
  await preview.host((host) => host.user.protectSheet("UpDown board"));
  await takeTurn(preview, () => press(preview, "1"));
  await pane.getByText("Unprotect Sheet").waitFor();
  const pictures = await pane
    .locator(".scene-board img:is([data-shape*=board], [data-shape*=piece])")
    .all();
  expect(await Promise.all(pictures.map(isInView))).toEqual(new Array(9).fill(true));
  expect(await axeViolations(pane)).toEqual([]);
  await preview.host((host) => host.user.protectSheet("UpDown board", false));

  await takeTurn(preview, () => press(preview, "2"));
  for (const name of [/^Play on/, "Rematch", "Undo"]) {
    expect(await isInView(button(preview, name)), String(name)).toBe(true);
  }
  await press(preview, /^Play on/);
  await untilReady(preview);
  expect(await pane.locator(".die").getAttribute("alt")).toBe("The die shows 2");
  const dice = await preview.host((host) =>
    host.activeSheet.shapes.filter(({ name, visible }) => visible && name.includes("die")),
  );
  expect(dice.map(({ name }) => name)).toEqual(["UpDown die 2"]);

  await switchOn(preview, /Count it yourself/);
  await press(preview, "3");
  await button(preview, "Check").waitFor();
  for (const name of ["Check", "Undo"]) expect(await isInView(button(preview, name))).toBe(true);
});

test("play shows few buttons, and the keys of those behind More work while it is closed", async () => {
  const preview = await open();
  const { page, pane } = preview;
  await startGame(preview);
  expect(await pane.getByRole("button").allInnerTexts()).toEqual([
    "Menu",
    "Big screen",
    "",
    "Roll",
    "Undo",
    "More",
  ]);
  expect(await pane.getByRole("combobox").count()).toBe(0);
  const width = () => preview.host((host) => host.shape("UpDown board", "UpDown board").width);
  const before = await width();
  await page.keyboard.press("+");
  await expect.poll(width).toBeGreaterThan(before);
  await page.keyboard.press("-");
  await expect.poll(width).toBe(before);
  await page.keyboard.press("m");
  await page.keyboard.press("p");
  expect(await isInView(pane.getByText("Player 1 is next."))).toBe(true);

  const boxes = () =>
    Promise.all(["Roll", "More"].map((name) => button(preview, name).boundingBox()));
  const closed = await boxes();
  await press(preview, "More");
  expect(await button(preview, "Mute").getAttribute("aria-pressed")).toBe("true");
  expect(await boxes()).toEqual(closed);
});
