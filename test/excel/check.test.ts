import sharp from "sharp";
import { expect, it, vi } from "vitest";
import { checkExcel, reportOf } from "../../src/hosts/excel/check/check";
import type { Finding } from "../../src/hosts/excel/check/probe";
import { ExcelQueue } from "../../src/hosts/excel/queue";
import { TableSheet } from "../../src/hosts/excel/table/table-sheet";
import { openExcel, TINY_PNG, type ExcelOptions } from "../support/office";

const GREY = { create: { width: 8, height: 8, channels: 3, background: "grey" } } as const;
const PAINTER = {
  rasterise: async () => TINY_PNG,
  jpeg: async () => (await sharp(GREY).jpeg().toBuffer()).toString("base64"),
};
const SECRET = "Amira's marks";

/** A workbook in use, with a sheet of the user's own under the scratch sheet's name. */
async function classroom(options: ExcelOptions = {}) {
  const sheets = { UpDown: [[4, 14]], [SECRET]: [[SECRET, 7]], "UpDown check": [["mine"]] };
  const { library, host, reopen } = await openExcel({ sheets, computes: true, ...options });
  const queue = new ExcelQueue(library);
  await queue.run(async ({ workbook }) => void workbook.settings.add("updown.save.1", SECRET));
  host.user.addShape(SECRET, { name: "UpDown board" });
  host.user.switchTo(SECRET);
  host.user.select(SECRET, "B7");
  const check = (painter = PAINTER) => checkExcel(queue, painter);
  return { host, queue, check, reopen, before: structuredClone(host.book) };
}

function named(findings: Finding[], wanted: string) {
  return findings.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);
}

// From ExcelApi 1.12 on, office.js registers events in another way.
it.each([
  ["1.10", 1],
  ["1.14", 1.25],
  ["1.17", 1.5],
])("passes on ExcelApi %s at scaling %d, and leaves no trace", async (api, scaling) => {
  const { host, check, before } = await classroom({ api, scaling });
  const findings = await check();

  expect(findings.filter(({ verdict }) => verdict === "failed")).toEqual([]);
  expect(named(findings, "skipped")).toEqual([]);
  expect(named(findings, "differs")).toEqual([]);
  expect(host.book).toEqual(before);
  expect(host.trackedObjects).toBe(0);

  const report = reportOf(findings, "1.2.3");
  expect(report).toContain("All that UpDown needs works here.");
  expect(report).toMatch(/\[ok\] A turn from end to end: \d+ ms/);
  expect(report).toContain(`ExcelApi ${api},`);
  expect(report).toMatch(/Round trip: median \d+ ms/);
  expect(report).toMatch(/Alignment: at most 0\.\d\d pt out/);
  expect(report).not.toContain("Amira");
});

it("reports pictures that Excel refuses, and goes on to the rest", async () => {
  const { host, check, before } = await classroom();
  const findings = await check({ ...PAINTER, rasterise: async () => "not a picture" });

  expect(named(findings, "failed")).toContain("Drawing the board");
  expect(reportOf(findings, "")).toMatch(/FAILED\] Drawing the board: .*InvalidArgument at \w+/);
  expect(named(findings, "ok")).toContain("Writing a chart on a hidden sheet");
  expect(host.book).toEqual(before);
});

it("measures pieces that land beside their cells", async () => {
  const { host, check } = await classroom();
  const shifted = new Set();
  host.watch(() => {
    for (const shape of host.book.sheets.flatMap(({ shapes }) => shapes)) {
      if (shape.name !== "UpDown piece 3" || shifted.has(shape)) continue;
      shifted.add(shape);
      shape.left += 9;
    }
  });
  const findings = await check();
  expect(named(findings, "failed")).toEqual(["Alignment", "A turn takes one round trip"]);
  expect(reportOf(findings, "")).toMatch(/Alignment: at most [89]\.\d\d pt out/);
});

