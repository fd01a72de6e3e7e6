// Formulas are computed by IronCalc, which has to be started before `compute` is called.
import { Model } from "@ironcalc/wasm";
import { absoluteAddress, isWholeColumns, parseArea, splitAddress } from "./area";
import type { DefinedName } from "./book";
import type { BookEntries, FormulaResult } from "./entries";
import { withReferences } from "./moved-formula";

/** A number can only be read as it is shown, and this shows as many digits as Excel keeps. */
const EVERY_DIGIT = "0.00000000000000E+000";
/** IronCalc searches all million rows of a whole column, so columns end here, or at the last value. */
const LEAST_ROWS = 10_000;
/** Excel's TYPE codes. */
const [NUMBER, LOGICAL, ERROR] = [1, 4, 16];
/** IronCalc's own errors, for what it cannot parse or does not do. */
const NOT_EXCELS = ["#ERROR!", "#N/IMPL", "#N/IMPL!"];

/** The result of each formula, by sheet and in the order of the entries. */
export function compute(entries: BookEntries): FormulaResult[][] {
  const model = new Model("Book", "en", "UTC", "en");
  try {
    enter(model, entries);
    model.evaluate();
    return entries.sheets.map(({ formulas }, index) =>
      formulas.map(([row, column]) => resultAt(model, index, row + 1, column + 1)),
    );
  } finally {
    model.free();
  }
}

/** Fills a new model, and computes nothing. */
export function enter(model: Model, { sheets, names }: BookEntries): void {
  model.pauseEvaluation();
  // A sheet may have the name that IronCalc gives to a later one.
  sheets.forEach((_, index) => index > 0 && model.newSheet());
  sheets.forEach((_, index) => model.renameSheet(index, `Unnamed ${index}`));
  sheets.forEach(({ name }, index) => model.renameSheet(index, name));
  const lastRows = sheets.flatMap(({ constants, formulas }) => [constants.at(-1), formulas.at(-1)]);
  const rows = Math.max(LEAST_ROWS, ...lastRows.map(([row] = [0, 0, ""]) => row + 1));
  defineNames(model, names, rows);
  sheets.forEach((sheet, index) => defineNames(model, sheet.names, rows, index));
  sheets.forEach(({ constants, formulas }, index) => {
    for (const [row, column, text] of constants)
      model.setUserInput(index, row + 1, column + 1, text);
    for (const [row, column, text] of formulas)
      model.setUserInput(index, row + 1, column + 1, asOneValue(withShortColumns(text, rows)));
  });
}

/** For each formula that might spill, as any with INDEX might, IronCalc looks through all the others. */
function asOneValue(formula: string): string {
  // Its @ fails on a cell of another sheet, unless an IF has taken that cell's value.
  const mayGiveFarCell =
    /CHOOSE|OFFSET|INDIRECT/.test(formula) ||
    (formula.includes("!") && !/^=IF(ERROR)?\(/.test(formula));
  return mayGiveFarCell ? formula : `=@(${formula.slice(1)})`;
}

function withShortColumns(formula: string, rows: number): string {
  return withReferences(formula, ({ prefix, address }) => {
    const area = parseArea(address);
    if (!area || !isWholeColumns(area)) return undefined;
    return prefix + absoluteAddress({ ...area, bottom: rows - 1 });
  });
}

/** IronCalc takes only the names of ranges. */
function defineNames(
  model: Model,
  names: readonly DefinedName[],
  rows: number,
  scope?: number,
): void {
  const sheetNames = model.getWorksheetsProperties().map(({ name }) => name);
  for (const { name, formula } of names) {
    const reference = withShortColumns(formula, rows).slice(1);
    const { sheetName, address } = splitAddress(reference);
    if (parseArea(address) && sheetNames.includes(sheetName ?? ""))
      model.newDefinedName(name, scope, reference);
  }
}

function resultAt(model: Model, sheet: number, row: number, column: number): FormulaResult {
  const type = model.getCellType(sheet, row, column);
  if (type === NUMBER)
    model.updateRangeStyle({ sheet, row, column, width: 1, height: 1 }, "num_fmt", EVERY_DIGIT);
  const shown = model.getFormattedCellValue(sheet, row, column);
  if (type === NUMBER) return { value: Number(shown) };
  if (type === LOGICAL) return { value: shown === "TRUE" };
  if (type !== ERROR) return { value: shown };
  if (NOT_EXCELS.includes(shown)) return { value: "#NAME?", isError: true };
  return { value: shown === "#CIRC!" ? "#REF!" : shown, isError: true };
}
