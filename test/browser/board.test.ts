import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { axeViolations, openPreview, type Preview } from "../support/browser";
import { launchBrowser } from "../support/chromium";

let browser;
let preview: Preview;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterEach(async () => {
  await preview.close();
  expect(preview.errors).toEqual([]);
});
afterAll(() => browser.close());

const TABLE = [
  ["From", "To"],
  [4, 14],
  [16, 6],
];

const button = (name) => preview.pane.getByRole("button", { name, exact: true });
const control = (label) => preview.pane.getByLabel(label, { exact: true });
const caption = () => preview.pane.locator("figcaption").textContent();
const sheetNames = () => preview.host((host) => host.sheetNames);

async function open(rows = TABLE, options = {}) {
  preview = await openPreview({
    browser,
    paneWidth: 300,
    sheets: { Sheet1: [], UpDown: rows },
    ...options,
  });
  for (const name of ["Menu", "Board and rules"]) await button(name).click();
  await preview.pane.getByText("Rules and look").waitFor();
}

async function type(address, text) {
  await preview.page.locator(`[data-cell="${address}"]`).click();
  await preview.page.keyboard.type(text);
  await preview.page.keyboard.press("Enter");
}

/** The value beside a label on the sheet. */
async function setting(label) {
  const rows = await preview.host((host) => host.values("UpDown"));
  const row = rows.find((cells) => cells.includes(label));
  return row?.[row.indexOf(label) + 1];
}

test("a ladder typed into the sheet shows in the pane, and then a piece climbs it", async () => {
  // The die can only show 3.
  await open([
    ["From", "To", "", "Die weights", "0 0 1 0 0 0"],
    [4, 14, "", "Overshoot", "win"],
  ]);
  await button("Edit it on the sheet").click();
  await expect.poll(() => preview.host((host) => host.activeSheet.name)).toBe("UpDown");
  const picture = () => preview.pane.getByAltText("The board").getAttribute("src");
  const before = await picture();
  await preview.host((host) => host.traffic.reset());
  await type("A3", "3");
  await type("B3", "45");
  await expect.poll(caption).toBe("10 × 10 squares, 2 ladders, 0 snakes");
  expect(await picture()).not.toBe(before);
  expect(await preview.host((host) => host.traffic.writes)).toBe(0);

  await button("Back").click();
  await preview.pane.getByRole("button", { name: "New game" }).click();
  await button("Start game").click();
  await button("Roll").click();
  await preview.pane.getByRole("log").getByText("climbs from 3 to 45").first().waitFor();
  await expect
    .poll(() => preview.host((host) => host.cellUnder(host.activeSheet.name, "UpDown piece 1")))
    .toBe("F7");
});

test("problems are listed together, and clicking one selects its cell", async () => {
  await open();
  await preview.host((host) =>
    host.user.paste("UpDown", "A4", [
      [9, "3I"],
      [28, 101],
    ]),
  );
  await preview.pane.getByText("2 things to fix").waitFor();
  expect(await caption()).toBe("The last board that worked");
  await preview.pane.getByRole("button", { name: /^B5 Square 101 is off/ }).click();
  await expect
    .poll(() =>
      preview.host(({ activeSheet: { name, selection } }) => [name, selection.top, selection.left]),
    )
    .toEqual(["UpDown", 4, 1]);
});

const choice = (name, pressed?) => preview.pane.getByRole("button", { name, pressed });
const text = (words) => preview.pane.getByText(words);
const earlier = () => preview.pane.getByRole("button", { name: /^Your / }).allInnerTexts();

async function pick(name) {
  await choice(name).click();
  await choice(name, true).waitFor();
}

