import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { printPack } from "../../src/core/sheets/print/pack";
import { changeLanguage } from "../../src/core/text/say";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { printSheet } from "../../src/tools/site/print-sheet";
import { delayBatch, failBatch, LATE_MS } from "../classroom/workbook";
import { job, openPrinter, question, sums } from "./jobs";

const NAMES = ["Print board", "Print counters", "Print cards", "Print answers"];
const TRICKY = [question("=1+1", "1/2"), question("'tis", "50%"), question("-3", "007")];
const PLANS = printPack(job({ questions: TRICKY, paper: "Letter" }));

const inView = (host) =>
  host.book.sheets.filter(({ visibility }) => visibility === "Visible").map(({ name }) => name);

afterEach(() => vi.useRealTimers());

it("writes questions and answers as text, and goes to the board", async () => {
  const { host, book } = await openPrinter();
  expect(await book.write(PLANS)).toEqual(NAMES);
  expect(host.values("Print answers")).toEqual([
    ["Card", "Question", "Answer"],
    [1, "=1+1", "1/2"],
    [2, "'tis", "50%"],
    [3, "-3", "007"],
  ]);
  expect(host.values("Print cards")).toEqual([
    [1, "=1+1", "", 2, "'tis"],
    [3, "-3", "", "", ""],
  ]);
  expect(host.book.activeSheetId).toBe(host.sheet("Print board").id);
});

it("writes what the site does, and a file keeps the page's set-up", async () => {
  const { host, book } = await openPrinter();
  await book.write(PLANS);
  const reopened = readXlsx(writeXlsx(host.book));
  const boxes = ({ shapes }) => shapes.map((s) => [s.name, s.left, s.top, s.width, s.height]);
  for (const plan of PLANS) {
    const [written, made] = [host.sheet(plan.name), await printSheet(plan)];
    expect(written).toMatchObject({ print: made.print, rows: made.rows, columns: made.columns });
    expect(boxes(written)).toEqual(boxes(made));
  }
  expect(reopened.sheets.find(({ name }) => name === "Print board").print).toEqual({
    ...host.sheet("Print board").print,
    orientation: undefined,
  });
});

it("adds only the sheets that differ, and leaves the user's alone", async () => {
  const { host, book } = await openPrinter({ sheets: { "print BOARD": [["Mine"]] } });
  const [first, second] = await Promise.all([book.write(PLANS), book.write(PLANS)]);
  expect([first, second]).toEqual([NAMES.with(0, "Print board 2"), first]);

  host.user.type("Print cards", "B1", "Her own question");
  host.sheet("Print counters").shapes.pop();
  expect(await book.write(PLANS)).toEqual([
    "Print board 2",
    "Print counters 2",
    "Print cards 2",
    "Print answers",
  ]);
  expect(host.values("print BOARD")).toEqual([["Mine"]]);
  expect(host.values("Print cards")[0][1]).toBe("Her own question");
});

it("shows each sheet once and whole, whichever batch fails or lands late", async () => {
  const plans = [PLANS[1], PLANS[3]];
  const clean = await openPrinter();
  await clean.book.write(plans);
  const batches = clean.host.traffic.count;
  expect(batches).toBeGreaterThan(10);

  vi.useFakeTimers();
  for (let batch = 0; batch < batches; batch++) {
    for (const upset of [delayBatch, (host, at) => failBatch(host, at, 3)]) {
      const { host, book } = await openPrinter();
      upset(host, batch);
      const writing = book.write(plans);
      await vi.advanceTimersByTimeAsync(LATE_MS / 2);
      const names = await writing;
      host.user.type(names[1], "C2", "Mine");
      await vi.advanceTimersByTimeAsync(LATE_MS);
      expect(inView(host), `batch ${batch}`).toEqual(["Sheet1", "Print counters", "Print answers"]);
      expect(host.sheet(names[0]).shapes).toHaveLength(5);
      expect(host.values(names[1])[1]).toEqual([1, "=1+1", "Mine"]);
    }
  }
});

it("writes 5,000 questions in few batches", async () => {
  const { host, book } = await openPrinter();
  await book.write(printPack(job({ questions: sums(5000) })));
  expect(host.values("Print cards").at(-1)).toEqual([4999, "4998 + 1", "", 5000, "4999 + 1"]);
  expect(host.values("Print answers").at(-1)).toEqual([5000, "4999 + 1", "5000"]);
  expect(host.traffic.count).toBeLessThan(45);
});

it("lays an Arabic page out from the right, and keeps a card's sum in its order", async () => {
  await changeLanguage("ar");
  onTestFinished(() => changeLanguage("en"));
  const plans = printPack(job({ questions: [question("3 + 4 = ?", "7", [], 5)] }));
  const { widths, blocks, pictures } = plans.find(({ name }) => name === "Print board")!;
  expect(blocks[0]).toMatchObject({
    home: { column: widths.length - 1 },
    rows: [["السلّم والثعبان"]],
  });
  const lefts = pictures.filter(({ name }) => /^Rule \d.1$/.test(name)).map(({ left }) => left);
  expect(lefts[0]).toBeGreaterThan(lefts[1]!);
  const { host, book } = await openPrinter();
  await book.write(plans);
  const file = readXlsx(writeXlsx(host.book));
  expect(JSON.stringify(file.sheets.at(-1))).toContain('"readingOrder":"RightToLeft"');
  const cards = plans.find(({ name }) => name === "Print cards")!;
  expect(cards.blocks[0]!.rows[0]![1]).toBe("المربع 5:\n\u200f\u200e3 + 4 = ?\u200e\u200f");
});
