import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { analyze } from "../../src/core/odds/analyze";
import { applyEdit } from "../../src/core/table/board-edit";
import { BOARDS } from "../../src/core/table/boards";
import { readTable, sharesRows } from "../../src/core/table/read";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { axeViolations } from "../support/browser";
import { storedInPreview } from "../support/stored";
import { button, press, usePlayPages } from "./page-player";
import { usePreviews } from "./player";

const open = usePreviews();
const { newPage, addressOf } = usePlayPages();
const CLASSIC = BOARDS.classic.setup;
const NOTED = [
  ["From", "To", "Note"],
  [16, 6, "ouch"],
  [4, 14, "up we go"],
];

const meanOf = (setup, edit = {}) => analyze(applyEdit(setup, edit), 1).rolls.mean.toFixed(1);
const move = (old, jump) => ({ remove: [old], add: [jump] });

/** The editor in a pane or on a page, and the ways to work it. */
async function editorIn(frame, page = frame) {
  const square = (number) => frame.locator(`[data-square="${number}"]`);
  const middle = async (number) => {
    const { x, y, width, height } = await square(number).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const editor = {
    square,
    middle,
    mean: () => frame.locator(".mean").innerText(),
    says: (words) => frame.getByText(words).waitFor(),
    nameOf: (number) => square(number).getAttribute("aria-label"),
    async press(...names) {
      for (const name of names)
        await (typeof name === "number" ? square(name) : button(frame, name)).click();
    },
    async over(number) {
      const { x, y } = await middle(number);
      await page.mouse.move(x, y, { steps: 3 });
    },
    async lift(from, to) {
      await editor.over(from);
      await page.mouse.down();
      await editor.over(to);
    },
    async drag(from, to) {
      await editor.lift(from, to);
      await page.mouse.up();
    },
  };
  await editor.press("Make a board");
  await square(1).waitFor();
  return editor;
}

async function inPane(options = {}) {
  const preview = await open({ paneWidth: 300, ...options });
  const cells = () => preview.host((host) => host.values("UpDown"));
  const reading = async () => readTable({ top: 0, left: 0, rows: await cells() });
  return { preview, cells, reading, ...(await editorIn(preview.pane, preview.page)) };
}

async function onPage(setup?, options?) {
  const page = await newPage(options);
  await page.goto(addressOf(setup));
  return { page, ...(await editorIn(page)) };
}

describe("in the pane", () => {
  it("shows the mean on each square that a snake's tail passes, and writes that one cell", async () => {
    const { preview, cells, lift, over, mean, press } = await inPane();
    const before = await cells();
    expect(await mean()).toBe("39.2");
    await lift(24, 25);
    for (const tail of [25, 45, 67]) {
      await over(tail);
      await expect.poll(mean).toBe(meanOf(CLASSIC, move([87, 24], [87, tail])));
    }
    expect(await preview.pane.locator(".change").innerText()).toMatch(/^−\d\.\d$/);
    expect(await cells()).toEqual(before);
    await preview.page.mouse.up();
    const after = before.map((row) => (row[0] === 87 ? row.with(1, 67) : row));
    await expect.poll(cells).toEqual(after);

    await press("Undo");
    await expect.poll(cells).toEqual(before);
    await preview.page.keyboard.press("Control+y");
    await expect.poll(cells).toEqual(after);
  });

  it("is worked by keyboard alone, and names what is on each square", async () => {
    const { preview, square, nameOf, cells, says } = await inPane({ sheets: { UpDown: NOTED } });
    const keys = async (...names) => {
      for (const name of names) await preview.page.keyboard.press(name);
    };
    expect(await nameOf(6)).toMatch(/6.*Snake from 16 to 6/);
    await square(1).focus();
    await keys("ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Space");
    await says("Ladder from 2 to 22");
    await keys("Enter", "Escape", "ArrowDown", "ArrowDown", "Enter", "Tab", "Tab", "Tab", "Enter");
    await keys("ArrowRight", "Enter");
    await expect.poll(cells).toEqual([...NOTED, [2, 23, ""]]);
    await square(16).focus();
    await keys("Enter");
    expect(await axeViolations(preview.pane)).toEqual([]);
    await keys("Delete");
    await expect.poll(async () => (await cells())[1]).toEqual(["", "", "ouch"]);
    await keys("Control+z", "Control+z", "Control+z");
    await expect.poll(cells).toEqual(NOTED);
  });

  it("leaves a formula as it is, and follows what is typed on the sheet", async () => {
    const { preview, drag, says, nameOf, cells, mean } = await inPane({
      sheets: { UpDown: NOTED },
    });
    await preview.host((host) => host.user.type("UpDown", "A2", "=4*5"));
    await expect.poll(() => nameOf(20)).toContain("Snake from 20 to 6");
    const before = await mean();
    await drag(20, 40);
    await says("Cell A2 is a formula");
    expect([await nameOf(20), await mean()]).toEqual([expect.stringContaining("Snake"), before]);
    expect(await button(preview.pane, "Undo").isDisabled()).toBe(true);
    await drag(6, 7);
    await expect.poll(async () => (await cells())[1]).toEqual(["=4*5", 7, "ouch"]);
  });

  it("loses none of many quick steps while Excel is slow", async () => {
    const { preview, press, reading } = await inPane({ sheets: { UpDown: NOTED } });
    await preview.host((host) => void (host.conditions.latency = 100));
    await press(2, 30, 50, 31, "Undo", 60, 32, "Miss a turn", 7, "Extra roll", 8);
    const wanted = {
      jumps: [
        [2, 30],
        [4, 14],
        [16, 6],
        [60, 32],
      ],
      settings: { miss: [7], bonus: [8] },
    };
    await expect.poll(reading, { timeout: 20_000 }).toMatchObject(wanted);
  });

  it("marks a trap as it arises, and lets it be taken back", async () => {
    const jumps = [94, 95, 96, 97, 98].map((from) => [from, from - 50]);
    const { preview, lift, says, press, mean } = await inPane({
      sheets: { UpDown: [["From", "To"], ...jumps] },
    });
    const traps = () => preview.pane.locator(".traps").getAttribute("d");
    const before = await mean();
    expect(await traps()).toBe("");
    await lift(99, 3);
    await says("A trap!");
    expect(await traps()).not.toBe("");
    await preview.page.mouse.up();
    await press("Undo");
    await expect.poll(mean).toBe(before);
  });

  it("can be enlarged, and hides its figures under Predict first", async () => {
    const { preview, press, square, drag, says } = await inPane();
    const width = async () => (await square(1).boundingBox()).width;
    const small = await width();
    await press("Larger");
    expect(await width()).toBeGreaterThan(1.25 * small);
    await press("Smaller", "Back", "Menu");
    await preview.pane.getByLabel("Predict first").check();
    await press("New game", "Make a board");
    await drag(24, 25);
    await says("the figures are hidden");
    expect(await preview.pane.locator(".figures").innerHTML()).not.toMatch(/\d|<svg/);
  });

  it("offers once to move the settings of a released workbook", async () => {
    const book = readXlsx(readFileSync("test/storage/version-1.xlsx"), "Old.xlsx");
    const preview = await open({ book });
    const reading = async () =>
      readTable({ top: 0, left: 0, rows: await preview.host((host) => host.values("UpDown")) });
    const before = await reading();
    await press(preview.pane, "New game", "Move the settings");
    await expect.poll(async () => sharesRows(await reading())).toBe(false);
    expect((await reading()).setup).toEqual(before.setup);

    const refused = await open({ book });
    await press(refused.pane, "New game");
    await refused.pane.locator(".sheet-news").getByLabel("Close message").click();
    await expect
      .poll(async () => JSON.stringify(await storedInPreview(refused)))
      .toContain("wasAskedToMove");
    await refused.reload();
    await press(refused.pane, "Board and rules");
    await button(refused.pane, "Own pictures").waitFor();
    expect(await refused.pane.locator(".sheet-news").count()).toBe(0);
  });
});

describe("on the page", () => {
  it("copies a board by touch, keeps it by name, and plays it", async () => {
    const tablet = { hasTouch: true, viewport: { width: 768, height: 1024 } };
    const { page, press, square, middle, nameOf, mean } = await onPage(undefined, tablet);
    await press("Start empty");
    await page.getByLabel("Squares across").selectOption("6");
    await page.getByLabel("Squares up").selectOption("5");
    for (const number of [3, 20, 27, 8]) await square(number).tap();
    const touch = await page.context().newCDPSession(page);
    for (const [type, ...over] of [
      ["touchStart", 8],
      ["touchMove", 9],
      ["touchMove", 10],
      ["touchEnd"],
    ])
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: await Promise.all(over.map(middle)),
      });
    await expect.poll(() => nameOf(27)).toContain("Snake from 27 to 10");
    const jumps = new Map([
      [3, 20],
      [27, 10],
    ]);
    expect(await mean()).toBe(meanOf({ ...CLASSIC, board: { columns: 6, rows: 5, jumps } }));
    await page.getByLabel("Name of the board").fill("Gran’s <b>");
    await press("Done");

    await page.reload();
    await press("Menu", "Board and rules", /^Quick game/);
    await page.getByRole("heading", { name: "Your boards" }).waitFor();
    await press(/^Gran’s <b>/, "Make a board");
    expect(await nameOf(3)).toContain("Ladder from 3 to 20");
    await press("Done", "Start game");
    await page.getByAltText("A board of 30 squares").waitFor();
  });

  it("says why a jump cannot be, and changes nothing", async () => {
    const { page, press, says, lift, drag, mean } = await onPage();
    await press(100);
    await says("The game is won on 100");
    await lift(87, 62);
    await says("Another one already starts on 62");
    await page.mouse.up();
    await lift(87, 88);
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await drag(87, 24);
    await press("Miss a turn", 16);
    await says("slides from 16");
    await page.getByLabel("Squares up").selectOption("9");
    await says("98→78");
    await press("Cancel");
    expect([await mean(), await page.getByLabel("Squares up").inputValue()]).toEqual([
      "39.2",
      "10",
    ]);
    expect(await button(page, "Undo").isDisabled()).toBe(true);
  });

  it("shows a slow set-up's figure late, and never that of an earlier square", async () => {
    const slow = { ...CLASSIC, rules: { ...CLASSIC.rules, againOn: [6], three: "back" } };
    const { page, lift, over, mean } = await onPage(slow);
    await page.evaluate(() => {
      const text = (selector) => document.querySelector(selector)?.textContent;
      window.seen = [];
      new MutationObserver(() => window.seen.push([text(".editor-next p"), text(".mean")])).observe(
        document.body,
        { subtree: true, childList: true, characterData: true },
      );
    });
    const wanted = (tail) => meanOf(slow, move([87, 24], [87, tail]));
    await lift(24, 25);
    for (const tail of [45, 67, 5]) {
      await over(tail);
      await expect.poll(mean).toBe(wanted(tail));
    }
    const seen = (await page.evaluate(() => window.seen)).filter(([jump]) => /87/.test(jump));
    expect(seen.some(([, shown]) => !shown)).toBe(true);
    for (const [jump, shown] of seen.filter(([, shown]) => shown))
      expect(shown).toBe(wanted(Number(jump.match(/\d+$/))));
  });
});
