import type * as Excel from "exceljs";
import type JSZip from "jszip";
import { areaAt, parseArea, SHEET_COLUMNS, SHEET_ROWS } from "./area";
import { newSheet } from "./blank";
import type { BookCell, Layer, Sheet, Span } from "./book";
import { putCell } from "./cells";
import { SHEET_PARTS } from "./package";
import { dateSerial } from "./shown";
import { fromColour, fromStyle, POINTS_PER_DIGIT } from "./styles";
import { upperFirst } from "./xml";

/** exceljs is given only what it reads well: it fails on charts, and on some notes and tables. */
const CELL_PARTS =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|styles\.xml|sharedStrings\.xml)$/;
const OTHER_NODES = [
  "dataValidations",
  "conditionalFormatting",
  "drawing",
  "picture",
  "tableParts",
  "hyperlinks",
  "extLst",
];

/** From row 1000 on, formats with no value are dropped: some sheets have a million such rows. */
const FAR_EMPTY_CELL = /<c r="[A-Z]+\d{4,}"[^>]*\/>/g;
const FAR_EMPTY_ROW = /<row r="\d{4,}"[^>]*(?:\/>|><\/row>)/g;
/** exceljs would list each cell of a name's range. */
const NAMES = /<definedNames>.*<\/definedNames>/s;

/** Every sheet's cells, formats and sizes. */
export async function readSheets(zip: JSZip): Promise<Sheet[]> {
  const { default: exceljs } = await import("exceljs");
  const workbook = new exceljs.Workbook();
  await workbook.xlsx.load(await slimmed(zip), { ignoreNodes: OTHER_NODES });
  if (workbook.worksheets.length === 0) throw new Error("It has no worksheets.");
  return workbook.worksheets.map(readSheet);
}

async function slimmed(zip: JSZip): Promise<ArrayBuffer> {
  const { default: Zip } = await import("jszip");
  const slim = new Zip();
  for (const part of [...zip.file(CELL_PARTS), ...zip.file(SHEET_PARTS)]) {
    const xml = await part.async("string");
    slim.file(
      part.name,
      xml.replace(FAR_EMPTY_CELL, "").replace(FAR_EMPTY_ROW, "").replace(NAMES, ""),
    );
  }
  return slim.generateAsync({ type: "arraybuffer" });
}

function readSheet(source: Excel.Worksheet): Sheet {
  const [view] = source.views ?? [];
  const sheet = newSheet(source.name);
  sheet.visibility = upperFirst(source.state);
  sheet.showGridlines = view?.showGridLines ?? true;
  sheet.showHeadings = view?.showRowColHeaders ?? true;
  sheet.tabColor = fromColour(source.properties.tabColor) ?? "";
  if (view?.state === "frozen")
    sheet.frozen = { rows: view.ySplit ?? 0, columns: view.xSplit ?? 0 };
  const { orientation, fitToPage, fitToWidth: wide = 1, fitToHeight: tall = 1 } = source.pageSetup;
  if (orientation === "landscape") sheet.print.orientation = "Landscape";
  if (fitToPage) sheet.print.fitToPages = { wide, tall };
  sheet.merges = source.model.merges.flatMap((address) => parseArea(address) ?? []);

  const layers: Layer[] = [];
  const columns: Span[] = [];
  const rows: Span[] = [];
  for (const { min, max, width, hidden, style } of (source.model as ColumnRuns).cols ?? []) {
    columns.push({
      first: min - 1,
      last: max - 1,
      size: width && width * POINTS_PER_DIGIT,
      hidden,
    });
    const ours = style && fromStyle(style);
    if (ours) layers.push({ area: areaAt(0, min - 1, SHEET_ROWS, max - min + 1), style: ours });
  }
  for (let row = 0; row < source.rowCount; row++) {
    const line = source.findRow(row + 1);
    if (!line) continue;
    const { height: size, hidden } = line;
    const previous = rows.at(-1);
    if (previous?.last === row - 1 && previous.size === size && previous.hidden === hidden) {
      rows[rows.length - 1] = { ...previous, last: row };
    } else if (size || hidden) rows.push({ first: row, last: row, size, hidden });
    const style = fromStyle(line);
    if (style) layers.push({ area: areaAt(row, 0, 1, SHEET_COLUMNS), style });
    for (let column = 0; column < line.cellCount; column++) {
      const cell = line.findCell(column + 1);
      if (cell) putCell(sheet, row, column, { ...contentOf(cell), style: fromStyle(cell.style) });
    }
  }
  return { ...sheet, layers, columns, rows };
}

/** exceljs's typings leave out the runs of like columns that it keeps. */
interface ColumnRuns extends Excel.WorksheetModel {
  readonly cols?: {
    min: number;
    max: number;
    width?: number;
    hidden?: boolean;
    style?: Excel.Style;
  }[];
}

function contentOf(cell: Excel.Cell): BookCell {
  if (cell.master !== cell) return {};
  return cell.formula
    ? { formula: `=${cell.formula}`, ...valueOf(cell.result) }
    : valueOf(cell.value);
}

function valueOf(value: Excel.CellValue): BookCell {
  if (value === null || value === undefined) return {};
  if (value instanceof Date) return { value: dateSerial(value) };
  if (typeof value !== "object") return { value };
  if ("error" in value) return { value: value.error, isError: true };
  return "richText" in value ? { value: value.richText.map(({ text }) => text).join("") } : {};
}
