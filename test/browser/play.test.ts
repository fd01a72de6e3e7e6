import { describe, expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { cellOfSquare, CLASSIC } from "../play/harness";
import type { Preview } from "../support/browser";
import { changePlayer, removePlayer } from "../support/first-screen";
import {
  button,
  cellsOnPage,
  choose,
  logLines,
  press,
  squaresInPane,
  startGame,
  takeTurn,
  untilReady,
  usePreviews,
} from "./player";

const open = usePreviews();
const LITTLE = BOARDS.little.setup;

async function expectPiecesInPlace(preview: Preview, setup = CLASSIC): Promise<void> {
  const cells = (await squaresInPane(preview)).map((square) => cellOfSquare(setup, square));
  await expect.poll(() => cellsOnPage(preview)).toEqual(cells);
}

test("from a blank workbook, a person and a BOT play to the banner, each piece in its cell", async () => {
  const preview = await open();
  await startGame(preview);
  expect(await cellsOnPage(preview)).toEqual(["A11", "A11"]);
  while (!(await takeTurn(preview))) await expectPiecesInPlace(preview);

  await preview.page.locator('[data-shape="UpDown banner"]').waitFor();
  expect(await cellsOnPage(preview)).toContain("B2");
  expect((await logLines(preview)).at(-1)).toMatch(/wins in \d+ moves!$/);
  expect(await preview.pane.locator(".stories li").count()).toBe(2);
  const log = preview.pane.getByRole("log");
  await expect
    .poll(() => log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight))
    .toBeLessThan(2);
});

test("a whole game by keyboard alone, from the title on, never loses the focus", async () => {
  const preview = await open({ setup: LITTLE });
  const { page, pane } = preview;
  const focused = () =>
    pane.evaluate(() =>
      document.hasFocus() && document.activeElement !== document.body
        ? document.activeElement!.textContent
        : null,
    );
  const key = async (name: string, expected: RegExp) => {
    await page.keyboard.press(name);
    await expect.poll(focused).toMatch(expected);
  };
  await expect.poll(focused).toMatch(/UpDown|Start game/);
  await key("a", /^Start game$/);
  await key("Shift+Tab", /^BOT$/);
  await key("Tab", /^Start game$/);
  await key("Tab", /^$/);
  await key("Enter", /^Settings/);
  await pane.getByLabel("Who starts").focus();
  await key("Tab", /Instant/);
  await page.keyboard.press("End");
  await key("Escape", /^Start game$/);
  await key("Escape", /^New game/);
  await key("t", /How to play/);
  await key("Escape", /^New game/);
  await key("n", /^Start game$/);
  await key("Enter", /^Roll$/);
  await untilReady(preview);

  await takeTurn(preview, () => page.keyboard.press("Space"));
  await key("u", /^Roll$/);
  await expect.poll(() => logLines(preview)).toEqual([]);
  await key("p", /^Roll$/);
  await pane
    .getByText("Player 1 is at the start. BOT is at the start. Player 1 is next.", { exact: true })
    .waitFor();
  await key("Escape", /^Resume/);
  await key("r", /^Roll$/);
  await untilReady(preview);
  for (
    let turn = 0;
    !(await takeTurn(preview, () => page.keyboard.press(turn % 2 ? "Space" : "Enter")));
    turn++
  ) {
    expect(await focused()).toBe("Roll");
  }
  await expect.poll(focused).toMatch(/wins!/);
  await key("Tab", /Rematch/);
  await key("Enter", /^Roll$/);
  await expect.poll(async () => (await logLines(preview))[0]).toMatch(/^BOT rolls/);
});

test("a double click rolls once, a key skips the move, and the log gains one line a roll", async () => {
  const preview = await open();
  await removePlayer(preview.pane, 2);
  await startGame(preview, "Slow");
  await preview.pane.evaluate(() => {
    const heard: string[] = [];
    const hear = (changes: MutationRecord[]) =>
      changes.forEach(({ addedNodes }) =>
        addedNodes.forEach((node) => heard.push(node.textContent!)),
      );
    const watcher = new MutationObserver(hear);
    for (const region of document.querySelectorAll(
      "[role=log], [role=status], [role=alert], [aria-live]",
    )) {
      watcher.observe(region, { childList: true, subtree: true });
    }
    Object.assign(window, { heard });
  });
  await takeTurn(preview, async () => {
    await button(preview, "Roll").dblclick();
    await preview.page.keyboard.press("Space");
  });
  await choose(preview, "Speed", "Instant");
  await takeTurn(preview, () => button(preview, "Roll").dblclick({ delay: 60 }));

  const lines = await logLines(preview);
  expect(lines).toHaveLength(2);
  expect(await preview.pane.evaluate("heard")).toEqual(lines);
  await expectPiecesInPlace(preview);
});

