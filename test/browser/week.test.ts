// A teacher's week: the whole class on Monday, pairs on Tuesday, and the misses on Wednesday.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { writeTable } from "../../src/core/table/write";
import { axeViolations } from "../support/browser";
import { removePlayer, setUp } from "../support/first-screen";
import { button, press, usePlayPages } from "./page-player";
import { usePreviews } from "./player";

const open = usePreviews();
const { newPage, addressOf } = usePlayPages();

const ANSWERS = { "1/2 + 1/4": "3/4", "3^2": "9", "<b>7 × 8": "56" };
const CLASS = "Ann\nBo\nCy\nDi\nEd\nFay\nGus\nHal";

const asked = (frame) => frame.locator(".question h3").textContent();
const scores = async (frame, by) => {
  const rows = frame.locator("details", { hasText: `By ${by}` }).locator("tbody tr");
  await rows.first().waitFor({ state: "attached" });
  return rows.evaluateAll((all) =>
    all.map((row) => [...row.children].map((cell) => cell.textContent).join(" ")),
  );
};

/** Gives the question, which the teams of those keys get right. */
async function round(frame, keys) {
  await button(frame, "Show answer").waitFor();
  const text = await asked(frame);
  await press(frame, "Show answer");
  await frame.getByText("Who was right?").waitFor();
  for (const key of [...keys(text), "r"]) await frame.locator(".question h3").press(key);
  await frame.getByText("Who was right?").waitFor({ state: "detached" });
  return text;
}

async function monday(frame) {
  await press(frame, "Next");
  await frame.getByLabel("Class list").fill(CLASS);
  await press(frame, "Deal");
  await frame.getByText("those who are right roll").waitFor();
  await press(frame, "Next");
  await frame.getByLabel("End when the questions run out").check();
  await press(frame, "Start game", "More");
  await frame.getByLabel("Speed").selectOption("Instant");
  await press(frame, "More");
  for (let count = 0; count < 3; count++)
    await round(frame, (text) => (text === "3^2" ? "134" : "1234"));
  expect(await scores(frame, "team")).toEqual([
    "Frogs 3 0",
    "Hearts 3 0",
    "Rockets 2 1",
    "Stars 3 0",
  ]);
  await press(frame, "Menu", "Share");
  await frame.getByLabel("For pupils to hand in").check();
  const link = frame.getByLabel("Link", { exact: true });
  await expect.poll(() => link.inputValue()).toContain("#v3.");
  return link.inputValue();
}

async function tuesday(link) {
  const page = await newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(link);
  await press(page, "Menu");
  expect(await page.locator("main").innerText()).not.toMatch(
    /Questions|Board and rules|Classroom|Share/,
  );
  await press(page, "New game");
  await removePlayer(page, 2);
  expect(await page.locator("main").innerText()).not.toMatch(/Make a board|Class quiz/);
  await setUp(page, { Speed: "Instant" });
  await press(page, "Start game");
  for (let count = 0; count < 3; count++) {
    await page.locator(".roll:not([aria-disabled])").press("Space");
    const text = await asked(page);
    await page.getByLabel("Your answer").fill(text.includes("×") ? "=54" : ANSWERS[text]);
    await page.getByLabel("Your answer").press("Enter");
    if (!text.includes("×")) continue;
    await page.getByText("Answer: 56").waitFor();
    expect(await page.locator(".question").innerText()).not.toContain("Count it as right");
    expect(await button(page, "Undo").isDisabled()).toBe(true);
    await press(page, "Carry on");
  }
  await page.locator(".roll:not([aria-disabled])").waitFor();
  await press(page, "More");
  await page.getByText("Teacher’s controls").click();
  await press(page, "Finish now");
  await page.getByRole("dialog").getByRole("button", { name: "Finish now" }).click();
  await page.getByLabel("Who was Player 1?").fill("ann");
  expect(await axeViolations(page.mainFrame())).toEqual([]);
  return page.getByLabel("Your code").inputValue();
}

async function wednesday(frame, code) {
  await press(frame, "Resume", "Menu", "Questions", "Paste pupils’ codes");
  await frame.getByLabel("Pupils’ codes").fill([code, code.slice(0, -3), code].join("\n"));
  await press(frame, "Add them to the results");
  await frame.getByText(/Codes added: 1\..*Line 2.*cut.*Line 3.*counted already/).waitFor();
  await press(frame, "All 2 together");
  expect((await scores(frame, "pupil"))[0]).toMatch(/^Ann (5 1|4 2)$/);
  await frame.getByText("Missed by ann: “=54”").waitFor();
}

