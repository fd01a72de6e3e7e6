import { absoluteAddress, fullAddress, parseArea, splitAddress } from "./area";
import type { Book, DefinedName, Sheet } from "./book";
import type { Element } from "./xml";
import { all, attributesOf, escaped, isSet, tag } from "./xml";

const PRINT_AREA = "_xlnm.Print_Area";

function namesOn({ name, names, print: { area } }: Sheet): DefinedName[] {
  if (!area) return names;
  return [
    ...names,
    { name: PRINT_AREA, formula: `=${fullAddress(name, absoluteAddress(area))}`, visible: true },
  ];
}

export function namesXml(book: Book): string {
  const write = ({ name, formula, visible, comment }: DefinedName, localSheetId?: number): string =>
    tag(
      "definedName",
      { name, comment: comment || undefined, localSheetId, hidden: !visible },
      escaped(formula.slice(1)),
    );
  const names = [
    ...book.names.map((item) => write(item)),
    ...book.sheets.flatMap((sheet, index) => namesOn(sheet).map((item) => write(item, index))),
  ];
  return names.length > 0 ? tag("definedNames", {}, names) : "";
}

/** Gives each name to its sheet, or to the book. `listed` has the sheets in the file's own order. */
export function readNames(
  workbook: Element | undefined,
  book: Book,
  listed: readonly (Sheet | undefined)[],
): void {
  for (const element of all(workbook, "definedNames/definedName")) {
    const { name = "", localSheetId, hidden, comment = "" } = attributesOf(element);
    const sheet = listed[Number(localSheetId)];
    const item = { name, formula: `=${element.text}`, visible: !isSet(hidden), comment };
    if (sheet && name === PRINT_AREA)
      sheet.print.area = parseArea(splitAddress(element.text).address) ?? undefined;
    else (sheet ?? book).names.push(item);
  }
}
