import fs from "node:fs";
import { join } from "node:path";
import ExcelJS from "exceljs";
import { OfficeAddinManifest } from "office-addin-manifest";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { readXlsxGrid } from "../../src/files/sheet-grid";
import { BOARDS } from "../../src/core/table/boards";
import { filledCells } from "../../src/core/table/grid";
import { readTable } from "../../src/core/table/read";
import { axeViolations } from "../support/browser";
import { launchBrowser } from "../support/chromium";
import { buildSite, serveSite } from "./hosted";

const ADDRESS = "https://school.example/r&d/$&/";

let site: Awaited<ReturnType<typeof buildSite>>;
const read = (name: string) => fs.readFileSync(join(site.folder, name));

beforeAll(async () => {
  site = await buildSite(ADDRESS);
});
afterAll(() => site.remove());

it("has a manifest whose every address is a file of the site", async () => {
  const manifest = await OfficeAddinManifest.readManifestFile(join(site.folder, "manifest.xml"));
  expect(manifest.defaultSettings?.sourceLocation).toBe(`${ADDRESS}taskpane.html`);

  const addresses = [...String(read("manifest.xml")).matchAll(/DefaultValue="(https?:.*?)"/g)];
  expect(addresses.length).toBeGreaterThan(5);
  for (const [, address] of addresses) {
    const file = address!.replaceAll("&#38;", "&").replace(ADDRESS, "") || "index.html";
    expect(fs.existsSync(join(site.folder, file)), address).toBe(true);
  }
});

it("holds the pane as built, and neither the preview nor office.js", () => {
  expect(read("taskpane.html")).toEqual(fs.readFileSync("dist/taskpane.html"));
  const files = fs.readdirSync(site.folder, { recursive: true, encoding: "utf8" });
  expect(files.filter((file) => /preview|office|cli\.js/i.test(file))).toEqual([]);
  const scripts = files.filter((file) => file.endsWith(".js"));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((file) => /connectPane|OSF\./.test(String(read(file))))).toEqual([]);
});

it("leads to a play page that has no Excel in it, and can save itself as one file", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const { strays } = await serveSite(page, ADDRESS, site.folder);
  await page.goto(ADDRESS);
  await page.getByRole("link", { name: "Play in the browser" }).click();
  for (const name of ["Menu", "Share"]) await page.getByRole("button", { name }).click();
  expect(await page.getByLabel("Link", { exact: true }).inputValue()).toContain(
    `${ADDRESS}play.html#v`,
  );
  expect(await page.locator(".warning").count()).toBe(0);
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as one file" }).click();
  const file = fs.readFileSync(await (await saving).path(), "utf8");

  // The file has every chunk of the page.
  expect(file.match(/onecdn|appsforoffice|Office\.onReady|getItemOrNullObject/g)).toBeNull();
  // It can fetch no worker, so it must carry each one that the page starts.
  const carried = file.match(/<script type="text\/plain" id="worker">/g);
  expect(carried).toHaveLength(1);
  expect(file.match(/new Worker\(new URL/g)).toHaveLength(carried!.length);
  expect(strays).toEqual([]);
});

it("has a front page with working links, which fits a phone and passes axe", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 320, height: 640 } });
  const { strays } = await serveSite(page, ADDRESS, site.folder);
  await page.goto(ADDRESS);

  const text = await page.locator("body").innerText();
  expect(text).toContain("has not been run in real Excel yet");
  expect(text).toContain(`${ADDRESS}manifest.xml`);
  expect(text).not.toMatch(/\{\{|npm|Node/);
  const email = await page.getByRole("link", { name: "email" }).getAttribute("href");
  expect(new URL(email!).searchParams.get("body")).toContain(`${ADDRESS}manifest.xml`);

  const downloads = await page.locator("a[download]").all();
  expect(downloads).toHaveLength(6);
  for (const queue of downloads)
    expect(read((await queue.getAttribute("href"))!)).not.toHaveLength(0);

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await axeViolations(page.mainFrame())).toEqual([]);
  }
  expect(strays).toEqual([]);
});

it.each([
  ["board-to-print", BOARDS.classic],
  ["quick-game-to-print", BOARDS.little],
  ["show-the-working", BOARDS.classic],
])("gives %s a table that the add-in can play", async (file, { setup }) => {
  const reading = readTable(readXlsxGrid(read(`workbooks/${file}.xlsx`), "UpDown"));
  expect(reading).toMatchObject({ setup, problems: [] });
});

it("sets each board to print on one page, with its counters", async () => {
  const book = await new ExcelJS.Workbook().xlsx.load(read("workbooks/board-to-print.xlsx"));
  const onePage = { paperSize: 9, fitToPage: true, fitToWidth: 1, fitToHeight: 1 };
  for (const ink of ["colour", "black and white"]) {
    const [board, counters] = ["board", "counters"].map((page) =>
      book.getWorksheet(`Print ${page}, ${ink}`)!,
    );
    expect([board.pageSetup, counters.pageSetup]).toMatchObject([onePage, onePage]);
    // The board and its five rules; four sets of counters and the spinner.
    expect([board.getImages().length, counters.getImages().length]).toEqual([6, 5]);
  }
});

it("has a working sheet that carries its values, for Protected View", () => {
  const grid = readXlsxGrid(read("workbooks/show-the-working.xlsx"), "UpDown working");
  const values = filledCells(grid).map(({ value }) => value);
  expect(values.filter((value) => typeof value === "object")).toEqual([]);
  expect(values[values.indexOf("Expected rolls") + 1]).toBeCloseTo(39.2251223, 7);
});
