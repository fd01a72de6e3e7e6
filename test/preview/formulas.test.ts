import { expect, test, vi } from "vitest";
import { rollDistribution } from "../../src/core/odds/lengths";
import { ExcelQueue } from "../../src/hosts/excel/queue";
import { newBook } from "../../src/files/xlsx/blank";
import { computeInNode } from "../../src/files/xlsx/compute-in-node";
import { Host } from "../../src/tools/preview/host/host";
import { beside, classic, little, openClassroom } from "../classroom/workbook";
import { openExcel, openPane } from "../support/office";

const SHEETS = { Sheet2: [[1], [2], ["007"]], "Sam's": [[10]] };

test.each([
  ["=SUM(A1:A2)/4", { value: 0.75 }],
  ["='Sam''s'!A1+a2", { value: 12 }],
  ["=A3&A3", { value: "007007" }],
  ["=A1<A2", { value: true }],
  ["=10^20", { value: 1e20 }],
  ["=-1/10^20", { value: -1e-20 }],
  ["=1/0", { value: "#DIV/0!", isError: true }],
  ["=NOSUCH(1)", { value: "#NAME?", isError: true }],
])("%s gives %j", async (formula, result) => {
  const { host } = await openExcel({ sheets: SHEETS, computes: true });
  host.user.type("Sheet2", "C1", formula);
  await host.calculated();
  expect(host.cell("Sheet2", "C1")).toEqual({ formula, ...result });
});

test("a result that a file brought stays, where the engine lacks the function", async () => {
  const book = newBook();
  book.sheets[0].cells = {
    0: [
      { formula: "=NOSUCH(1)", value: 5 },
      { formula: "=1+1", value: 9 },
    ],
  };
  const { host } = await openExcel({ book, computes: true });
  await host.calculated();
  expect([host.cell("Sheet1", "A1").value, host.cell("Sheet1", "B1").value]).toEqual([5, 2]);
});

test("references follow inserted and deleted rows, sorts, new names and Ctrl+Z", async () => {
  const { host } = await openExcel({ sheets: SHEETS });
  const { user } = host;
  const formulas = () => host.sheetNames.map((name) => host.cell(name, "C1").formula);
  user.type("Sheet2", "C1", `=SUM(A$1:$A2,A:A)&"A2"&'Sam''s'!A2`);
  user.type("Sam's", "C1", "=Sheet2!A2+A2+LOG10(1)");
  const before = formulas();
  user.insertLines("Sheet2", "2:3");
  expect(formulas()).toEqual([`=SUM(A$1:$A4,A:A)&"A2"&'Sam''s'!A2`, "=Sheet2!A4+A2+LOG10(1)"]);
  user.undo();
  expect(formulas()).toEqual(before);
  user.deleteLines("Sheet2", "2:2");
  user.renameSheet("Sam's", "Kim");
  expect(formulas()).toEqual([`=SUM(A$1:$A1,A:A)&"A2"&Kim!A2`, "=Sheet2!#REF!+A2+LOG10(1)"]);

  user.paste("Kim", "A1", [
    [2, "=A1*$A$9"],
    [1, "=A2*3"],
  ]);
  user.sort("Kim", "A1:B2");
  expect(host.values("Kim", "B1:B2").flat()).toEqual(["=A1*3", "=A2*$A$9"]);
});

test("only a batch that reads a result waits for the calculation", async () => {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  const engine = vi.fn(async (entries) => (await promise, computeInNode(entries)));
  const host = new Host({ book: newBook(SHEETS), engine });
  const queue = new ExcelQueue((await openPane(host)).library);
  const read = (address) =>
    queue.run(async ({ workbook, sync }) => {
      const range = workbook.worksheets.getItem("Sheet2").getRange(address).load("values");
      await sync();
      return range.values[0][0];
    });
  host.user.type("Sheet2", "C1", "=A1*5");
  await expect.poll(() => engine).toHaveBeenCalled();
  expect(await read("A1")).toBe(1);
  const result = read("C1");
  host.user.type("Sheet2", "A1", 4);
  resolve();
  expect(await result).toBe(20);
});

const shown = (host, name) =>
  Object.values(host.sheet(name).cells).map((row) => Object.values(row).map(({ value }) => value));

test("the classic working has under 15,000 formulas, and gives 39.225122308", async () => {
  const { book, table, host } = await openClassroom({ log: false, computes: true });
  await table.readOrCreate(classic);
  await book.showWorking(table);
  await host.calculated();
  const cells = Object.values(host.sheet("UpDown working").cells).flatMap(Object.values);
  expect(cells.filter(({ formula }) => formula).length).toBeLessThan(15_000);
  expect(cells.filter(({ isError }) => isError)).toEqual([]);
  expect(beside(shown(host, "UpDown working"), "Expected rolls")[0]).toBeCloseTo(39.225122308, 9);
});

test("the class's tally counts typed games", async () => {
  const { book, host } = await openClassroom({ log: false, computes: true });
  await book.showResults(little, rollDistribution(little));
  host.user.paste("Results", "A2", [[7], ["'7"], [12, 2], ["seven"]]);
  await host.calculated();
  expect(beside(shown(host, "Results counted"), "In the chart")[0]).toBe(3);
  const { sheetId, area } = host.sheet("Results").charts[0].series[0].values;
  const shares = Array.from(
    { length: area.bottom - area.top + 1 },
    (_, row) => host.sheet(sheetId).cells[area.top + row][area.left].value,
  );
  expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
});
