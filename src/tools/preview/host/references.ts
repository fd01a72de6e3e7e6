import type { Area } from "../../files/xlsx/area";
import { absoluteAddress, fullAddress, parseArea, splitAddress } from "../../files/xlsx/area";
import type { Book, DefinedName, Reference, Sheet } from "../../files/xlsx/book";

// Defined names and charts follow their cells. Formulas in cells stay as written.

/** Where some cells have gone, or undefined if they were deleted. */
type Move = (area: Area) => Area | undefined;

export function allNames(book: Book): DefinedName[] {
  return [book, ...book.sheets].flatMap(({ names }) => names);
}

export function repointNames(
  names: readonly DefinedName[],
  fromSheet: string,
  toSheet: string,
  move: Move = (area) => area,
): void {
  for (const item of names) {
    const { sheetName, address } = splitAddress(item.formula.slice(1));
    const area = parseArea(address);
    if (sheetName !== fromSheet || !area) continue;
    const moved = move(area);
    item.formula = `=${fullAddress(toSheet, moved ? absoluteAddress(moved) : "#REF!")}`;
  }
}

export function moveReferences(book: Book, sheet: Sheet, move: Move): void {
  repointNames(allNames(book), sheet.name, sheet.name, move);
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
