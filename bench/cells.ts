import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initSync, Model } from "@ironcalc/wasm";
import { median } from "es-toolkit";
import { seededRandom } from "../src/core/game/random";
import { BOARDS } from "../src/core/table/boards";
import { gameBook } from "../src/files/game-book";
import type { Book } from "../src/files/xlsx/book";
import { enter } from "../src/files/xlsx/compute";
import { entriesOf } from "../src/files/xlsx/entries";
import { writeXlsx } from "../src/files/xlsx/write-book";
import { printFigure, printHeading, printTarget, rounded } from "./print";

const ROUNDS = 7;

function modelOf(book: Book): Model {
  const model = new Model("Book", "en", "UTC", "en");
  enter(model, entriesOf(book));
  return model;
}

export function benchCells(): void {
  printHeading("The game in cells, recalculated whole by IronCalc");
  initSync({
    module: readFileSync(createRequire(import.meta.url).resolve("@ironcalc/wasm/wasm_bg.wasm")),
  });
  const book = gameBook(BOARDS.classic.setup, 4, seededRandom(1));
  const { length } = writeXlsx(book);
  printTarget("The classic workbook", `${rounded(length / 1000)} KB`, "under 1 MB", length < 1e6);

  const models = [
    book,
    { ...book, sheets: book.sheets.filter(({ name }) => name !== "Experiment") },
  ].map(modelOf);
  const times = Array.from({ length: ROUNDS }, () =>
    models.map((model) => {
      const began = performance.now();
      model.evaluate();
      return performance.now() - began;
    }),
  );
  const [whole = 0, alone = 0] = [0, 1].map((at) => median(times.map((round) => round[at]!)));
  printFigure("The game alone", `${rounded(alone)} ms`);
  printTarget(
    "With its experiment",
    `${rounded(whole / alone)} ×`,
    "at most 3 ×",
    whole <= 3 * alone,
  );
}
