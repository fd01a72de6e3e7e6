// What a formula engine is told of a workbook, and how its results go back.
import type { Book, BookCell, DefinedName, Sheet } from "./book";
import { cellAt, cellsIn, putCell } from "./cells";

/** A cell as it would be typed. */
type Entry = readonly [row: number, column: number, text: string];

export interface BookEntries {
  readonly names: readonly DefinedName[];
  readonly sheets: readonly {
    readonly name: string;
    readonly names: readonly DefinedName[];
    readonly constants: readonly Entry[];
    readonly formulas: readonly Entry[];
  }[];
}

export type FormulaResult = Pick<BookCell, "value" | "isError">;

export function entriesOf({ sheets, names }: Book): BookEntries {
  return {
    names,
    sheets: sheets.map((sheet) => {
      const [constants, formulas]: [Entry[], Entry[]] = [[], []];
      for (const { row, column, cell } of cellsIn(sheet)) {
        const { formula, value, isError } = cell;
        const quote = typeof value === "string" && !isError ? "'" : "";
        if (formula) formulas.push([row, column, formula]);
        else if (value !== undefined) constants.push([row, column, `${quote}${value}`]);
      }
      return { name: sheet.name, names: sheet.names, constants, formulas };
    }),
  };
}

/** Gives the sheets on which a value has changed. */
export function putResults(
  book: Book,
  { sheets }: BookEntries,
  results: readonly (readonly FormulaResult[])[],
): Sheet[] {
  return book.sheets.filter((sheet, index) => {
    let hasChanged = false;
    sheets[index]?.formulas.forEach(([row, column], at) => {
      const [result, { formula, style, value }] = [
        results[index]?.[at],
        cellAt(sheet, row, column),
      ];
      // Excel knows more functions and names, so a result that a file has brought is the better one.
      const isUnknown = result?.isError && result.value === "#NAME?" && value !== undefined;
      if (!result || isUnknown || result.value === value) return;
      putCell(sheet, row, column, { formula, style, ...result });
      hasChanged = true;
    });
    return hasChanged;
  });
}
