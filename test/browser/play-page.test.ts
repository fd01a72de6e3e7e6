import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { LONGEST_LINK } from "../../src/core/storage/link";
import { BOARDS } from "../../src/core/table/boards";
import { axeViolations } from "../support/browser";
import { removePlayer, setUp } from "../support/first-screen";
import {
  button,
  logOf,
  playToTheEnd,
  press,
  roll,
  shape,
  startAlone,
  usePlayPages,
} from "./page-player";

const { newPage, addressOf } = usePlayPages();
const [CLASSIC, LITTLE] = [BOARDS.classic.setup, BOARDS.little.setup];

async function expectSound(page: Page) {
  expect(await axeViolations(page.mainFrame())).toEqual([]);
  expect(await page.locator("main").textContent()).not.toMatch(/sheet|workbook|Excel|\bpane\b/i);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize()!.width,
  );
}

/** The share of an element that no edge cuts off. */
const shareInView = (element: Locator) =>
  element.evaluate(
    (target) =>
      new Promise((tell) =>
        new IntersectionObserver(([seen]) => tell(seen.intersectionRatio)).observe(target),
      ),
  );

it.each([
  [360, 640, "light", 0.45],
  [1366, 768, "dark", 0.8],
  [1920, 1080, "light", 0.8],
] as const)("plays a whole game at %i × %i, in %s", async (width, height, colorScheme, share) => {
  const isPhone = width < 500;
  const page = await newPage({
    viewport: { width, height },
    colorScheme,
    isMobile: isPhone,
    hasTouch: isPhone,
  });
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(addressOf(CLASSIC));
  await button(page, "Start game").waitFor();
  await expectSound(page);
  await startAlone(page);
  await (isPhone ? button(page, "Roll").tap() : button(page, "Roll").click());
  await expect.poll(() => logOf(page)).toHaveLength(1);
  await roll(page);

  const board = (await shape(page, "board").boundingBox())!;
  expect(board.height / height).toBeGreaterThanOrEqual(share);
  for (const part of [
    shape(page, "board"),
    shape(page, "turn"),
    page.locator('[data-shape^="UpDown die"]'),
    button(page, "Roll"),
  ]) {
    expect(await shareInView(part)).toBeGreaterThan(0.99);
  }
  expect(await shape(page, "piece 1").getAttribute("alt")).toContain(
    `on ${await page.locator(".standings b").innerText()}.`,
  );
  await expectSound(page);

  await playToTheEnd(page);
  expect((await logOf(page)).at(-1)).toContain("Player 1 wins");
  await expectSound(page);
  const { origin } = new URL(page.url());
  expect(asked.filter((url) => !url.startsWith(origin) || /office|v1\./i.test(url))).toEqual([]);
});

