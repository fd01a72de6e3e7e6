import { describe, expect, test } from "vitest";
import { rangeAt } from "../../src/hosts/excel/ranges";
import { openExcel, TINY_PNG } from "../support/office";
import { onSheet } from "./on-sheet";

const { library, host } = await openExcel();

/** Runs on a new sheet, and gives the sheet's name. */
async function onNewSheet(job) {
  host.user.addSheet();
  await onSheet(library, job);
  return host.activeSheet.name;
}

const picture = (sheet) => sheet.shapes.addImage(TINY_PNG);
const column = (rows, value) => Array.from({ length: rows }, () => [value]);

describe("the stand-in refuses", () => {
  test.each([
    ["a negative position", (s) => (picture(s).left = -1), "Shape.left"],
    ["a size of nothing", (s) => (picture(s).height = 0), "Shape.height"],
    ["a position that is no number", (s) => (picture(s).top = NaN), "Shape.top"],
    [
      "a data: URL",
      (s) => s.shapes.addImage(`data:image/png;base64,${TINY_PNG}`),
      "ShapeCollection.addImage",
    ],
    ["an SVG", (s) => s.shapes.addImage(btoa("<svg/>")), "ShapeCollection.addImage"],
    ["half a PNG", (s) => s.shapes.addImage(TINY_PNG.slice(0, 48)), "ShapeCollection.addImage"],
    [
      "a row over 409 points",
      (s) => (rangeAt(s, 0, 0).format.rowHeight = 410),
      "RangeFormat.rowHeight",
    ],
    ["too few values", (s) => (rangeAt(s, 0, 0, 3, 1).values = column(2, 1)), "Range.values"],
    [
      "too few values, sent in bulk",
      (s) => (rangeAt(s, 0, 0, 2001, 1).values = column(2000, 1)),
      "Range._ValidateArraySize",
    ],
    ["over-long text", (s) => (rangeAt(s, 0, 0).values = [["x".repeat(32_768)]]), "Range.values"],
    ["a broken formula", (s) => (rangeAt(s, 0, 0).values = [["=SUM(1"]]), "Range.values"],
    ["a cell off the sheet", (s) => rangeAt(s, 1_048_576, 0), "Worksheet.getRangeByIndexes"],
    ["a sheet called History", (s) => (s.name = "history"), "Worksheet.name"],
    ["a slash in a sheet's name", (s) => (s.name = "a/b"), "Worksheet.name"],
    ["a name like a cell's", (s) => s.names.add("AB12", "=1"), "NamedItemCollection.add"],
  ])("%s", async (_, job, errorLocation) => {
    await expect(onNewSheet(job)).rejects.toMatchObject({
      code: "InvalidArgument",
      debugInfo: { errorLocation },
    });
  });

  test.each([
    ["a newer method", "ApiNotFound", (s) => s.shapes.getItemOrNullObject("x")],
    ["a newer property", "ApiNotFound", (s) => s.load("tabId")],
    ["a member that it lacks", "ApiNotFound", (s) => s.tables.load("items")],
    ["a misspelt property", "ApiNotFound", (s) => s.load("nmae")],
    ["a missing shape", "ItemNotFound", (s) => s.shapes.getItem("x")],
    [
      "a deleted shape",
      "ItemNotFound",
      (s) => [picture(s)].forEach((p) => [p.delete(), (p.left = 1)]),
    ],
    ["a second sheet of one name", "ItemAlreadyExists", (s) => (s.name = "SHEET1")],
    ["unprotecting what is not protected", "AccessDenied", (s) => s.protection.unprotect()],
    [
      "a request over 5 MB",
      "RequestPayloadSizeLimitExceeded",
      (s) => (rangeAt(s, 0, 0, 200, 1).values = column(200, "x".repeat(30_000))),
    ],
    [
      "a reply over 5 MB",
      "ResponsePayloadSizeLimitExceeded",
      (s) => {
        rangeAt(s, 0, 0, 200, 1).values = [["x".repeat(30_000)]];
        rangeAt(s, 0, 0, 200, 1).load("values");
      },
    ],
    [
      "a read of over five million cells",
      "RangeExceedsLimit",
      (s) => rangeAt(s, 0, 0, 1_000_000, 6).load("values"),
    ],
    [
      "settings over 2 MB",
      "GeneralException",
      (s) => s.context.workbook.settings.add("k", "x".repeat(2_000_000)),
    ],
  ])("%s", async (_, code, job) => {
    await expect(onNewSheet(job)).rejects.toMatchObject({ code });
  });

  test("a 51st batch while 50 are waiting", async () => {
    const batches = Array.from({ length: 51 }, () =>
      onSheet(library, (sheet) => sheet.load("name")),
    );
    const failures = (await Promise.allSettled(batches)).filter(
      ({ status }) => status === "rejected",
    );
    expect(failures).toMatchObject([{ reason: { code: "ActivityLimitReached" } }]);
  });
});

