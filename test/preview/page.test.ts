import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { parseArea } from "../../src/files/xlsx/area";
import { newBook, newChart, newShape } from "../../src/files/xlsx/blank";
import { putCell } from "../../src/files/xlsx/cells";
import { axeViolations, openPreview } from "../support/browser";
import { launchBrowser } from "../support/chromium";
import { TINY_PNG } from "../support/office";

let browser, preview, page;

beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());
afterEach(async () => {
  await preview.close();
  expect(preview.errors).toEqual([]);
});

/** Opens a workbook with a sheet called Mine, and waits for the add-in to settle. */
async function open(arrange = () => undefined, options = {}) {
  const book = newBook({
    Mine: [["kept"]],
    UpDown: [
      ["From", "To"],
      [4, 14],
    ],
  });
  arrange(book.sheets[0]);
  preview = await openPreview({ browser, book, ...options });
  ({ page } = preview);
  await preview.pane.getByRole("button", { name: "Start game" }).waitFor();
}

const cell = (address) => page.locator(`[data-cell="${address}"]`);
const values = (address) => preview.host((host, at) => host.values("Mine", at), address);
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const paneBatch = () =>
  preview.pane.evaluate(() =>
    Excel.run(async ({ workbook }) => workbook.load("name")).then(
      () => "done",
      ({ code }) => code,
    ),
  );

test("it leaves about 950 × 560 px of sheet, shows no faults, and axe finds nothing", async () => {
  await open();
  const [corner, sheet] = [
    await cell("A1").boundingBox(),
    await page.locator(".sheet").boundingBox(),
  ];
  expect(Math.abs(sheet.x + sheet.width - corner.x - 950)).toBeLessThan(25);
  expect(Math.abs(sheet.y + sheet.height - corner.y - 560)).toBeLessThan(15);
  expect(await page.getByText("Land 15 s late").count()).toBe(0);
  await page.getByLabel("Show faults").check();
  expect(await axeViolations(page.mainFrame())).toEqual([]);
});

test("cells take typing, keys, pasting and Ctrl+Z, and outlive a reload", async () => {
  await open();
  await cell("B2").click();
  await page.keyboard.type("12\n<b>x</b>\ndropped");
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1\t2\r\n");
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  for (const key of ["ArrowUp", "ArrowUp", "Delete", "Control+z"]) await page.keyboard.press(key);
  await preview.reload();
  expect(await values("B2:C4")).toEqual([
    [12, ""],
    ["<b>x</b>", ""],
    [1, 2],
  ]);
  expect(await cell("B3").textContent()).toBe("<b>x</b>");
});

test("batches fail while a cell is being edited, even after a click on the pane", async () => {
  await open();
  await cell("A1").dblclick();
  await page.locator("#pane").click({ position: { x: 2, y: 2 } });
  expect(await paneBatch()).toBe("InvalidOperationInCellEditMode");
  await page.getByLabel("Cell A1").press("Enter");
  expect(await paneBatch()).toBe("done");
});

test("a click is missed if the pointer moves, and Space then edits the cell", async () => {
  await open();
  await preview.pane.evaluate(() =>
    Excel.run(async ({ workbook: { worksheets } }) => {
      window.heard = [];
      for (const name of ["onSelectionChanged", "onSingleClicked"]) {
        worksheets[name].add(async ({ address }) => window.heard.push(`${name} ${address}`));
      }
    }),
  );
  await cell("A2").click();
  await page.keyboard.press("ArrowRight");
  const { x, y } = await cell("A1").boundingBox();
  await page.mouse.move(x + 9, y + 9);
  await page.mouse.down();
  await page.mouse.move(x + 10, y + 9);
  await page.mouse.up();
  await page.keyboard.press("Space");
  expect(await paneBatch()).toBe("InvalidOperationInCellEditMode");
  expect(await preview.pane.evaluate(() => window.heard)).toEqual([
    "onSelectionChanged A2",
    "onSingleClicked A2",
    "onSelectionChanged B2",
    "onSelectionChanged A1",
  ]);
  await page.keyboard.press("Escape");
  expect(await values("A1")).toEqual([["kept"]]);
  await page.keyboard.type(" \n");
  expect(await values("A1")).toEqual([[" "]]);
});

test("a hidden sheet can be brought back", async () => {
  await open();
  await press("Hide sheet");
  expect(await page.getByRole("tab").allTextContents()).toEqual(["UpDown"]);
  await page.getByLabel("Unhide a sheet").selectOption("Mine");
  expect(await cell("A1").textContent()).toBe("kept");
});

test("custom XML outlives a reload, and workbooks that version 1.0 kept open without any", async () => {
  await open();
  await preview.pane.evaluate(() =>
    Excel.run(async ({ workbook }) => void workbook.customXmlParts.add("<kept/>")),
  );
  await preview.reload();
  expect(await preview.host((host) => host.customXml)).toMatchObject([{ xml: "<kept/>" }]);

  await preview.pane.getByRole("button", { name: "Start game" }).waitFor();
  await page.evaluate(
    (book) =>
      new Promise((done) => {
        indexedDB.open("updown-preview-1").onsuccess = ({ target }) => {
          const store = target.result
            .transaction("workbooks", "readwrite")
            .objectStore("workbooks");
          delete book.customXml;
          store.delete("customXml");
          store.put(book, "outline");
          store.put([{ book: { ...book, name: "Older.xlsx" }, time: 0 }], "earlier");
          store.transaction.oncomplete = () => done();
        };
      }),
    newBook({ Old: [] }),
  );
  await preview.reload();
  expect(await preview.host((host) => [host.sheetNames[0], host.customXml])).toEqual(["Old", []]);
  await page.getByLabel("Earlier workbooks").selectOption({ index: 1 });
  await page.locator(".file-name").getByText("Older.xlsx").waitFor();
  expect(await preview.host((host) => [host.sheetNames[0], host.customXml])).toEqual(["Old", []]);
});