it("plays teams, picks and questions on a phone, with every answer in view", async () => {
  const page = await newPage({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
  const rules = { ...LITTLE.rules, dice: 2, moveBy: "either", ask: "every" };
  const question = {
    text: "Which is the largest planet?",
    answer: "Jupiter",
    wrong: ["Mars", "Saturn", "Venus"],
    square: null,
    topic: "",
  };
  await page.goto(addressOf({ ...LITTLE, rules }, [question]));
  await setUp(page, { Speed: "Instant" });
  await press(page, "Class quiz");
  await button(page, "Fit it to 20 minutes").waitFor();
  await press(page, "Teams");
  await page.getByLabel("Class list").fill("Amira\nBen\nChloe\nDev");
  await page.getByLabel("Number of teams").selectOption("2");
  await press(page, "Deal");
  await expectSound(page);
  await press(page, "Next", "Start game");

  for (let turn = 0; !(await shape(page, "banner").isVisible()); turn++) {
    await press(page, "Roll");
    await page.locator(".picks, .question, .roll:not([aria-disabled])").waitFor();
    // A double needs no pick, and a throw past the end brings no question.
    if (await page.locator(".picks").isVisible())
      await page.locator(".picks button").first().click();
    await page.locator(".question, .roll:not([aria-disabled])").waitFor();
    if (!(await page.locator(".question").isVisible())) continue;
    if (turn === 0) {
      for (const part of [shape(page, "board"), ...(await page.locator(".choices button").all())]) {
        expect(await shareInView(part)).toBeGreaterThan(0.99);
      }
      await expectSound(page);
      await button(page, /Mars/).tap();
      await page.locator(".shown-answer").getByText("Jupiter").waitFor();
      await press(page, "Carry on");
    } else await button(page, /Jupiter/).click();
    await page.locator(".finish, .roll:not([aria-disabled])").waitFor();
    if (turn === 0)
      expect(await shareInView(page.getByRole("log").locator("p").last())).toBeGreaterThan(0.8);
  }
  expect(await shape(page, "banner").innerText()).toMatch(/Stars|Rockets/);
});

it.each([
  [500, 360, 640],
  [500, 1366, 768],
  [40, 640, 360],
])(
  "keeps a question of %i letters, its answer and then Roll in view at %i × %i",
  async (letters, width, height) => {
    const page = await newPage({ viewport: { width, height } });
    const text = "Which of these words is the odd one out, and why? ".repeat(10).slice(0, letters);
    const question = {
      text,
      answer: "Brick",
      wrong: ["Pear", "Plum", "Fig"],
      square: null,
      topic: "",
    };
    await page.goto(addressOf({ ...LITTLE, rules: { ...LITTLE.rules, ask: "every" } }, [question]));
    await startAlone(page);
    const expectInView = async (selector: string) => {
      await page.locator(selector).first().waitFor();
      for (const part of await page.locator(selector).all()) {
        expect(await shareInView(part), selector).toBeGreaterThan(0.95);
      }
    };
    await press(page, "Roll");
    await expectInView(".question h3, .choices button");
    await press(page, /Pear/);
    await expectInView(".shown-answer");
    await expectInView(".question > button");
    await press(page, "Carry on");
    await expectInView(".roll");
  },
);

it("changes the board without a sheet, refuses what would not play, and keeps it over a reload", async () => {
  const page = await newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(addressOf());
  await press(page, "Board and rules");
  await page.getByText("Every setting").click();
  await page.getByLabel("Size", { exact: true }).fill("5x5");
  await page.keyboard.press("Enter");
  await page.getByText("Not changed. This board’s jumps need more squares.").waitFor();
  await page.getByLabel("Land on a piece").check();
  await press(page, "Make a random board", /^Random board/, new RegExp(`^${BOARDS.little.title}`));
  await expectSound(page);

  await page.reload();
  await press(page, "Menu");
  await expectSound(page);
  for (const [screen, words] of [
    ["Tutorial", "Land on someone"],
    ["Share", "6 × 5"],
    ["Questions", "Ready-made"],
    ["Load", "no saved"],
  ]) {
    await press(page, screen);
    await page.getByText(words).waitFor();
    await expectSound(page);
    await press(page, "Back");
  }
});

it("loses no game to another link, another tab or a reload", async () => {
  const page = await newPage();
  await page.goto(addressOf(CLASSIC));
  await startAlone(page);
  for (let times = 0; times < 3; times++) await roll(page);
  const first = await logOf(page);

  await page.goto(addressOf(LITTLE));
  await startAlone(page);
  await roll(page);
  const second = await logOf(page);
  await press(page, "Menu", "Save", "Save game");
  await page.getByText("kept in this browser").waitFor();

  const other = await page.context().newPage();
  await other.goto(addressOf());
  await press(other, "Resume");
  await expect.poll(() => logOf(other)).toEqual(second);
  await press(other, "Menu", "Load");
  await button(other, /^A board of 100 squares.*1 saved game/).waitFor();
  await expectSound(other);
  await press(other, /^A board of 100 squares/, "Resume");
  await expect.poll(() => logOf(other)).toEqual(first);
  await roll(other);

  // Past each of this link's screens.
  await page.evaluate(() => history.go(-history.state.trail.length));
  await button(page, "Resume").waitFor();
  await page.reload();
  await press(page, "Resume");
  await expect.poll(() => logOf(page)).toEqual(await logOf(other));
});

it("plays on, and says that it saves nothing, where the browser refuses its storage", async () => {
  const page = await newPage();
  await page.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new Error("Denied") } })`,
  );
  await page.goto(addressOf(LITTLE));
  await startAlone(page);
  await page.getByText("the game is not being saved").waitFor();
  await playToTheEnd(page);
});

it("says what is wrong with a link, and plays no other board unasked", async () => {
  const page = await newPage();
  const good = addressOf(LITTLE);
  for (const [address, words] of [
    [good.slice(0, -40), "cut short"],
    [good.replace(/.{8}$/, "xx.aaaaaa"), "damaged"],
    [good.replace("#v1", "#v99"), "newer UpDown"],
    [`${addressOf()}#v1.9.${"x".repeat(LONGEST_LINK)}.aaaaaa`, "too large"],
  ]) {
    await page.goto(address);
    await page.getByRole("alert").getByText(words).waitFor();
    expect(await button(page, "Start game").count()).toBe(0);
  }
  await expectSound(page);
  await press(page, "Play without it", "Start game");
});