async function playTheMisses(frame) {
  await press(frame, "Play the missed ones");
  const texts = [await round(frame, () => "1234"), await round(frame, () => "1234")];
  expect(texts.sort()).toEqual(["3^2", "<b>7 × 8"]);
  await frame.locator(".finish").waitFor();
  await press(frame, "Menu", "Questions", "Delete all these records", "Delete");
  await frame.getByText("Past quizzes").waitFor({ state: "detached" });
}

test("in Excel", async () => {
  const Questions = [["Question", "Answer"], ...Object.entries(ANSWERS)];
  const preview = await open({ sheets: { Questions }, paneWidth: 300 });
  await press(preview.pane, "Menu", "Questions");
  const code = await tuesday(await monday(preview.pane));
  expect((await preview.host((host) => host.values("UpDown")[0])).join()).toMatch(
    /Overshoot,win.*Ask on,round/,
  );
  await preview.reload();
  await wednesday(preview.pane, code);
  expect(await axeViolations(preview.pane)).toEqual([]);
  await press(preview.pane, "How the questions went");
  await preview.pane.getByText("is ready").waitFor();
  const rows = await preview.host((host) =>
    host.values(host.activeSheet.name).map((row) => row.slice(0, 3).join()),
  );
  expect(rows).toEqual(expect.arrayContaining(["By team,Right,Wrong", "Rockets,2,1"]));
  await playTheMisses(preview.pane);
});

test("on the page", async () => {
  const page = await newPage();
  await page.goto(addressOf());
  await press(page, "Menu", "Questions", "Write questions");
  for (const [text, answer] of [["Oops", "no"], ...Object.entries(ANSWERS)]) {
    await page.getByRole("textbox", { name: "Question", exact: true }).fill(text.replace("8", "9"));
    await page.getByLabel("Answer", { exact: true }).fill(answer);
    await press(page, "Add the question");
  }
  await press(
    page,
    "Delete question 2",
    "Undo",
    "Move question 1 down",
    "Delete question 2",
    "Edit question 3",
  );
  await page.locator("li").getByRole("textbox", { name: "Question", exact: true }).fill("<b>7 × 8");
  await press(page, "Keep the change");
  await expect.poll(() => page.locator("dt").allTextContents()).toEqual(Object.keys(ANSWERS));
  expect(await axeViolations(page.mainFrame())).toEqual([]);
  await press(page, "Done");
  await page.getByText("Your sets of questions").click();
  await page.getByLabel("A name for these questions").fill("Week 1");
  await press(page, "Keep them as a set");

  const code = await tuesday(await monday(page));
  await page.reload();
  await wednesday(page, code);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save the answers as .csv"),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`,ann,,<b>7 × 8,56,"'=54",Wrong`);
  await playTheMisses(page);

  await page.goto(addressOf(BOARDS.little.setup));
  await press(page, "Menu", "Questions", /^Week 1/);
  await expect.poll(() => page.locator("dt").allTextContents()).toEqual(Object.keys(ANSWERS));
});

test("a round is run from the big screen, with TeX, a countdown, Pause, Skip and Finish now", async () => {
  const { setup } = BOARDS.classic;
  const UpDown = gridOf(writeTable({ ...setup, rules: { ...setup.rules, ask: "round" } })).rows;
  const Questions = [
    ["Question", "Answer"],
    ...[2, 3, 5].map((n) => [`\\(\\sqrt{${n * n}}\\)`, n]),
  ];
  const preview = await open({ sheets: { UpDown, Questions } });
  const { pane, page } = preview;
  await setUp(pane, { Speed: "Instant" });
  await press(pane, "Class quiz", "Time");
  await pane.getByLabel("Countdown").selectOption("120 seconds");
  await press(pane, "Start game");
  await expect
    .poll(() => page.locator('[data-shape="UpDown question"]').textContent())
    .toMatch(/^√\d+$/);
  await press(pane, "Big screen");
  const screen = await (await page.waitForSelector("#dialog")).contentFrame();
  await screen.locator(".question math .root").waitFor();
  await screen.getByRole("timer").waitFor();
  await press(screen, "Pause", "Carry on");
  const first = await asked(screen);
  await press(screen, "Skip this turn");
  await expect.poll(() => asked(screen)).not.toBe(first);
  expect(await axeViolations(screen)).toEqual([]);
  await press(screen, "Show answer", "Player 1", "Roll");
  await pane.getByRole("log").getByText("Player 1 rolls").waitFor();
  await press(screen, "Finish now", "Finish now");
  await button(screen, "Rematch").waitFor();
});
