import { expect, test } from "vitest";
import { BOARDS } from "../../src/core/table/boards";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { newBook } from "../../src/files/xlsx/blank";
import { button, logOf, press, startAlone, usePlayPages } from "./page-player";

const { newPage, addressOf } = usePlayPages();
const LITTLE = BOARDS.little.setup;
const OWN = {
  ...LITTLE,
  board: { columns: 7, rows: 4, jumps: new Map([[2, 20]]) },
  rules: { ...LITTLE.rules, ask: "every" },
};
const HALF = { text: "Half of 1?", answer: "1/2", wrong: [], square: null, topic: "" };

const caption = (page) => page.locator(".live-board figcaption").innerText();
const openFile = (page, name, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

test("a verdict outlasts a second Enter and a reload, and almost gets another try", async () => {
  const page = await newPage();
  await page.goto(addressOf(OWN, [HALF]));
  await startAlone(page);
  await press(page, "Roll");
  for (const [typed, shown] of [
    ["0.5", "Try it as one fraction"],
    ["1/3", "Answer: 1/2"],
  ]) {
    await page.getByLabel("Your answer").fill(typed);
    await page.keyboard.press("Enter");
    await page.locator(".question").getByText(shown).waitFor();
    await page.keyboard.press("Enter");
    await page.reload();
    await press(page, "Resume");
    await page.locator(".question").getByText(shown).waitFor();
  }
  await page.keyboard.press("Enter");
  expect(await page.getByLabel("Your answer").count()).toBe(0);
  await press(page, "Carry on");
  await expect
    .poll(async () => (await logOf(page)).slice(2))
    .toEqual([
      "Player 1 answers “0.5”. Almost! Try it as one fraction.",
      "Player 1 answers “1/3”.",
      "Not this time. The answer is “1/2”. Player 1 stays at the start.",
    ]);
});

test("a link keeps its changes when it is opened again, and no board or question is lost", async () => {
  const first = await newPage();
  const link = addressOf(OWN, [HALF]);
  await first.goto(link);
  await button(first, "Start game").waitFor();
  expect(await button(first, "Quick game").count()).toBe(0);
  await press(first, "Board and rules", /^Classic/);
  await expect.poll(() => caption(first)).toMatch(/^10 × 10.*1 question$/);

  const page = await first.context().newPage();
  await page.goto(link);
  await page.getByText("has the changes that were made to it here").waitFor();
  await press(page, "Board and rules");
  expect(await caption(page)).toMatch(/^10 × 10.*1 question$/);
  await press(page, /^Your board 1/);
  await expect.poll(() => caption(page)).toMatch(/^7 × 4.*1 question$/);

  await openFile(page, "board.csv", "From,To,,Size,9x8\n4,14");
  await expect.poll(() => caption(page)).toMatch(/^9 × 8.*1 question$/);
  await button(page, /^Your board 1 7 × 4/).waitFor();
  await openFile(page, "words.txt", "hot\tcold\nup\tdown");
  await press(page, "Replace");
  await page.getByText("2 questions", { exact: true }).waitFor();
  await press(page, "Back", /^Your board 2.*Half of 1/);
  await expect.poll(() => caption(page)).toMatch(/^9 × 8.*1 question$/);
});

test("a workbook's board is found under any name, and its questions are asked and shared", async () => {
  const page = await newPage();
  await page.goto(addressOf());
  await press(page, "Board and rules");
  const Questions = [
    ["Question", "Answer"],
    ["1 + 1", 2],
    ["2 + 2", 4],
  ];
  await openFile(
    page,
    "lesson.xlsx",
    writeXlsx(
      newBook({
        Ours: [
          ["From", "To"],
          [4, 14],
        ],
        Questions,
      }),
    ),
  );
  await press(page, "Use these questions");
  await page.getByText("The board is the one on the sheet “Ours”").waitFor();
  expect(await caption(page)).toBe("10 × 10 squares, 1 ladder, 0 snakes, 2 questions");
  await press(page, "New game", "Menu", "Questions");
  await page.getByLabel("Ask on").selectOption("Never");
  await press(page, "Back", "New game", "Ask them", "Menu", "Share");
  await page.getByText(/1 ladder.*2 questions/).waitFor();
});

test("nearly full storage says that a board is not kept, and a reload still finds it", async () => {
  const page = await newPage();
  await page.goto(addressOf(OWN, [HALF]));
  await press(page, "Board and rules");
  await page.evaluate(() => {
    for (let size = 2 ** 22, at = 0; size >= 1; at++) {
      try {
        localStorage.setItem(`${at}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await press(page, /^Classic/);
  await page.getByText("this board lasts only while its tab is open").waitFor();
  await page.reload();
  await press(page, "Board and rules");
  expect(await caption(page)).toMatch(/^10 × 10/);
  const other = await page.context().newPage();
  await other.goto(addressOf());
  await press(other, "Board and rules");
  expect(await caption(other)).toMatch(/^7 × 4/);
});

test("a screen that cannot be fetched has a way back, and Try again takes an update", async () => {
  const page = await newPage();
  await page.goto(addressOf());
  await startAlone(page);
  await press(page, "Roll", "Menu");
  // Answered, and not refused, since the browser would log that as an error.
  const nothing = (route) => route.fulfill({ body: "" });
  await page.route(/\/(play|assets)\//, nothing);
  await press(page, "Tutorial", "Try again");
  await page.getByText("could not be loaded").waitFor();
  await press(page, "Back", "Tutorial");

  // The site is there again, but has only the scripts that a fresh page asks for.
  await page.unrouteAll();
  await page.route(/\/play\//, nothing);
  await page.route(/play\.html/, async (route) => {
    await page.unroute(/\/play\//);
    await route.continue();
  });
  await Promise.all([page.waitForEvent("load"), press(page, "Try again")]);
  await press(page, "Tutorial");
  await page.getByText("How to play").waitFor();
  await press(page, "Back", "Resume");
  await expect.poll(() => logOf(page)).toHaveLength(1);
});