test("picking keeps her rules and theme, and her own board is a choice that brings all back", async () => {
  const mine = [
    ["From", "To", "", "Roll again on", 6],
    [4, 14, "", "Theme", "playground"],
    [16, 6, "Ask Gran"],
  ];
  await open(mine);
  const before = await preview.host((host) => host.values("UpDown"));
  const hers = async () => [await setting("Roll again on"), await setting("Theme")].join();
  await pick(/^Quick game/);
  await expect.poll(caption).toBe("6 × 5 squares, 4 ladders, 3 chutes");
  await pick(/^Viper Buzz/);
  expect(await hers()).toBe("1 6,viper");
  await pick(/^Nepal/);
  expect(await hers()).toBe("6,playground");
  await pick(/^Classic/);
  expect(await earlier()).toEqual([expect.stringMatching(/^Your board 1\s+10 × 10.*1 chute$/)]);
  const tabs = (host) =>
    host.book.sheets.filter(({ visibility }) => visibility === "Visible").length;
  expect(await preview.host(tabs)).toBe(2);

  await pick(/^Your board 1/);
  expect(await preview.host((host) => host.values("UpDown"))).toEqual(before);
  expect(await earlier()).toHaveLength(1);
});

test("rules that cannot be played on the picked board give way, with a word and a way back", async () => {
  const backup = [TABLE[0], [2, 3]];
  const rules = [
    ["Dice", 2],
    ["Die faces", 20],
    ["Overshoot", "win"],
  ];
  const mine = TABLE.map((row, at) => [...row, "", ...rules[at]]);
  await open(mine, { sheets: { UpDown: mine, "UpDown backup": backup } });
  await pick(/^Quick game/);
  await text("Your rules cannot be played on this board. A throw can reach 40").waitFor();
  expect(await setting("Dice")).toBe(1);
  await pick(/^Your board 2/);
  expect(await setting("Die faces")).toBe(20);
  await pick(/^Your board 1/);
  expect(await preview.host((host) => host.values("UpDown"))).toEqual(backup);
});

test("a random board has the size and rules chosen a moment before, and is shown before it is used", async () => {
  await open([...TABLE, [95, 75]], { latency: 300 });
  await text("Every setting").click();
  await control("Rule set").selectOption({ label: "Viper Buzz" });
  await control("Size").fill("8x6");
  const worker = preview.page.waitForEvent("worker");
  await button("Make a random board").click();
  await worker;
  await choice(/^Random board 8 × 6/).waitFor();
  expect(await sheetNames()).not.toContain("UpDown backup");
  await pick(/^Random board/);
  expect([await setting("Size"), await setting("Hit")]).toEqual(["8x6", "yes"]);
});

test("the pane follows sheets that are renamed or deleted, and says only what is still so", async () => {
  await open(TABLE, { sheets: { Sheet1: [], UpDown: TABLE, Spare: [TABLE[0], [2, 3]] } });
  await preview.host((host) => host.user.renameSheet("UpDown", "Mine"));
  await text("is now called “Mine”").waitFor();
  await preview.host((host) => host.user.renameSheet("Spare", "UpDown"));
  await text("is now called").waitFor({ state: "detached" });
  expect(await caption()).toBe("10 × 10 squares, 1 ladder, 0 snakes");

  await preview.host((host) => host.user.deleteSheet("UpDown"));
  await text("The UpDown sheet has gone").waitFor();
  await button("Edit it on the sheet").click();
  await text("The UpDown sheet has gone").waitFor({ state: "detached" });
});

test("a board on a sheet of another name is offered when Classic has to be made", async () => {
  preview = await openPreview({ browser, sheets: { Marks: [["Ann", 7]], Mine: TABLE } });
  await text("Is your board on “Mine”?").waitFor();
  await button("Copy it to UpDown").click();
  await text("Is your board on").waitFor({ state: "detached" });
  expect(await preview.host((host) => host.values("UpDown"))).toEqual(TABLE);
});

