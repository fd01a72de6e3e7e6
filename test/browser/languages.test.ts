import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Frame, Locator } from "playwright-core";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { RULE_SETS } from "../../src/core/game/rules";
import { BOARDS } from "../../src/core/table/boards";
import { gridOf } from "../../src/core/table/grid";
import { writeTable } from "../../src/core/table/write";
import { shownName } from "../../src/core/game/players";
import { LANGUAGE_TAGS, LANGUAGES } from "../../src/core/text/languages";
import { changeLanguage, say } from "../../src/core/text/say";
import { axeViolations, DIST, type Preview } from "../support/browser";
import { changePlayer, openPlayer, removePlayer, setUp } from "../support/first-screen";
import { cutOffWords, latinWords } from "./fitting";
import { usePlayPages } from "./page-player";
import { button, choose, logLines, press, takeTurn, untilReady, usePreviews } from "./player";

afterEach(() => changeLanguage("en"));

const LITTLE = BOARDS.little.setup;
const NAMES = /^(UpDown|Excel|Space|Enter|Esc|Delete|Results|Sam|Ali|Mia|Leo|Questions|xlsx|csv)$/;

/** Axe finds nothing, nothing is cut off, and no English goes unmarked amid another script. */
async function inspect(frame: Frame): Promise<void> {
  await frame.getByText(say("loading")).first().waitFor({ state: "detached" });
  expect.soft(await cutOffWords(frame)).toEqual([]);
  expect.soft((await latinWords(frame)).filter((word) => !NAMES.test(word))).toEqual([]);
  expect.soft(await axeViolations(frame)).toEqual([]);
}

async function inspectSheet({ page }: Preview): Promise<void> {
  const ours = '[data-shape^="UpDown"], [data-cell]';
  expect.soft(await cutOffWords(page.mainFrame(), ours)).toEqual([]);
}

/** How far from the left each of these is drawn. */
function placesOf(locator: Locator, parts: string[]): Promise<number[]> {
  return locator.evaluate((element, wanted) => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode()!;
    return wanted.map((part) => {
      const [range, at] = [new Range(), text.textContent!.indexOf(part)];
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    });
  }, parts);
}