it("opens a dropped or chosen file, and names the cells of its problems", async () => {
  const page = await newPage();
  const drop = async (name: string, content: Buffer | string) => {
    const dataTransfer = await page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(content)]] as const,
    );
    await page.dispatchEvent("main", "drop", { dataTransfer });
    return page.getByRole("region", { name }).innerText();
  };
  await page.goto(addressOf(LITTLE));
  await button(page, "Start game").waitFor();

  expect(await drop("<b>bad.csv", "From,To\n4,14\n20,500")).toMatch(
    /<b>bad.csv has 1 thing to fix[^]*B3/,
  );
  expect(await axeViolations(page.mainFrame())).toEqual([]);
  expect(await drop("photo.png", "x")).toContain("not a .csv or .xlsx");
  expect(await drop("torn.xlsx", "PK\0")).toContain("damaged");
  expect(await drop("gaps.csv", "Question,Answer\n2 + 2?,4\n3 + 3?,")).toContain("B3");
  expect(await drop("huecos.csv", "Pregunta,Respuesta\n2+2,4\n3+3,")).toMatch(/1 thing[^]*B3/);
  await press(page, "Back", "Back");
  await page.getByText("6 × 5 squares").waitFor();

  expect(await drop("plain.xlsx", readFileSync("test/cases/tables/plain.xlsx"))).toContain(
    "is open",
  );
  await page.locator("figcaption", { hasText: "10 × 10 squares" }).waitFor();
  const buffer = Buffer.from("From;To;;Size;9x8\n4;14");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "own.csv", mimeType: "text/csv", buffer });
  await page.locator("figcaption", { hasText: "9 × 8 squares" }).waitFor();
  await drop("sums.csv", "Question,Answer\n2 + 2?,4\n3 + 3?,6");
  await press(page, "Use these questions");
  await page.getByLabel("Ask on").waitFor();
  await page.reload();
  await press(page, "Menu", "Share");
  await page.getByText(/9 × 8 squares.*2 questions/).waitFor();
});

it("rolls another game each time that it is opened, unless a seed is typed", async () => {
  const page = await newPage();
  const games = new Set<string>();
  for (let visit = 0; visit < 3; visit++) {
    await page.goto("about:blank");
    await page.goto(addressOf(CLASSIC));
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await removePlayer(page, 2);
    await setUp(page, { Speed: "Instant" });
    await press(page, "Start game");
    for (let times = 0; times < 5; times++) await roll(page);
    games.add(String(await logOf(page)));
  }
  expect(games.size).toBe(3);
});