test("every setting that goes with deleted rows is named, and can be put back", async () => {
  const beside = [
    [2, 9, "", "Enter on", "1 6"],
    [3, 8, "", "Roll again on", "1 6"],
    [5, 7, "", "Hit", "yes"],
  ];
  await open([...TABLE, ...beside]);
  await expect.poll(() => control("Rule set").inputValue()).toBe("viper-buzz");
  await preview.host((host) => host.user.deleteLines("UpDown", "4:6"));
  await text(/Enter on is now none, Roll again on is now none,? and Hit is now no\./).waitFor();
  await button("Put them back").click();
  await text("is now none").waitFor({ state: "detached" });
  expect(await control("Rule set").inputValue()).toBe("viper-buzz");
});

test("a rule or a jump that is not played is pointed out before and during a game", async () => {
  const rows = [
    [...TABLE[0], "", "Hit", "yes"],
    [4, 14, "", "Three sixes", "yes"],
    [16, 6],
  ];
  const sheets = { UpDown: [...rows, ["snake 50 to 10"], ["Have fun!"]] };
  preview = await openPreview({ browser, sheets });
  await text("“Three sixes” is not a setting").waitFor();
  await text("“snake 50 to 10” is taken as a remark").waitFor();
  expect(await text("Have fun").count()).toBe(0);
  await button("Start game").click();
  await button("Roll").waitFor();
  await text("2 things on the sheet left out").waitFor();
  expect(await text("Three sixes").isVisible()).toBe(false);
});

test("the common rules are in plain words, and a problem made in the form is in view", async () => {
  await open([...TABLE, [95, 75]]);
  await control("Throwing 6 earns another roll").check();
  await control("If a throw goes past the last square").selectOption("bounce");
  await expect.poll(() => setting("Overshoot")).toBe("bounce");
  expect(String(await setting("Roll again on"))).toBe("6");
  expect(await control("Die weights").isVisible()).toBe(false);

  await text("Every setting").click();
  await control("Size").fill("8x8");
  await control("Size").press("Enter");
  const problem = choice(/^A4 Square 95 is off/);
  await problem.waitFor();
  const isOnTop = (element) => {
    const { left, top } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 10, top + 10));
  };
  expect(await problem.evaluate(isOnTop)).toBe(true);
});

test("the form writes the sheet's cells, follows them, and refuses what cannot be", async () => {
  await open();
  await control("Rule set").selectOption({ label: "Viper Buzz" });
  await control("Theme").selectOption({ label: "Playground chutes" });
  await expect.poll(caption).toContain("1 chute");
  expect([await setting("Enter on"), await setting("Hit")]).toEqual(["1 6", "yes"]);

  await preview.pane.getByText("Every setting").click();
  await control("Start").selectOption("1");
  await preview.pane.getByRole("alert").getByText("Set Start to 0").waitFor();
  expect([await control("Start").inputValue(), await setting("Start")]).toEqual(["0", 0]);
  await control("Size").fill("50x50");
  await control("Size").press("Enter");
  await preview.pane.getByRole("alert").getByText("each from 2 to 40").waitFor();
  expect(await control("Size").inputValue()).toBe("10x10");
  await control("Size").fill("8 x 6");
  await control("Size").press("Enter");
  await expect.poll(() => setting("Size")).toBe("8x6");

  await preview.host((host) => host.user.type("UpDown", "H1", 8));
  await expect.poll(() => control("Die faces").inputValue()).toBe("8");
  expect(await control("Rule set").inputValue()).toBe("own");
  expect(await preview.host((host) => host.values("UpDown", "A1:B3"))).toEqual(TABLE);
});

test.each(["light", "dark"])("axe finds nothing, and all fits in 300 px: %s", async (theme) => {
  await open([...TABLE, ["Have fun!"]], { theme });
  await preview.pane.getByText("Every setting").click();
  await preview.host((host) => host.user.paste("UpDown", "A5", [[9, "3I"]]));
  await preview.pane.getByText("1 thing to fix").waitFor();
  expect(await axeViolations(preview.pane)).toEqual([]);
  const overflow = await preview.pane
    .locator(".body")
    .evaluate((body) => body.scrollWidth - body.clientWidth);
  expect(overflow).toBe(0);
});
