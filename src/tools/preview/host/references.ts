import type { Area } from "../../../files/xlsx/area";
import { absoluteAddress, fullAddress, parseArea } from "../../../files/xlsx/area";
import type { Book, DefinedName, Reference, Sheet } from "../../../files/xlsx/book";

// Defined names and charts follow their cells. Formulas in cells stay as written.

/** Where some cells have gone, or undefined if they were deleted. */
type AreaMove = (area: Area) => Area | undefined;

export function allNames(book: Book): DefinedName[] {
  return [book, ...book.sheets].flatMap(({ names }) => names);
}

/** The part of a name's formula after the sheet, if it points to that sheet. */
function addressOn({ formula }: DefinedName, sheet: string): string | undefined {
  const [, quoted, plain, address] =
    /^=(?:'((?:[^']|'')+)'|([^'!#(]+))!([^!]+|#REF!)$/.exec(formula) ?? [];
  const sheetName = quoted?.replaceAll("''", "'") ?? plain;
  return sheetName?.toLowerCase() === sheet.toLowerCase() ? address : undefined;
}

export function namesInto(names: readonly DefinedName[], sheet: string): DefinedName[] {
  return names.filter((item) => addressOn(item, sheet));
}

/** With no sheet to go to, they point to one that has been deleted. */
export function repointNames(names: readonly DefinedName[], from: string, to?: string): void {
  for (const item of names) {
    const address = addressOn(item, from);
    if (address) item.formula = to ? `=${fullAddress(to, address)}` : `=#REF!${address}`;
  }
}

export function moveReferences(book: Book, sheet: Sheet, move: AreaMove): void {
  for (const item of allNames(book)) {
    const area = parseArea(addressOn(item, sheet.name) ?? "");
    if (!area) continue;
    const moved = move(area);
    item.formula = `=${fullAddress(sheet.name, moved ? absoluteAddress(moved) : "#REF!")}`;
  }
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
