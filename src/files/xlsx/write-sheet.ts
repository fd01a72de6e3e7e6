import { groupBy } from "es-toolkit";
import { cellAddress } from "../../core/table/grid";
import { cellCount, mapArea, SHEET_COLUMNS, SHEET_ROWS, WHOLE_SHEET } from "./area";
import type { Highlight, Sheet } from "./book";
import { cellAt, cellsIn, styleAt, usedArea } from "./cells";
import { Lines, USUAL_SIZE, withSpan } from "./lines";
import { pageSetupXml } from "./page-setup";
import { POINTS_PER_DIGIT } from "./styles";
import { validationsXml } from "./validations";
import { colourXml, type StyleWriter } from "./write-styles";
import type { Numbered, TagAttributes } from "./xml";
import { escaped, nest, RELATIONSHIPS, SPREADSHEET_ML, tag } from "./xml";

const MOST_STYLED_CELLS = 500_000;
/** Rows past this, and past the last value, are not given their heights. */
const SIZED_ROWS = 999;

/** What the sheets of a workbook keep once, and refer to by number. */
export interface SharedLists {
  readonly styles: StyleWriter;
  readonly texts: Numbered;
}

export function sheetXml(
  sheet: Sheet,
  shared: SharedLists,
  isActive: boolean,
  drawingLink?: string,
): string {
  const merges = sheet.merges.map(({ top, left, bottom, right }) =>
    tag("mergeCell", { ref: `${cellAddress(top, left)}:${cellAddress(bottom, right)}` }),
  );
  // Excel refuses these elements in any other order.
  return tag(
    "worksheet",
    { xmlns: SPREADSHEET_ML, "xmlns:r": RELATIONSHIPS },
    nest(
      "sheetPr",
      colourXml("tabColor", sheet.tabColor),
      tag("pageSetUpPr", { fitToPage: sheet.print.fitToPages !== undefined }),
    ),
    viewXml(sheet, isActive),
    tag("sheetFormatPr", {
      defaultColWidth: USUAL_SIZE.columns / POINTS_PER_DIGIT,
      defaultRowHeight: USUAL_SIZE.rows,
    }),
    columnsXml(sheet, shared),
    nest("sheetData", rowsXml(sheet, shared)),
    sheet.isProtected && tag("sheetProtection", { sheet: true, objects: true }),
    merges.length > 0 && tag("mergeCells", { count: merges.length }, merges),
    highlightsXml(sheet, shared),
    validationsXml(sheet.validations),
    pageSetupXml(sheet.print),
    drawingLink && tag("drawing", { "r:id": drawingLink }),
  );
}

/** A file would take _x000D_ for a character, so text that looks like that is guarded. */
export function cellTextXml(text: string): string {
  return escaped(text.replace(/_(?=x[\dA-F]{4}_)/gi, "_x005F_"));
}

function highlightsXml({ highlights = [] }: Sheet, { styles }: SharedLists): string[] {
  const sqrefOf = ({ area }: Highlight): string =>
    `${cellAddress(area.top, area.left)}:${cellAddress(area.bottom, area.right)}`;
  const first = [...highlights].reverse();
  return Object.entries(groupBy(first, sqrefOf)).map(([sqref, each]) => {
    const rules = each.map((highlight) => {
      const { text, area } = highlight;
      const test = `NOT(ISERROR(SEARCH("${text.replaceAll('"', '""')}",${cellAddress(area.top, area.left)})))`;
      const [dxfId, priority] = [styles.numberOfHighlight(highlight), first.indexOf(highlight) + 1];
      return tag(
        "cfRule",
        { type: "containsText", dxfId, priority, operator: "containsText", text },
        nest("formula", escaped(test)),
      );
    });
    return tag("conditionalFormatting", { sqref }, rules);
  });
}