test("after a click on Undo, which is read out, Space still rolls", async () => {
  const preview = await open();
  await startGame(preview);
  await takeTurn(preview);
  await takeTurn(preview);
  await press(preview, "Undo");
  await preview.pane.getByText(/^Taken back\. Player 1 is on/).waitFor();
  await untilReady(preview);
  await takeTurn(preview, () => preview.page.keyboard.press("Space"));
  expect(await logLines(preview)).toHaveLength(4);
});

describe("the ways to roll", () => {
  test("the Roll cell, after which the pane shows that it has lost the keys", async () => {
    const preview = await open();
    await startGame(preview);
    await takeTurn(preview, () => preview.page.locator("[data-cell]", { hasText: "Roll" }).click());
    await preview.pane.getByText("Keys are off").click();
    await preview.pane.getByText("Or press Space").waitFor();
    await takeTurn(preview, () => preview.page.keyboard.press("Space"));
    expect(await logLines(preview)).toHaveLength(4);
  });

  test("stop the die, which the vipers select, spins until a key or a click", async () => {
    const preview = await open({ setup: BOARDS["viper-buzz"].setup });
    await startGame(preview);
    const face = () =>
      preview.host(
        (host) =>
          host.activeSheet.shapes.find(({ name, visible }) => visible && name.includes("die"))!
            .name,
      );
    const key = (name: string) => () => preview.page.keyboard.press(name);
    for (const stop of [key("ArrowUp"), key("u"), () => press(preview, "Stop!")]) {
      const before = await logLines(preview);
      await press(preview, "Roll");
      const faces = new Set<string>();
      await expect.poll(async () => faces.add(await face()).size).toBeGreaterThan(3);
      expect(await logLines(preview)).toEqual(before);
      await takeTurn(preview, stop);
    }
  });

  test("real dice take what was thrown, by click or by key, one die after the other", async () => {
    const preview = await open({
      setup: { ...CLASSIC, rules: { ...CLASSIC.rules, dice: 2, overshoot: "win" } },
    });
    await startGame(preview);
    await choose(preview, "Dice", "Real dice");
    await takeTurn(preview, async () => {
      await press(preview, "6");
      await preview.page.keyboard.press("3");
    });
    expect((await logLines(preview))[0]).toMatch(/^Player 1 rolls 6 \+ 3 = 9 .* to 31\.$/);
    await expectPiecesInPlace(preview);
  });

  test("a double click on a real die enters one throw", async () => {
    const preview = await open();
    await removePlayer(preview.pane, 2);
    await startGame(preview);
    await choose(preview, "Dice", "Real dice");
    await takeTurn(preview, () => button(preview, "3").dblclick({ delay: 100 }));
    expect(await squaresInPane(preview)).toEqual([3]);
  });
});

test("BOTs on their own can be paused, and eight on one square are all to be seen", async () => {
  const preview = await open({ setup: { ...LITTLE, rules: { ...LITTLE.rules, start: 1 } } });
  for (let bot = 0; bot < 6; bot++) await press(preview, "Add a BOT");
  await startGame(preview, "Fast");
  const onTop = () =>
    preview.page.evaluate(
      () =>
        [...document.querySelectorAll<HTMLElement>('[data-shape^="UpDown piece"]')].filter(
          (piece) => {
            const { x, y, width, height } = piece.getBoundingClientRect();
            return piece.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          },
        ).length,
    );
  await expect.poll(onTop).toBe(8);
  expect(new Set(await cellsOnPage(preview))).toEqual(new Set(["B6"]));

  await press(preview, "Menu");
  await press(preview, "New game");
  await changePlayer(preview.pane, 1, { bot: true });
  await press(preview, "Start game");
  await press(preview, "Pause");
  await untilReady(preview);
  const { length } = await logLines(preview);
  await takeTurn(preview);
  expect(await logLines(preview)).toHaveLength(length + 1);
  await choose(preview, "Speed", "Instant");
  await press(preview, "Carry on");
  await press(preview, "Play on for second place");
  await button(preview, "Play on for third place").waitFor();
});

test("while a cell is being edited the pane asks for Esc, and then goes on", async () => {
  const preview = await open();
  await startGame(preview);
  await preview.page.locator('[data-cell="B14"]').click({ position: { x: 5, y: 5 } });
  await preview.page.keyboard.type("Hello");
  await press(preview, "Roll");
  await preview.pane.getByText("Press Esc there").waitFor();
  await preview.page.getByLabel("Cell B14").press("Enter");
  await expect.poll(() => logLines(preview)).toHaveLength(2);
  await untilReady(preview);
  await expectPiecesInPlace(preview);
  expect(await preview.host((host) => host.values("UpDown board", "B14"))).toEqual([["Hello"]]);
});
