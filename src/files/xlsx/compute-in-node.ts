import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initSync } from "@ironcalc/wasm";
import type { Book } from "./book";
import { compute } from "./compute";
import { entriesOf, putResults, type BookEntries, type FormulaResult } from "./entries";

export function computeInNode(entries: BookEntries): FormulaResult[][] {
  const file = createRequire(import.meta.url).resolve("@ironcalc/wasm/wasm_bg.wasm");
  initSync({ module: readFileSync(file) });
  return compute(entries);
}

/** The workbook with its formulas' results, which is what Protected View shows. */
export function withResults(book: Book): Book {
  const entries = entriesOf(book);
  putResults(book, entries, computeInNode(entries));
  return book;
}
