// What users stored with acb949d, never to be changed. The values below are what that release showed.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as onPage from "./page-player";
import { button, logLines, press, squaresInPane, usePreviews } from "./player";

const open = usePreviews();
const { newPage, addressOf } = onPage.usePlayPages();

test("a quiz's workbook opens whole", async () => {
  const preview = await open({ reducedMotion: "reduce" });
  await preview.page.locator("input[type=file]").setInputFiles("test/storage/quiz-1.xlsx");
  await preview.page.getByRole("tab", { name: "UpDown missed" }).waitFor();
  await preview.page.frameLocator("#pane").getByRole("button", { name: "Resume" }).waitFor();
  const { pane } = preview;
  const cells = () =>
    preview.host((host) =>
      ["Questions", "Results", "UpDown missed"].map((name) => host.values(name)),
    );
  const before = await cells();
  expect(await pane.locator(".setup-board img").getAttribute("src")).toContain("base64");

  await press(preview, "Class quiz");
  await press(preview, "Teams");
  expect(await pane.locator(".team .members").allTextContents()).toEqual([
    "Imara VossNell Okoro",
    "Rafi QuennellTeo Brandywine",
    "Suki Marlowe",
  ]);
  await press(preview, "Back");
  await press(preview, "Back");

  await press(preview, "Resume");
  await button(preview, "Rematch").waitFor();
  const log = await logLines(preview);
  expect([log.length, log[5], log.at(-1)]).toEqual([
    41,
    "Not this time. The answer is “Lima”. Rafi Quennell (Owls) stays at the start.",
    "Right answer! Imara Voss (Foxes) moves to 30. A win for Foxes in 9 moves!",
  ]);

  for (const name of ["Menu", "Load", /^Foxes and Owls/]) await press(preview, name);
  await pane.getByRole("heading", { name: "Capital of Peru?" }).waitFor();
  expect(await squaresInPane(preview)).toEqual([17, 3]);
  expect((await pane.locator(".choices bdi").allInnerTexts()).sort()).toEqual([
    "Bogotá",
    "Lima",
    "Quito",
  ]);
  await pane.getByRole("timer").waitFor();

  for (const name of ["Menu", "Questions"]) await press(preview, name);
  await pane.getByText("2 multiple choice, 1 with a square").waitFor();
  expect(await cells()).toEqual(before);
});

test("the play page's storage opens whole", async () => {
  const stored = JSON.parse(readFileSync("test/storage/page-1.json", "utf8"));
  const page = await newPage();
  await page.goto(addressOf());
  await onPage.button(page, "Start game").waitFor();
  await page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, stored.localStorage);

  const tab = await page.context().newPage();
  await tab.goto(addressOf());
  const log = ["Imara rolls 1.", "A question for Imara: 7 × 8"];
  await onPage.press(tab, "Resume");
  await expect.poll(() => onPage.logOf(tab)).toEqual(log);
  await onPage.press(tab, "Menu", "Board and rules");
  expect(await tab.getByLabel("Land on a piece").isChecked()).toBe(true);
  await tab.getByText(/^6 × 5 squares.*2 questions/).waitFor();
  await onPage.press(tab, "Back", "Load");
  await onPage.button(tab, /^Imara/).waitFor();
  await onPage.press(tab, /^A board of 100 squares/, "Resume");
  await expect
    .poll(() => onPage.logOf(tab))
    .toEqual([
      "Player 1 rolls 1 and moves to 1. Wheee! A ladder climbs from 1 to 38.",
      "Player 1 rolls 4 and moves to 42.",
    ]);
});
