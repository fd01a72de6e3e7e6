import { NO_PHOTOS } from "../../src/core/sheets/print/job";
import { BOARDS } from "../../src/core/table/boards";
import { ExcelQueue } from "../../src/hosts/excel/queue";
import { PrintBook } from "../../src/hosts/excel/print/print-book";
import { openExcel, TINY_PNG } from "../support/office";

export const classic = BOARDS.classic.setup;
export const little = BOARDS.little.setup;

export function job(more = {}) {
  return { setup: little, questions: [], photos: NO_PHOTOS, paper: "A4", ink: "colour", ...more };
}

export function question(text, answer = "56", wrong = [], square = null) {
  return { text, answer, wrong, square, topic: "" };
}

export function sums(count) {
  return Array.from({ length: count }, (_, at) => question(`${at} + 1`, String(at + 1)));
}

export function sized(columns, rows) {
  return { ...classic, board: { columns, rows, jumps: new Map([[2, columns + 3]]) } };
}

export async function openPrinter(options = {}, rasterise = async () => TINY_PNG) {
  const { host, library } = await openExcel(options);
  return { host, book: new PrintBook(new ExcelQueue(library), rasterise) };
}