test("it declares exactly ExcelApi 1.10, unless raised", async () => {
  const { requirements } = library.Office.context;
  expect(["1.10", "1.11"].map((api) => requirements.isSetSupported("ExcelApi", api))).toEqual([
    true,
    false,
  ]);
  const newer = await openExcel({ api: "1.14" });
  const found = await onSheet(newer.library, (sheet) => sheet.shapes.getItemOrNullObject("x"));
  expect(found.isNullObject).toBe(true);
});

test.each([
  ["14", { value: 14 }],
  [" -1.5 ", { value: -1.5 }],
  ["50%", { value: 0.5 }],
  ["true", { value: true }],
  ["2026-04-14", { value: 46_126 }],
  ["#REF!", { value: "#REF!", isError: true }],
  ["=1+1", { formula: "=1+1" }],
  ["-Sam", { formula: "=-Sam" }],
  ["+x", { formula: "=+x" }],
  ["'=1+1", { value: "=1+1" }],
  ["''tis", { value: "'tis" }],
  ["16-6", { value: "16-6" }],
])("the text %j is entered as %j", async (text, cell) => {
  const name = await onNewSheet((sheet) => (rangeAt(sheet, 0, 0).values = [[text]]));
  expect(host.cell(name, "A1")).toMatchObject(cell);
});

test("null skips a cell, and an empty string clears it", async () => {
  const name = await onNewSheet((sheet) => {
    rangeAt(sheet, 0, 0, 1, 3).values = [[1, 2, 3]];
    rangeAt(sheet, 0, 0, 1, 3).values = [[null, "", 4]];
  });
  expect(host.values(name)).toEqual([[1, "", 4]]);
});

test.each([
  [1, 39.75],
  [1.25, 40.2],
  [1.5, 40],
])("at a scaling of %d, 40 points snap to %d", async (scaling, points) => {
  const scaled = await openExcel({ scaling });
  const [cell, mixed] = await onSheet(scaled.library, (sheet) => {
    rangeAt(sheet, 0, 0).format.columnWidth = 40;
    return [
      rangeAt(sheet, 0, 1).load("left"),
      rangeAt(sheet, 0, 0, 1, 2).format.load("columnWidth"),
    ];
  });
  expect(cell.left).toBeCloseTo(points, 9);
  expect(mixed.columnWidth).toBeNull();
});

test("setting one side of a picture leaves the other, though its aspect ratio is locked", async () => {
  const name = await onNewSheet((sheet) =>
    picture(sheet).set({ name: "it", width: 10, height: 30 }),
  );
  expect(host.shape(name, "it")).toMatchObject({ lockAspectRatio: true, width: 10, height: 30 });
});

test.each([
  [1, []],
  [1.1, ["block"]],
  [1.06, ["shape", "block"]],
])("at a zoom of %d, what drifts is %j, by up to 2 points", async (zoom, drifting) => {
  const zoomed = await openExcel({ zoom });
  const loaded = await onSheet(zoomed.library, (sheet) => {
    const shape = picture(sheet);
    shape.top = 30;
    const things = { shape, cell: rangeAt(sheet, 2, 0), block: rangeAt(sheet, 2, 0, 2, 2) };
    return Object.entries(things).map(([name, thing]) => [name, thing.load("top")]);
  });
  expect(loaded.filter(([, { top }]) => top !== 30).map(([name]) => name)).toEqual(drifting);
  for (const [, { top }] of loaded) expect(Math.abs(top - 30)).toBeLessThanOrEqual(2);
  expect(zoomed.host.activeSheet.shapes[0].top).toBe(30);
});

