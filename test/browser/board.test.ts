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

test("picking a board keeps the old table, and a random one is shown before it is used", async () => {
  await open();
  await preview.pane.getByRole("button", { name: /^Quick game/ }).click();
  await expect.poll(caption).toBe("6 × 5 squares, 4 ladders, 3 snakes");
  expect(await preview.host((host) => host.values("UpDown backup"))).toEqual(TABLE);

  await button("Make a random board").click();
  await button("Make another").click();
  expect(await sheetNames()).toHaveLength(3);
  await preview.pane.getByRole("button", { name: /^Random board/ }).click();
  await preview.pane.getByRole("button", { name: /^Random board/, pressed: true }).waitFor();
  expect(await sheetNames()).toHaveLength(4);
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
  await control("Size").fill("8 x 6");
  await control("Size").press("Enter");
  await expect.poll(() => setting("Size")).toBe("8x6");

  await preview.host((host) => host.user.type("UpDown", "E3", 8));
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
