import { beforeEach, describe, expect, test } from "vitest";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { openExcel } from "../support/office";
import { storedIn } from "../support/stored";

const NAMESPACE = "urn:updown:store";
const entry = (key, written, text) =>
  `<entry xmlns="${NAMESPACE}" key="${key}" written="${written}">${text}</entry>`;

let library, host, user;
const run = (job) => library.Excel.run(async ({ workbook }) => job(workbook));
const range = (workbook, address) =>
  workbook.worksheets.getItem("Table").getRange(address).untrack();
const reopened = async () => readXlsx(writeXlsx(host.book), "Book.xlsx");

beforeEach(async () => {
  const Table = [
    ["A", "B", "C"],
    [1, 2, 3],
    [4, 5, 6],
  ];
  ({ library, host } = await openExcel({ sheets: { First: [], Table, Last: [] } }));
  user = host.user;
});

describe("custom XML parts", () => {
  const add = (xml) => run((workbook) => workbook.customXmlParts.add(xml).load("id,namespaceUri"));

  test("are added, found by namespace, changed in a later batch and deleted", async () => {
    const other = await add("<other/>");
    await add(entry("a", 1, "one"));
    await run(async ({ customXmlParts, context }) => {
      const ours = customXmlParts.getByNamespace(NAMESPACE).load("items");
      const counts = [ours.getCount(), customXmlParts.getCount()];
      await context.sync();
      const before = ours.items[0].getXml();
      ours.items[0].setXml(entry("a", 2, "two"));
      customXmlParts.getItem(other.id).delete();
      await context.sync();
      expect([...counts, before].map(({ value }) => value)).toEqual([1, 2, entry("a", 1, "one")]);
    });
    expect(other.namespaceUri).toBe("");
    expect(host.customXml).toMatchObject([{ namespaceUri: NAMESPACE, xml: entry("a", 2, "two") }]);
  });

  test("are refused when malformed, read-only or full, though a full workbook lets one go", async () => {
    const { id } = await add("<a/>");
    await expect(add("<a>&</a>")).rejects.toMatchObject({ code: "InvalidArgument" });
    host.conditions.readOnly = true;
    await expect(add("<b/>")).rejects.toMatchObject({ code: "AccessDenied" });
    Object.assign(host.conditions, { readOnly: false, storageFull: true });
    await expect(add("<b/>")).rejects.toMatchObject({ code: "GeneralException" });
    await run((workbook) => workbook.customXmlParts.getItem(id).delete());
    expect(host.customXml).toEqual([]);
  });

  test("outlive Ctrl+Z and another installation, which settings do not", async () => {
    await add(entry("save", 10, "new &amp; &lt;b&gt;"));
    await add(entry("save", 9, "old"));
    user.undo();
    await run((workbook) => workbook.settings.add("game", "on"));
    expect(storedIn(host)).toEqual({ game: "on", save: "new & <b>" });
    host.reinstall();
    expect(storedIn(host)).toEqual({ save: "new & <b>" });
  });

  test("go through a file", async () => {
    await add(entry("save", 1, "مريم 🐍 $&amp;"));
    await add("<other/>");
    expect((await reopened()).customXml).toEqual(host.customXml);
  });
});

describe("a workbook's name for a whole sheet", () => {
  const formula = async () => (await run(({ names }) => names.getItem("Ours").load())).formula;
  beforeEach(() =>
    run((workbook) => (workbook.names.add("Ours", range(workbook)).visible = false)),
  );

  test("stays whole, follows a rename, and goes through a file", async () => {
    user.insertLines("Table", "1:2");
    user.deleteLines("Table", "A:A");
    user.deleteLines("Table", "5:9");
    user.renameSheet("Table", "Sam's!");
    expect(await formula()).toBe("='Sam''s!'!$1:$1048576");
    expect((await reopened()).names).toEqual(host.book.names);
  });

  test("stays with the original, while a copy gets a twin", async () => {
    user.copySheet("Table");
    expect(await formula()).toBe("=Table!$1:$1048576");
    expect(host.sheet("Table (2)").names).toMatchObject([
      { name: "Ours", formula: "='Table (2)'!$1:$1048576", visible: false },
    ]);
  });

  test("is broken for good when the sheet is deleted", async () => {
    user.deleteSheet("Table");
    user.addSheet("Table");
    expect(await formula()).toBe("=#REF!$1:$1048576");
    const found = await run(({ names }) => names.getItem("Ours").getRangeOrNullObject().untrack());
    expect(found.isNullObject).toBe(true);
  });
});

test("deleting a null object does nothing", async () => {
  await run(({ worksheets, names, settings, customXmlParts }) => {
    for (const items of [worksheets, names, settings, customXmlParts]) {
      items.getItemOrNullObject("missing").delete();
    }
  });
  expect([host.traffic.count, host.traffic.writes]).toEqual([1, 0]);
});

test("part of a row moves only its own columns, and the names within them", async () => {
  user.format("Table", "A1:C1", { bold: true });
  await run((workbook) => {
    workbook.names.add("Within", range(workbook, "A2:B3"));
    workbook.names.add("Across", range(workbook, "A2:C3"));
  });
  const formulas = () => host.book.names.map(({ formula }) => formula);
  await run((workbook) => (range(workbook, "A2:B2").insert("Down").untrack().values = [[7, 8]]));
  expect(host.values("Table", "A2:C4")).toEqual([
    [7, 8, 3],
    [1, 2, 6],
    [4, 5, ""],
  ]);
  expect(["A2", "C2"].map((cell) => host.style("Table", cell).bold)).toEqual([true, undefined]);
  expect(formulas()).toEqual(["=Table!$A$3:$B$4", "=Table!$A$2:$C$3"]);

  await run((workbook) => range(workbook, "A2:B3").delete("Up"));
  expect(host.values("Table", "A2:C3")).toEqual([
    [4, 5, 3],
    ["", "", 6],
  ]);
  user.undo();
  expect(formulas()).toEqual(["=Table!$A$3:$B$4", "=Table!$A$2:$C$3"]);
});

test("hiding the active sheet shows its neighbour, and the last one cannot be hidden", async () => {
  const hide = (name) => run(({ worksheets }) => (worksheets.getItem(name).visibility = "Hidden"));
  user.switchTo("Table");
  await hide("Table");
  expect(host.activeSheet.name).toBe("Last");
  await hide("Last");
  await expect(hide("First")).rejects.toMatchObject({ code: "GeneralException" });
  user.unhideSheet("Table");
  expect(host.activeSheet).toMatchObject({ name: "Table", visibility: "Visible" });
});
