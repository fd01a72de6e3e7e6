// What the pane and the sheet say is so.
import { expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import type { Preview } from "../support/browser";
import { changePlayer, removePlayer, setUp } from "../support/first-screen";
import { storedInPreview } from "../support/stored";
import { button, press, startGame, takeTurn, untilReady, usePreviews } from "./player";

const open = usePreviews();
const { setup: little } = BOARDS.little;
/** Any first throw wins. */
const SHORT = {
  ...little,
  board: { ...little.board, jumps: new Map([1, 2, 3, 4, 5, 6].map((from) => [from, 30])) },
};

const rollCell = ({ page }: Preview) => page.locator("[data-cell]", { hasText: "► Roll" });

async function choose(preview: Preview, ...names: (string | RegExp)[]) {
  for (const name of names) await press(preview, name);
}

async function save(preview: Preview, password: string = "") {
  await choose(preview, "Menu", "Save");
  await preview.pane.getByLabel("Password (optional)").fill(password);
  if (password) await preview.pane.getByLabel("Type it again").fill(password);
  await choose(preview, "Save game", "Back to the game");
}

test("Quick game leaves the sheet alone, and leaving it asks only when rolls would be lost", async () => {
  const preview = await open();
  const { pane } = preview;
  await changePlayer(pane, 1, { name: "Red Foxes" });
  await setUp(pane, { Speed: "Instant" });
  await pane.getByAltText(/A board of 100 squares/).waitFor();
  const table = () => preview.host((host) => host.values("UpDown"));
  const before = await table();
  await press(preview, "Quick game");
  await pane.getByRole("heading", { name: "Red Foxes’ turn" }).waitFor();
  await untilReady(preview);
  expect(await pane.getByText("another board").count()).toBe(0);

  await choose(preview, "Menu", "New game", "Quick game");
  await untilReady(preview);
  await takeTurn(preview);
  await choose(preview, "Menu", "New game", "Start game", "Keep it", "Menu", "Resume");
  await save(preview);
  await choose(preview, "Menu", "New game", "Start game");
  await untilReady(preview);
  expect(
    await preview.host((host) => host.shape("UpDown board", "UpDown board").altTextDescription),
  ).toMatch(/100 squares/);
  expect(await table()).toEqual(before);
});

test("after a win the Roll cell is gone, a locked game counts as finished, and Rematch keeps the board", async () => {
  const preview = await open({ setup: SHORT });
  await startGame(preview);
  await save(preview, "sesame");
  await takeTurn(preview, () => rollCell(preview).click());
  await expect.poll(() => rollCell(preview).count()).toBe(0);
  await expect.poll(() => storedInPreview(preview).then(JSON.stringify)).toContain("finished");
  await preview.reload();
  await startGame(preview);
  await takeTurn(preview);

  await preview.host((host) => host.user.paste("UpDown", "A20", [[9, 8]]));
  await press(preview, "Rematch");
  await preview.pane
    .getByText(/Player 1|BOT/)
    .first()
    .waitFor();
  await preview.pane.locator(".finish").waitFor();
  expect(
    await preview.host((host) => host.shape("UpDown board", "UpDown board").altTextDescription),
  ).toMatch(/0 snakes/);
});

test("Exit says when the game is not kept, and Remove them works in a protected workbook", async () => {
  const preview = await open();
  const { pane } = preview;
  await setUp(pane, { Speed: "Instant" });
  await removePlayer(preview.pane, 2);
  await startGame(preview);
  await preview.host((host) => (host.conditions.readOnly = true));
  await takeTurn(preview);
  await choose(preview, "Menu", "Exit");
  await pane.getByText("closing this pane would lose them").waitFor();
  expect(await pane.getByText("Your game is kept").count()).toBe(0);

  await preview.host((host) => {
    host.conditions.readOnly = false;
    host.user.protectWorkbook();
  });
  await pane.getByText("Your game is kept").waitFor();
  await press(preview, "Remove them");
  await pane.getByText("are gone from the workbook").waitFor();
  expect(await pane.getByRole("alert").allInnerTexts()).toEqual([""]);
});

test("a small board after a large one is in sight, and real dice have no Roll cell", async () => {
  const board = { columns: 40, rows: 40, jumps: new Map() };
  const preview = await open({ setup: { ...little, board } });
  await startGame(preview);
  await choose(preview, "Menu", "New game", "Quick game");
  await untilReady(preview);
  const isInSight = async () => {
    const { y } = (await preview.page.locator('[data-shape="UpDown board"]').boundingBox())!;
    return y > 0 && y < 400;
  };
  await expect.poll(isInSight).toBe(true);

  expect(await rollCell(preview).count()).toBe(1);
  await choose(preview, "Menu", "New game");
  await setUp(preview.pane, { Dice: "Real dice" });
  await expect.poll(() => rollCell(preview).count()).toBe(0);
});

test("an unexpected error in mid-move reaches the player, and the game goes on", async () => {
  const preview = await open({ setup: little });
  await startGame(preview, "Fast");
  await preview.pane.evaluate(() => Object.assign(window, { AudioContext: undefined }));
  await press(preview, "Roll");
  await preview.pane.getByText(/Something went wrong in UpDown: TypeError/).waitFor();
  await untilReady(preview);
  await choose(preview, "More", "Mute");
  await takeTurn(preview);
  expect(await button(preview, "Roll").isVisible()).toBe(true);
  expect(preview.errors.splice(0).join()).toContain("AudioContext");
});
