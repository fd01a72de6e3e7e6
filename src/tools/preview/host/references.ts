// Formulas, defined names and charts follow their cells.
import { columnName } from "../../../core/table/grid";
import type { Area } from "../../../files/xlsx/area";
import { fullAddress, parseArea } from "../../../files/xlsx/area";
import type { Book, DefinedName, Reference, Sheet } from "../../../files/xlsx/book";
import { cellsIn, putCell } from "../../../files/xlsx/cells";
import { withReferences, type FormulaReference } from "../../../files/xlsx/moved-formula";
import type { Workbook } from "./workbook";

/** Where some cells have gone, or undefined if they were deleted. */
type AreaMove = (area: Area) => Area | undefined;
type Change = (reference: FormulaReference) => string | undefined;

export function allNames(book: Book): DefinedName[] {
  return [book, ...book.sheets].flatMap(({ names }) => names);
}

/** Changes a formula's references to the sheet of this name, which it may lie on itself. */
function changed(formula: string, name: string, change: Change, isOwn: boolean = false): string {
  if (!isOwn && !formula.includes("!")) return formula;
  return withReferences(formula, (reference) => {
    const { sheetName } = reference;
    const isTo = sheetName === null ? isOwn : sheetName.toLowerCase() === name.toLowerCase();
    return isTo ? change(reference) : undefined;
  });
}

export function namesInto(names: readonly DefinedName[], sheet: string): DefinedName[] {
  return names.filter(({ formula }) => changed(formula, sheet, () => "") !== formula);
}

function changeCells(
  workbook: Workbook,
  sheets: readonly Sheet[],
  change: (formula: string, sheet: Sheet) => string,
): void {
  for (const sheet of sheets) {
    for (const { row, column, cell } of cellsIn(sheet)) {
      const formula = cell.formula && change(cell.formula, sheet);
      if (formula === cell.formula) continue;
      workbook.remember(sheet, "grid");
      putCell(sheet, row, column, { ...cell, formula });
    }
  }
}

/** With no sheet to go to, they point to one that has been deleted. `within` is a new copy. */
export function repoint(workbook: Workbook, from: string, to?: string, within?: Sheet): void {
  const rename = (formula: string): string =>
    changed(formula, from, ({ address }) => (to ? fullAddress(to, address) : `#REF!${address}`));
  for (const item of within?.names ?? allNames(workbook.book)) item.formula = rename(item.formula);
  changeCells(workbook, within ? [within] : workbook.book.sheets, rename);
}

/** An address of the same form, with its dollar signs, for another area. */
function addressLike(address: string, { top, left, bottom, right }: Area): string {
  const corner = (written: string, index: number): string =>
    written
      .replace(/[A-Z]+/, columnName(index ? right : left))
      .replace(/\d+/, String((index ? bottom : top) + 1));
  return address.split(":").map(corner).join(":");
}

export function moveReferences(workbook: Workbook, sheet: Sheet, move: AreaMove): void {
  const { book } = workbook;
  const change: Change = ({ prefix, address }) => {
    const area = parseArea(address);
    if (!area) return undefined;
    const moved = move(area);
    return prefix + (moved ? addressLike(address, moved) : "#REF!");
  };
  for (const item of allNames(book)) item.formula = changed(item.formula, sheet.name, change);
  changeCells(workbook, book.sheets, (formula, on) =>
    changed(formula, sheet.name, change, on === sheet),
  );
  const follow = (reference?: Reference): Reference | undefined => {
    if (reference?.sheetId !== sheet.id) return reference;
    const area = move(reference.area);
    return area && { sheetId: sheet.id, area };
  };
  for (const series of book.sheets
    .flatMap(({ charts }) => charts)
    .flatMap((chart) => chart.series)) {
    series.values = follow(series.values);
    series.categories = follow(series.categories);
  }
}