test("data validation refuses what is typed", async () => {
  const rule = { wholeNumber: { operator: "Between", formula1: 1, formula2: 2 } };
  await open((sheet) => (sheet.validations = [{ area: parseArea("B1:B2"), rule }]));
  await cell("B1").click();
  await page.keyboard.type("2\n3\n");
  expect(await page.getByRole("status").textContent()).toMatch(/not allowed/);
  expect(await values("B1:B2")).toEqual([[2], [""]]);
});

test("a shape lies on its cells, and can be dragged, copied and deleted", async () => {
  const details = {
    name: "Mine",
    image: TINY_PNG,
    altTextTitle: "A dot",
    left: 48,
    top: 15,
    width: 48,
    height: 15,
  };
  await open((sheet) => sheet.shapes.push(newShape(details)));
  const shapes = page.locator('[data-shape="Mine"]');
  expect(await page.getByAltText("A dot").boundingBox()).toEqual(await cell("B2").boundingBox());
  await shapes.dragTo(cell("D5"), { force: true });
  await page.keyboard.press("Control+d");
  expect(await shapes.count()).toBe(2);
  await page.keyboard.press("Delete");
  await preview.reload();
  expect(await page.getByAltText("A dot").boundingBox()).toEqual(await cell("D5").boundingBox());
});

test("the ribbon switches faults on", async () => {
  await open();
  await page.getByLabel("Show faults").check();
  await press("Fail part-way");
  expect(await paneBatch()).toBe("GeneralException");
  await page.getByLabel("Protect sheet").check();
  await press("Insert rows");
  expect(await page.getByRole("status").textContent()).toBe("The sheet Mine is protected.");
  await page.getByLabel("Display scaling").selectOption("125%");
  await preview.reload();
  expect(await preview.host((host) => host.conditions.scaling)).toBe(1.25);
  await page.getByLabel("Co-author's pane").check();
  await page.frameLocator("#coauthor").getByRole("button", { name: "Start game" }).waitFor();
});

test("charts are drawn, and formulas are computed, also for a download", async () => {
  await open((sheet) => {
    [3, 5].forEach((value, row) => putCell(sheet, row, 1, { value }));
    putCell(sheet, 0, 2, { formula: "=B1*2" });
    const series = (name, chartType, address) => ({
      name,
      chartType,
      values: { sheetId: sheet.id, area: parseArea(address) },
    });
    sheet.charts.push(
      newChart({
        series: [series("Games", "ColumnClustered", "B1:B2"), series("Twice", "Line", "C1:C2")],
      }),
    );
  });
  expect((await page.locator("[data-chart] path").getAttribute("d")).match(/M/g)).toHaveLength(2);
  await expect.poll(() => cell("C1").textContent()).toBe("6");
  expect(await page.locator("[data-chart] polyline").getAttribute("points")).toMatch(/^[\d.]+,/);

  await preview.host((host) => host.user.type("Mine", "B1", 7));
  const download = page.waitForEvent("download");
  await press("Download .xlsx");
  const [sheet] = readXlsx(readFileSync(await (await download).path()), "").sheets;
  expect(sheet.cells[0][2]).toMatchObject({ formula: "=B1*2", value: 14 });
});

test("a download opens again, and the workbook that it replaces is not lost", async () => {
  await open();
  const download = page.waitForEvent("download");
  await press("Download .xlsx");
  const buffer = readFileSync(await (await download).path());
  expect(readXlsx(buffer, "").sheets.map(({ name }) => name)).toEqual(["Mine", "UpDown"]);
  await preview.host((host) => host.user.type("Mine", "A1", "later"));

  const upload = (name, buffer) =>
    page.getByLabel("Open .xlsx").setInputFiles({ name, mimeType: "", buffer });
  await upload("notes.xlsx", Buffer.from("notes"));
  await page.getByText("This is not an .xlsx workbook").waitFor();
  await upload("copy.xlsx", buffer);
  await cell("A1").getByText("kept").waitFor();
  await page.getByLabel("Earlier workbooks").selectOption({ index: 1 });
  await cell("A1").getByText("later").waitFor();
});

test("a board given to a new server is not shadowed by the stored workbook", async () => {
  await open();
  const json = { id: "another start", book: newBook({ UpDown: [["given"]] }) };
  await page.route("**/opening.json", (route) => route.fulfill({ json }));
  await preview.reload();
  expect(await cell("A1").textContent()).toBe("given");
  expect(await page.getByLabel("Earlier workbooks").locator("option").count()).toBe(2);
});

test("a second tab takes over the workbook, and the first says so", async () => {
  await open();
  await (await page.context().newPage()).goto(page.url());
  await page.getByText("opened in another tab").waitFor();
  await preview.host((host) => host.user.type("Mine", "A1", "not kept"));
  await preview.reload();
  expect(await values("A1")).toEqual([["kept"]]);
});

test("outside the preview, the pane never loads office.js", async () => {
  await open();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(new URL("/taskpane.html", page.url()).href);
  expect(
    requests.filter((url) => /hook|office/.test(url)).map((url) => new URL(url).pathname),
  ).toEqual(["/hook.js"]);
});
