import { areaAt, parseArea, SHEET_COLUMNS, SHEET_ROWS } from "./area";
import type { Layer, Sheet, Span } from "./book";
import { cellsIn, putCell } from "./cells";
import { readPageSetup } from "./page-setup";
import type { PartReader } from "./read-parts";
import { FIRST_FAR_ROW, type CellReader } from "./read-cells";
import { colourOf } from "./read-styles";
import { POINTS_PER_DIGIT } from "./styles";
import { readValidations } from "./validations";
import type { Element } from "./xml";
import { all, attributesOf, first, isSet, numberIn } from "./xml";

/** Fills a sheet from its part, a row at a time, and gives the part's XML without the rows. */
export function readSheet(
  parts: PartReader,
  path: string,
  sheet: Sheet,
  cells: CellReader,
): Element {
  const rows: Span[] = [];
  const rowLayers: Layer[] = [];
  let row = -1;
  const readRow = (element: Element): void => {
    const { r, ht, hidden: isHidden, s, customFormat } = element.attributes;
    // A control's anchor has an element of this name too, which holds only a number.
    if (element.text.trim() !== "") return;
    row = r ? Number(r) - 1 : row + 1;
    cells.readRow(sheet, row, element);
    if (row >= FIRST_FAR_ROW && !sheet.cells[row]) return;

    const [size, hidden, previous] = [numberIn(ht), isSet(isHidden), rows.at(-1)];
    if (previous?.last === row - 1 && previous.size === size && previous.hidden === hidden) {
      rows[rows.length - 1] = { ...previous, last: row };
    } else if (size || hidden) rows.push({ first: row, last: row, size, hidden });
    const style = isSet(customFormat) && cells.styleOf(s);
    if (style) rowLayers.push({ area: areaAt(row, 0, 1, SHEET_COLUMNS), style });
  };
  const worksheet = parts.xml(path, { row: readRow });
  if (!worksheet) throw new Error(`It has no ${path}.`);

  const columnLayers: Layer[] = [];
  sheet.columns = all(worksheet, "cols/col").map(({ attributes }): Span => {
    const [first, last] = [Number(attributes.min) - 1, Number(attributes.max) - 1];
    const [width, style] = [numberIn(attributes.width), cells.styleOf(attributes.style)];
    if (style) columnLayers.push({ area: areaAt(0, first, SHEET_ROWS, last - first + 1), style });
    return {
      first,
      last,
      size: width && width * POINTS_PER_DIGIT,
      hidden: isSet(attributes.hidden),
    };
  });
  sheet.rows = rows;
  sheet.layers = [...columnLayers, ...rowLayers];
  sheet.validations = readValidations(worksheet);
  sheet.isProtected = isSet(attributesOf(worksheet, "sheetProtection").sheet);
  readMerges(worksheet, sheet);
  readView(worksheet, sheet);
  Object.assign(sheet.print, readPageSetup(worksheet));
  return worksheet;
}

/** Some programs keep the values that a merge covers, which nobody can see. */
function readMerges(worksheet: Element, sheet: Sheet): void {
  sheet.merges = all(worksheet, "mergeCells/mergeCell").flatMap(
    ({ attributes: { ref = "" } }) => parseArea(ref) ?? [],
  );
  for (const area of sheet.merges) {
    for (const { row, column, cell } of cellsIn(sheet, area)) {
      if (row > area.top || column > area.left) putCell(sheet, row, column, { style: cell.style });
    }
  }
}

function readView(worksheet: Element, sheet: Sheet): void {
  const view = first(worksheet, "sheetViews/sheetView");
  const { showGridLines = "1", showRowColHeaders = "1" } = attributesOf(view);
  sheet.showGridlines = isSet(showGridLines);
  sheet.showHeadings = isSet(showRowColHeaders);
  sheet.tabColor = colourOf(first(worksheet, "sheetPr/tabColor")) ?? "";
  const { state = "", xSplit = 0, ySplit = 0 } = attributesOf(view, "pane");
  if (state.startsWith("frozen")) sheet.frozen = { rows: Number(ySplit), columns: Number(xSplit) };
}