test("a histogram's name can be loaded, but not its series", async () => {
  host.user.addSheet();
  host.user.addHistogram(host.activeSheet.id, "A1:A9");
  const load = (what) => onSheet(library, (sheet) => sheet.charts.load(what));
  expect((await load("items/name")).items[0].name).toBe("Histogram");
  await expect(load("items/series/items/name")).rejects.toMatchObject({
    code: "UnsupportedOperation",
  });
});

test("formats to the last row count as used, unless only values are asked for", async () => {
  const { library, host } = await openExcel({ sheets: { Table: [[], [null, 4, 14]] } });
  host.user.format("Table", "A:C", { bold: true });
  const ranges = await onSheet(library, (sheet) =>
    [false, true].map((valuesOnly) =>
      sheet.getUsedRangeOrNullObject(valuesOnly).untrack().load("address"),
    ),
  );
  expect(ranges.map(({ address }) => address)).toEqual(["Table!A:C", "Table!B2:C2"]);
});

test("a tracked range costs a second batch, and an untracked one does not", async () => {
  const { library, host } = await openExcel();
  await onSheet(library, (sheet) => rangeAt(sheet, 0, 0).load("values"));
  expect([host.traffic.count, host.trackedObjects]).toEqual([1, 0]);
  await onSheet(library, (sheet) => sheet.getRange("A1").load("values"));
  expect([host.traffic.count, host.trackedObjects]).toEqual([3, 1]);
  await expect.poll(() => host.trackedObjects).toBe(0);
});

test("a chart plots a first column of numbers, and takes one of text for its labels", async () => {
  const { library, host } = await openExcel({
    sheets: {
      Data: [
        ["Name", "Rolls", "Games"],
        ["a", 1, 5],
        ["b", 2, 6],
        ["c", 3, 7],
      ],
    },
  });
  await onSheet(library, (sheet) => {
    sheet.charts.add("Line", rangeAt(sheet, 0, 0, 4, 2), "Columns");
    sheet.charts.add("Line", rangeAt(sheet, 0, 1, 4, 2), "Columns");
  });
  const names = host.sheet("Data").charts.map(({ series }) => series.map(({ name }) => name));
  expect(names).toEqual([["Rolls"], ["Rolls", "Games"]]);
});

test.each([
  ["getCell", [1, 1], "C3"],
  ["getRow", [1], "B3:C3"],
  ["getColumn", [1], "C2:C4"],
  ["getEntireRow", [], "2:4"],
  ["getEntireColumn", [], "B:C"],
  ["getOffsetRange", [1, -1], "A3:B5"],
  ["getResizedRange", [-1, 1], "B2:D3"],
  ["getBoundingRect", ["E9"], "B2:E9"],
])("B2:C4.%s(%j) is %s", async (method, args, address) => {
  const range = await onSheet(library, (sheet) => {
    const block = rangeAt(sheet, 1, 1, 3, 2);
    return block[method](...args)
      .untrack()
      .load("address");
  });
  expect(range.address.split("!")[1]).toBe(address);
});

test("formats, merges, frozen rows and print set-up reach the workbook", async () => {
  const name = await onNewSheet((sheet) => {
    const range = rangeAt(sheet, 0, 0, 2, 2);
    range.values = [
      [1, 2],
      [3, 4],
    ];
    range.merge(true);
    range.format.borders.getItem("InsideHorizontal").color = "#c00000";
    rangeAt(sheet, 0, 0).getEntireRow().untrack().insert("Down").untrack();
    sheet.freezePanes.freezeRows(2);
    sheet.pageLayout.zoom = { horizontalFitToPages: 1 };
  });
  expect(host.values(name)).toEqual([[""], [1], [3]]);
  expect(["A2", "A3"].map((cell) => host.style(name, cell).bottom?.color)).toEqual([
    "#C00000",
    undefined,
  ]);
  expect(host.sheet(name)).toMatchObject({
    merges: [
      { top: 1, right: 1 },
      { top: 2, right: 1 },
    ],
    frozen: { rows: 2, columns: 0 },
    print: { fitToPages: { wide: 1, tall: 0 } },
  });
});