function viewXml({ frozen, showGridlines, showHeadings }: Sheet, tabSelected: boolean): string {
  const { rows, columns } = frozen;
  const pane = tag("pane", {
    xSplit: columns || undefined,
    ySplit: rows || undefined,
    topLeftCell: cellAddress(rows, columns),
    activePane: `${rows > 0 ? "bottom" : "top"}${columns > 0 ? "Right" : "Left"}`,
    state: "frozen",
  });
  const view = { showGridLines: showGridlines, showRowColHeaders: showHeadings, tabSelected };
  return nest(
    "sheetViews",
    tag("sheetView", { ...view, workbookViewId: 0 }, rows + columns > 0 && pane),
  );
}

function columnsXml(sheet: Sheet, { styles }: SharedLists): string {
  const widths = new Lines(sheet, "columns");
  const columns = sheet.layers
    .filter(({ area }) => area.bottom === SHEET_ROWS - 1)
    .reduce(
      (spans, { area }) => withSpan(spans, { first: area.left, last: area.right }),
      sheet.columns,
    )
    .map(({ first, last, hidden }) => {
      const style = styleAt(sheet, SHEET_ROWS - 1, first);
      return tag("col", {
        min: first + 1,
        max: last + 1,
        width: (widths.size(first) || USUAL_SIZE.columns) / POINTS_PER_DIGIT,
        style: Object.keys(style).length > 0 ? styles.numberOf(style) : undefined,
        hidden,
        customWidth: true,
      });
    });
  return columns.length > 0 ? nest("cols", columns) : "";
}

function rowsXml(sheet: Sheet, shared: SharedLists): string[] {
  const rows = new Map<number, { look: TagAttributes; columns: Set<number> }>();
  const note = (row: number, look: TagAttributes, column?: number): void => {
    const noted = rows.get(row) ?? { look: {}, columns: new Set() };
    Object.assign(noted.look, look);
    if (column !== undefined) noted.columns.add(column);
    rows.set(row, noted);
  };

  const lastRow = Math.max(SIZED_ROWS, usedArea(sheet, WHOLE_SHEET, true)?.bottom ?? 0);
  for (const { first, last, size, hidden } of sheet.rows) {
    for (let row = first; row <= Math.min(last, lastRow); row++) {
      note(row, { ht: size || USUAL_SIZE.rows, hidden, customHeight: true });
    }
  }
  for (const { area } of sheet.layers) {
    if (area.bottom === SHEET_ROWS - 1) continue;
    if (area.right === SHEET_COLUMNS - 1) {
      for (let row = area.top; row <= Math.min(area.bottom, lastRow); row++) {
        const s = shared.styles.numberOf(styleAt(sheet, row, area.right));
        note(row, { s, customFormat: true }, area.left);
      }
    } else if (cellCount(area) <= MOST_STYLED_CELLS) {
      mapArea(area, (row, column) => note(row, {}, column));
    }
  }
  for (const { row, column } of cellsIn(sheet)) note(row, {}, column);

  return [...rows]
    .sort(([one], [other]) => one - other)
    .map(([row, { look, columns }]) => {
      const inOrder = [...columns].sort((one, other) => one - other);
      const cells = inOrder.map((column) => cellXml(sheet, row, column, shared));
      return tag("row", { r: row + 1, ...look }, cells);
    });
}

function cellXml(sheet: Sheet, row: number, column: number, shared: SharedLists): string {
  const { value, isError, formula } = cellAt(sheet, row, column);
  const cell = (t?: string, written?: string | number): string =>
    tag(
      "c",
      { r: cellAddress(row, column), s: shared.styles.numberOf(styleAt(sheet, row, column)), t },
      // A file names the functions that are newer than Excel 2007 with a prefix.
      formula &&
        nest("f", escaped(formula.replace(/([^\w.])(FORMULATEXT\()/g, "$1_xlfn.$2").slice(1))),
      written !== undefined && nest("v", cellTextXml(String(written))),
    );
  if (typeof value === "boolean") return cell("b", Number(value));
  if (typeof value !== "string") return cell(undefined, value);
  if (isError) return cell("e", value);
  return formula ? cell("str", value) : cell("s", shared.texts.numberOf(value));
}
