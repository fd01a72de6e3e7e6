import { expect, it } from "vitest";
import { printPack } from "../../src/core/sheets/print/pack";
import { writeXlsx } from "../../src/files/xlsx/write-book";
import { toPng } from "../../src/tools/site/print-sheet";
import { lacksLibreOffice, printToPdf } from "../sheets/libreoffice";
import { classic, job, openPrinter, question, sized, sums } from "./jobs";
import { boardShare, lacksPoppler, pagesOf } from "./pdf";

const LONG = question(`FIRST ${"How many apples has Mohammed? ".repeat(16)}LAST`);
const A4 = [595, 842];
const LETTER = [612, 792];

it.skipIf(lacksLibreOffice || lacksPoppler)(
  "prints through LibreOffice",
  async () => {
    const jobs = [
      job({ questions: sums(25) }),
      job({ setup: classic, paper: "Letter", ink: "black", questions: [...sums(11), LONG] }),
      job({ setup: sized(14, 4) }),
    ];
    const workbooks = [];
    for (const each of jobs) {
      const { host, book } = await openPrinter({}, toPng);
      await book.write(printPack(each));
      workbooks.push(writeXlsx(host.book));
    }
    const pdfs = await printToPdf(workbooks);
    const [quiz, letter, wide] = pdfs.map(pagesOf);

    // The board, the counters, the pages of cards and the key.
    expect(quiz.map(({ size }) => size)).toEqual(Array(1 + 1 + 3 + 1).fill(A4));
    expect(letter.map(({ size }) => size)).toEqual(Array(1 + 1 + 2 + 1).fill(LETTER));
    expect(wide.map(({ size }) => size)).toEqual([A4.toReversed(), A4]);
    for (const pdf of pdfs) expect(await boardShare(pdf)).toBeGreaterThan(0.78);

    const cardsOn = ({ words }) => words.filter(({ text }) => text === "+").length;
    expect(quiz.slice(2, 5).map(cardsOn)).toEqual([12, 12, 1]);
    const [first, last] = ["FIRST", "LAST"].map((word) =>
      letter[3].words.find(({ text }) => text === word),
    );
    expect(last.bottom - first.top).toBeLessThan(printPack(jobs[1])[2].heights.at(-1));
  },
  120_000,
);