describe("in Excel", () => {
  const open = usePreviews();
  const onSheet = ({ page }: Preview, name: string) =>
    page.locator(`[data-shape="UpDown ${name}"]`);
  const rollCells = ({ page }: Preview) => page.locator("[data-cell]", { hasText: "►" });

  test.each(LANGUAGE_TAGS)("a whole game in %s, at 300 px", async (tag) => {
    await changeLanguage(tag);
    const preview = await open({ setup: LITTLE, language: tag, paneWidth: 300 });
    const { pane } = preview;
    const visit = async (...names: string[]) => {
      for (const name of names) await press(preview, name);
      await inspect(pane);
    };
    await visit(say("settings"));
    await pane.getByText(say("sameDice")).click();
    await pane.getByLabel(say("seed"), { exact: true }).fill("٧");
    await pane.getByLabel(say("speed")).selectOption("instant");
    await pane.getByText(say("forYoungPlayers")).click();
    await visit();
    await visit(say("done"));
    await openPlayer(pane, 2);
    await visit();
    await press(preview, say("done"));
    const { locale, direction } = LANGUAGES[tag];
    const root = await pane.evaluate(() => [document.documentElement.lang, document.dir]);
    expect(root).toEqual([locale, direction]);

    await press(preview, say("startGame"));
    await untilReady(preview);
    const roll = () => press(preview, say("roll"));
    await takeTurn(preview, roll);
    await visit(say("undo"));
    await visit(say("more"));
    await press(preview, say("redo"));
    await untilReady(preview);
    await pane.getByText(say("teachersControls")).click();
    await visit();
    await inspectSheet(preview);
    await visit(say("menu"));
    await visit(say("save"));
    await visit(say("saveGame"));
    await visit(say("backToGame"), say("menu"), say("load"));
    await visit(say("back"), say("tutorial"));
    while (await button(preview, say("next")).isVisible()) await visit(say("next"));
    await visit(say("back"), say("resume"));

    while (!(await takeTurn(preview, roll)));
    await onSheet(preview, "banner").waitFor();
    await visit();
    await inspectSheet(preview);
    const wins = ["Player 1", "BOT"].map((name) =>
      say("placed", { name: shownName(name), who: "player", place: 1 }),
    );
    expect(wins).toContain(await pane.locator(".finish h2").innerText());
    await visit(say("menu"), say("exit"));

    await visit(say("backToMenu"), say("newGame"));
    await visit(say("classQuiz"));
    await visit(say("addQuestionCount", { count: 36 }));
    await press(preview, say("teams"));
    await pane.getByLabel(say("classList")).fill("Sam\nAli\nMia\nLeo\nSam");
    await visit();
    await visit(say("deal"), "Ali");
    await visit(say("next"));
    await pane.getByText(say("pace"), { exact: true }).click();
    await visit();
    await visit(say("back"), say("back"), say("back"));
  });

  test("the language changes everywhere in mid-game, and stays with the device", async () => {
    const setup = {
      ...LITTLE,
      rules: { ...LITTLE.rules, dice: 2 as const, overshoot: "win" as const },
    };
    const preview = await open({ setup, paneWidth: 300 });
    await changePlayer(preview.pane, 1, { name: "Sam" });
    await removePlayer(preview.pane, 2);
    await setUp(preview.pane, { Speed: "instant" });
    await press(preview, "Start game");
    await untilReady(preview);
    await choose(preview, "Dice", "real");
    await takeTurn(preview, () => preview.page.keyboard.type("25"));
    await choose(preview, "Dice", "button");
    const table = () => preview.host((host) => JSON.stringify(host.book.sheets[0]!.cells));
    const before = await table();

    await press(preview, "Menu");
    await preview.pane.getByLabel("Language").selectOption({ label: "العربية" });
    await changeLanguage("ar");
    await press(preview, say("resume"));
    const [line] = await logLines(preview);
    expect(line).toContain(say("walked", { name: "Sam", dice: "2 + 5 = 7", square: 7 }));
    await expect.poll(() => rollCells(preview).allInnerTexts()).toEqual(["► ارمِ"]);
    await expect.poll(() => onSheet(preview, "story").innerText()).toBe(line);
    await press(preview, say("bigScreen"));
    const screen = preview.page.frameLocator("#dialog");
    await screen.getByRole("button", { name: say("roll"), exact: true }).waitFor();
    await inspect(preview.page.frame("dialog")!);

    // From the left: the sum in its own order, then the name, then the sentence's first word.
    const story = screen.locator('[data-shape="UpDown story"]');
    for (const told of [preview.pane.locator(".log p"), onSheet(preview, "story"), story]) {
      const places = await placesOf(told, ["2", "+", "5", "=", "7", "S", "m", "ر"]);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    }
    await screen.getByRole("button", { name: say("closeBigScreen") }).click();
    await takeTurn(preview, () => rollCells(preview).click());
    expect(await table()).toBe(before);

    await preview.reload();
    await button(preview, say("resume")).waitFor();
    // Another device, with the same workbook.
    await preview.pane.evaluate(() => localStorage.removeItem("UpDown.language"));
    await preview.reload();
    await press(preview, "Resume");
    await expect.poll(() => rollCells(preview).allInnerTexts()).toEqual(["► Roll"]);
    expect((await logLines(preview))[0]).toContain("Sam rolls 2 + 5 = 7 and moves to 7.");
  });

  test("a Hindi keyboard throws, picks, answers and undoes", async () => {
    await changeLanguage("hi");
    const rules = { ...RULE_SETS.choice, ask: "every" as const };
    const UpDown = gridOf(writeTable({ ...LITTLE, rules })).rows as never;
    const sheets = { UpDown, Questions: [["3 + 4 = ?", "7"]] };
    const preview = await open({ sheets, language: "hi-IN", paneWidth: 300 });
    const { pane } = preview;
    const type = (key: string, code: string) =>
      pane.locator("main").dispatchEvent("keydown", { key, code, bubbles: true });
    await setUp(pane, { [say("dice")]: "real" });
    await press(preview, say("classQuiz"));
    await press(preview, say("time"));
    await pane.getByLabel(say("minutes")).fill("१५");
    await button(preview, say("fitTo", { minutes: 15 })).waitFor();
    await pane.getByText(say("pace"), { exact: true }).click();
    await inspect(pane);
    await press(preview, say("startGame"));
    await untilReady(preview);
    await type("२", "Digit2");
    await type("५", "Digit5");
    await pane.getByText(say("pickADie")).waitFor();
    await inspect(pane);
    await type("५", "Digit5");
    await button(preview, new RegExp(say("showAnswer"))).waitFor();
    await inspect(pane);
    await type("ी", "KeyR");
    await pane.getByRole("log").getByText(say("answeredRight")).waitFor();
    await untilReady(preview);
    await type("ह", "KeyU");
    await press(preview, say("more"));
    await button(preview, say("redo")).waitFor();
  });

  test("a board and its questions are chosen in Arabic, and what is English says so", async () => {
    await changeLanguage("ar");
    const preview = await open({ setup: LITTLE, language: "ar", paneWidth: 300 });
    const visit = async (...names: (string | RegExp)[]) => {
      for (const name of names) await press(preview, name);
      await inspect(preview.pane);
    };
    await press(preview, say("boardAndRules"));
    await preview.pane.getByLabel(say("ruleSet")).selectOption("choice");
    await press(preview, new RegExp(say("boardTitle", { board: "viper-buzz" })));
    await preview.pane.getByText(say("yourBoards")).waitFor();
    await visit();
    await visit(say("back"), say("menu"), say("questions"), say("addQuestionCount", { count: 36 }));
    await preview.pane
      .getByText(say("questionsAdded", { count: 36, keptIn: "workbook" }))
      .waitFor();
    await visit();
    await visit(say("back"), say("share"));
    await visit(say("back"), say("classroom"), /^Prepare for pupils/);
    await press(preview, "Clear and prepare");
    await preview.pane.locator(".notices [lang=en]").waitFor();
    await visit();
  });

  test("English stands in for a language that cannot be fetched", async () => {
    const preview = await open({
      language: "fr",
      prepare: (page) => page.route(/pane\/(fr|es)\./, (route) => route.abort()),
    });
    await button(preview, "Start game").waitFor();
    const list = preview.pane.getByLabel("Language");
    await list.selectOption("es");
    await preview.pane.getByText("could not be loaded").waitFor();
    expect(await list.inputValue()).toBe("en");
    expect(preview.errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
  });
});

describe("the play page", () => {
  const { newPage, addressOf } = usePlayPages();

  test.each(LANGUAGE_TAGS)("changes and shares a board in %s, at 300 px", async (tag) => {
    await changeLanguage(tag);
    const page = await newPage({ locale: tag, viewport: { width: 300, height: 640 } });
    await page.goto(addressOf(LITTLE));
    const visit = async (...names: string[]) => {
      for (const name of names) await page.getByRole("button", { name, exact: true }).click();
      await inspect(page.mainFrame());
    };
    await visit(say("menu"), say("questions"));
    await visit(say("addQuestionCount", { count: 36 }));
    await page.getByLabel(say("askOn")).selectOption("squares");
    await page.getByLabel(say("practise")).selectOption("bonds");
    await page.getByLabel(say("squares"), { exact: true }).fill("500");
    await page.keyboard.press("Enter");
    await page.locator(".error[lang=en]").waitFor();
    await visit();
    await page.getByLabel(say("askOn")).selectOption("every");
    await visit(say("back"), say("share"));
    await visit(say("back"), say("boardAndRules"), say("makeRandomBoard"));
    await page.getByText(say("everySetting")).click();
    await page.getByLabel("Size").fill("5x4");
    await page.keyboard.press("Enter");
    await page.locator(".notices [lang=en]").waitFor();
    await visit();
    const file = { name: "1.csv", mimeType: "text/csv", buffer: Buffer.from("From,To\n4,500") };
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByText(say("fileRefused", { name: "1.csv", count: 1 })).waitFor();
    await visit();
  });

  test("follows the browser, and has every language inside its one file", async () => {
    await changeLanguage("ar");
    const page = await newPage({ locale: "ar-EG", viewport: { width: 300, height: 640 } });
    await page.goto(addressOf(LITTLE).slice(0, -9));
    await page.getByText(say("linkCut")).waitFor();
    expect(await page.title()).toBe(say("pageTitle"));
    await inspect(page.mainFrame());

    const folder = mkdtempSync(path.join(tmpdir(), "updown-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const alone = path.join(folder, "game.html");
    writeFileSync(alone, readFileSync(path.join(DIST, "game.html")));
    await page.goto(pathToFileURL(alone).href);
    await page.getByRole("button", { name: say("startGame") }).click();
    await page.getByRole("button", { name: say("roll"), exact: true }).waitFor();
    await inspect(page.mainFrame());
    await page.getByRole("button", { name: say("menu") }).click();
    for (const tag of LANGUAGE_TAGS) {
      await page.getByLabel(say("language")).selectOption(tag);
      await changeLanguage(tag);
      await page.getByRole("button", { name: say("newGame") }).waitFor();
      await inspect(page.mainFrame());
    }
  });
});
