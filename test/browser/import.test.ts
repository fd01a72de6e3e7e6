import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { axeViolations } from "../support/browser";
import * as onPage from "./page-player";
import { button, press, usePreviews } from "./player";

const open = usePreviews();
const { newPage, addressOf } = onPage.usePlayPages();
const caseOf = (name) => readFileSync(`test/cases/${name}`, "utf8");
const LITTLE = BOARDS.little.setup;
const OLD = [
  ["Question", "Answer", "Wrong 1", "Wrong 2"],
  ["a?", "A1", "A2", "A3"],
  ["b?", "B1", "B2", "B3"],
  ["c?", "C1", "C2", "C3"],
];

const rightAnswers = (frame) => frame.locator(".question-samples .is-right").allInnerTexts();
const ANSWERS = ["✓ Beaver", "✓ Carbon dioxide", "✓ Triangle", "✓ Nile"];

async function sayColumns(frame, roles) {
  for (const [column, role] of Object.entries(roles))
    await frame.getByLabel(`Column ${column}`).selectOption(role);
}
const BLOOKET = { B: "Question", C: "Option", D: "Option", E: "Option", F: "Option", H: "Answer" };

test("pasted questions are shown as they will be asked, and Replace keeps the old list", async () => {
  const preview = await open({ sheets: { Questions: OLD }, paneWidth: 300 });
  const { pane } = preview;
  for (const name of ["Menu", "Questions", "Paste questions"]) await press(preview, name);
  await pane.getByLabel("Your list").fill(caseOf("question-files/blooket-spare-top-row.csv"));
  await pane.getByText("cannot tell which holds the answers").waitFor();
  expect(await button(preview, "Replace").getAttribute("aria-disabled")).toBe("true");
  await pane.getByLabel("The list begins in row").selectOption("1");
  await sayColumns(pane, BLOOKET);
  expect(await rightAnswers(pane)).toEqual(ANSWERS);
  expect(await axeViolations(pane)).toEqual([]);

  await button(preview, "Replace").dblclick();
  await button(preview, "Next").waitFor();
  const [names, first, backup] = await preview.host((host) => [
    host.sheetNames,
    host.values("Questions", "A2:F2")[0],
    host.values("Questions backup"),
  ]);
  expect([names.filter((name) => name.includes("backup")), first, backup]).toEqual([
    ["Questions backup"],
    ["Which animal builds a dam?", "Beaver", "Otter", "Heron", "Vole", ""],
    OLD,
  ]);

  await press(preview, "Paste questions");
  await pane
    .getByLabel("Your list")
    .fill("1. Mammals?\nA) Whale\nB) Bat\nC) Both A and B\nD) Cod\nAnswer: C");
  await pane.getByText("1 multiple choice").waitFor();
  await press(preview, "Add to mine");
  await press(preview, "Show them all");
  expect(await pane.locator(".question-samples div").last().locator("dd").allInnerTexts()).toEqual([
    "Whale",
    "Bat",
    "✓ Both A and B",
    "Cod",
  ]);
});

test("a problem on the sheet offers the column chooser", async () => {
  const rows = caseOf("question-files/blooket-no-headings.csv")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const preview = await open({ sheets: { Questions: rows } });
  for (const name of ["Menu", "Questions", "Say what each column holds"])
    await press(preview, name);
  await sayColumns(preview.pane, BLOOKET);
  await press(preview, "Replace");
  await press(preview, "Show them all");
  expect(await rightAnswers(preview.pane)).toEqual(ANSWERS);
});

test("a list that is pasted over a longer one is offered Replace", async () => {
  const preview = await open({ sheets: { Questions: OLD } });
  await preview.pane.getByText("You have 3 questions").waitFor();
  await preview.host((host) =>
    host.user.paste("Questions", "A2", [
      ["7 × 8", 56],
      ["6 × 7", 42],
    ]),
  );
  await press(preview, "Replace");
  await preview.pane.getByText("You have 2 questions").waitFor();
  expect(await preview.host((host) => host.values("Questions", "A2:C4"))).toEqual([
    ["7 × 8", "56", ""],
    ["6 × 7", "42", ""],
    ["", "", ""],
  ]);
});

test("a class list that is unclear asks, shows every name, and keeps nothing else", async () => {
  const preview = await open({ paneWidth: 300 });
  const { pane } = preview;
  await press(preview, "Class quiz");
  await press(preview, "Teams");
  await pane.getByLabel("Class list").fill(caseOf("class-lists/no-headings-with-class.txt"));
  await pane.getByText("Say which columns hold the names").waitFor();
  expect(await button(preview, "Deal").getAttribute("aria-disabled")).toBe("true");
  await sayColumns(pane, { A: "Whole name" });
  expect(await pane.locator(".class-names li").allInnerTexts()).toEqual([
    "Imara Voss",
    "Teo Brandywine",
    "Nell Okoro",
    "Rafi Quennell",
  ]);
  expect(await axeViolations(pane)).toEqual([]);
  await press(preview, "Deal");
  const stored = () => preview.host((host) => JSON.stringify(host.book));
  await expect.poll(stored).toContain("Nell Okoro");
  expect(await stored()).not.toMatch(/Oak|2015/);
});

test("on the play page, a file's questions are shown first, and rows with problems can be left out", async () => {
  const page = await newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(addressOf(LITTLE));
  await onPage.press(page, "Menu", "Questions");
  await page
    .locator("input[type=file]")
    .setInputFiles("test/cases/question-files/kahoot-one-several.xlsx");
  await page.getByText("names several options").waitFor();
  expect(await rightAnswers(page)).toEqual(ANSWERS);
  expect(await axeViolations(page.mainFrame())).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByLabel("Leave out the rows").check();
  await onPage.press(page, "Use these questions", "Back", "Share");
  await page.getByText(/6 × 5 squares.*4 questions/).waitFor();
});