it.each([
  [
    "the piece is not on its square",
    ({ sheets }) => sheets.flatMap(({ shapes }) => shapes).forEach((shape) => (shape.top = 0)),
  ],
  ["the roll was not stored", (book) => (book.customXml = [])],
])("tells of a turn after which %s", async (detail, upset) => {
  const { host, check } = await classroom();
  host.watch(() => upset(host.book));
  expect(reportOf(await check(), "")).toContain(`[FAILED] A turn from end to end: ${detail}`);
});

it("tells of shapes that drift at an odd zoom", async () => {
  const findings = await (await classroom({ zoom: 1.06 })).check();
  const unfailed = findings.filter(({ verdict }) => verdict !== "failed");
  expect(reportOf(unfailed, "")).toContain("works here, with 1 surprise.");
  expect(reportOf(findings, "")).toMatch(/DIFFERS\] Shapes are reported .*: at most [12]\.\d\d pt/);
});

it("tells of an Excel that changes custom XML, or gives a sheet's name to its copy", async () => {
  const { host, check, before } = await classroom();
  host.watch(() => {
    const { book } = host;
    book.customXml = book.customXml.map((part) => ({ ...part, xml: part.xml.replace("🐍", "?") }));
  });
  const raise = host.workbook.raise.bind(host.workbook);
  vi.spyOn(host.workbook, "raise").mockImplementation((event, sheet, details) => {
    const named = host.book.names.find(({ name }) => name.endsWith("whole_sheet"));
    if (event === "onAdded" && named) named.formula = `='${sheet.name}'!$A$1`;
    raise(event, sheet, details);
  });
  expect(named(await check(), "failed")).toEqual([
    "Storing custom XML",
    "Telling a sheet from its copy",
  ]);
  expect(host.book).toEqual(before);
});

it.each([
  ["protected", (host) => host.user.protectWorkbook()],
  ["read-only", (host) => (host.conditions.readOnly = true)],
])("says that a workbook is %s, and skips what needs a sheet", async (state, lock) => {
  const { host, check } = await classroom();
  lock(host);
  const before = structuredClone(host.book);
  const findings = await check();

  expect(reportOf(findings, "")).toContain(`[FAILED] The workbook can be changed: it is ${state}`);
  expect(named(findings, "skipped")).toContain("Alignment");
  expect(named(findings, "ok")).toContain("Round trip");
  expect(host.book).toEqual(before);
});

it.each([0, 3, 6])("cleans up when every seventh batch from %d fails", async (first) => {
  const { host, check, before } = await classroom();
  host.traffic.reset();
  host.watch(() => {
    if (host.traffic.count % 7 === first) host.inject({ kind: "fail", atAction: first + 2 });
  });
  expect(named(await check(), "failed")).not.toEqual([]);
  expect(host.book).toEqual(before);
});

it("removes what a check left when its pane was closed half-way", async () => {
  const { host, check, reopen, before } = await classroom();
  const reopened = new Promise<Awaited<ReturnType<typeof reopen>>>((resolve) => {
    const stop = host.watch(() => {
      if (!host.book.sheets.some(({ charts }) => charts.length > 0)) return;
      stop();
      resolve(reopen());
    });
  });
  void check();
  const { library } = await reopened;
  expect(host.sheetNames).toContain("UpDown check 2");
  host.user.switchTo(SECRET);

  await checkExcel(new ExcelQueue(library), PAINTER);
  expect(host.book).toEqual(before);
});

it("leaves the pane hearing of edits to the table", async () => {
  const { host, queue, check } = await classroom();
  const table = new TableSheet(queue);
  const onBurst = vi.fn();
  await table.read();
  await table.watch(onBurst);
  await check();

  // Only a co-author's edit makes a burst that is not local, once the check's own have died down.
  const editAndLook = () => {
    host.coauthor.type("UpDown", "B1", 15 + onBurst.mock.calls.length);
    return onBurst;
  };
  await expect.poll(editAndLook, { interval: 400 }).toHaveBeenCalledWith(false, expect.anything());
});
