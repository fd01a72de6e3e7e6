import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeLink } from "../../src/core/storage/link";
import { applyEdit } from "../../src/core/table/board-edit";
import { BOARDS } from "../../src/core/table/boards";
import { readXlsxGrid } from "../../src/files/sheet-grid";
import { axeViolations } from "../support/browser";
import { press, usePlayPages } from "./page-player";
import { usePreviews } from "./player";

const open = usePreviews();
const { newPage, addressOf } = usePlayPages();
const { classic, little } = BOARDS;

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path());
}

test("the classroom writes the game in cells, and it is played in the preview", async () => {
  const preview = await open({ setup: little.setup, paneWidth: 300 });
  const { pane, page } = preview;
  await press(pane, "Menu", "Classroom", /^Into the workbook/, /^The game in cells/);
  await pane.getByText("“UpDown game” is ready.").waitFor({ timeout: 120_000 });
  await press(pane, /^The game in cells/);
  await pane.getByText("it was there already").waitFor();
  const cell = (address) => page.locator(`[data-cell="${address}"]`);
  const shows = (address, text) =>
    expect.poll(() => cell(address).textContent(), { timeout: 90_000 }).toMatch(text);
  await preview.host((host) => host.user.paste("UpDown game", "J10", [[2], [6], [2]]));
  await shows("I2", /Player 2’s turn/);
  expect([await cell("J4").textContent(), await cell("J5").textContent()]).toEqual(["4", "17"]);
  await shows("E6", /^4\s*●$/);
  await preview.host((host) => {
    host.user.type("UpDown game", "J12", "");
    host.user.type("UpDown", "B2", 11);
  });
  await shows("J4", /^11$/);
});

test("the page downloads it, and ranks the class's boards from links and files", async () => {
  const page = await newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(addressOf());
  await press(page, "Menu", "Classroom", /^Download a workbook/);
  await page.getByLabel("Players in cells").selectOption("3");
  const game = await downloaded(page, /^The game in cells/);
  expect(readXlsxGrid(game, "Game").rows.flat()).toEqual(
    expect.arrayContaining(["♦ Player 3", "● Player 1’s turn"]),
  );

  await press(page, "Back", /^Compare the class’s boards/);
  const link = (setup) => `https://example.org/play.html#${makeLink({ setup, questions: [] })}`;
  const trapped = applyEdit(little.setup, {
    add: [7, 8, 9, 10, 11, 12].map((from) => [from, 1]),
    remove: [
      [2, 14],
      [6, 17],
    ],
  });
  const lines = [
    `Cy ${link(trapped)}`,
    `<b>Ann\t${link(little.setup)}`,
    "",
    `Bo: ${link(classic.setup).slice(0, -9)}`,
  ];
  await page.getByLabel("Pupils’ links").fill(lines.join("\n"));
  await page.locator("input[type=file]").setInputFiles([
    { name: "Di.xlsx", mimeType: "application/zip", buffer: game },
    { name: "Ed.csv", mimeType: "text/csv", buffer: Buffer.from("From,To\n4,400") },
  ]);
  const places = () => page.locator(".compared b").allTextContents();
  await expect.poll(places).toEqual(["1. Di.xlsx", "2. <b>Ann", "3. Cy"]);
  await page.getByText(/Bo: The link is cut short.*Ed\.csv: B2/).waitFor();
  await page.getByText(/Mean 39\.2 \(\+9\.2\)Spread 25\.2, shortest 7/).waitFor();
  await page.getByLabel("Target").fill("10");
  await expect.poll(places).toEqual(["1. <b>Ann", "2. Di.xlsx", "3. Cy"]);
  expect(await axeViolations(page.mainFrame())).toEqual([]);
  const { rows } = readXlsxGrid(
    await downloaded(page, "Download it as a workbook"),
    "UpDown boards",
  );
  expect(rows.at(-1)).toEqual([
    3,
    "Cy",
    "6 × 5",
    "–",
    "–",
    "–",
    "–",
    expect.stringMatching(/^Stuck on/),
  ]);
});
