import { areaAt } from "./area";
import type { Axis, Book, Bounds, Chart, Shape, Sheet } from "./book";
import { putCell } from "./cells";

export type Rows = readonly (readonly (string | number | boolean | null)[])[];

export function newId(): string {
  return `{${crypto.randomUUID().toUpperCase()}}`;
}

export function newSheet(name: string): Sheet {
  return {
    id: newId(),
    name,
    visibility: "Visible",
    showGridlines: true,
    showHeadings: true,
    tabColor: "",
    isProtected: false,
    frozen: { rows: 0, columns: 0 },
    print: {},
    selection: areaAt(0, 0),
    cells: {},
    layers: [],
    rows: [],
    columns: [],
    merges: [],
    validations: [],
    shapes: [],
    charts: [],
    names: [],
  };
}

/** A workbook of these sheets, each given as its values from A1. Text stays text. */
export function newBook(contents: Readonly<Record<string, Rows>> = {}): Book {
  const sheets = Object.entries(contents).map(([name, rows]) => {
    const sheet = newSheet(name);
    rows.forEach((values, row) =>
      values.forEach((value, column) => {
        if (value !== null && value !== "") putCell(sheet, row, column, { value });
      }),
    );
    return sheet;
  });
  const [first = newSheet("Sheet1"), ...rest] = sheets;
  return {
    name: "Book1.xlsx",
    sheets: [first, ...rest],
    activeSheetId: first.id,
    isProtected: false,
    names: [],
    settings: {},
    customXml: [],
  };
}

export function newShape(details: Partial<Shape>): Shape {
  return {
    name: "Shape",
    left: 0,
    top: 0,
    width: 72,
    height: 72,
    rotation: 0,
    visible: true,
    lockAspectRatio: false,
    placement: "TwoCell",
    altTextTitle: "",
    altTextDescription: "",
    fill: "",
    fillTransparency: 0,
    lineVisible: false,
    lineColor: "#000000",
    lineWeight: 0.75,
    text: "",
    fontName: "Calibri",
    fontSize: 11,
    fontColor: "#000000",
    bold: false,
    italic: false,
    horizontalAlignment: "Left",
    readingOrder: "LeftToRight",
    verticalAlignment: "Top",
    autoSizeSetting: "AutoSizeNone",
    leftMargin: 7.2,
    topMargin: 3.6,
    rightMargin: 7.2,
    bottomMargin: 3.6,
    ...details,
    id: newId(),
  };
}

const CHART_BOX: Bounds = { left: 240, top: 90, width: 360, height: 216 };

export function newChart(details: Partial<Chart>): Chart {
  const axis = (hasGridlines: boolean): Axis => ({
    title: { text: "", visible: false },
    hasGridlines,
  });
  return {
    name: "Chart",
    chartType: "ColumnClustered",
    ...CHART_BOX,
    title: { text: "Chart Title", visible: true },
    legend: { visible: true, position: "Bottom" },
    categoryAxis: axis(false),
    valueAxis: axis(true),
    series: [],
    ...details,
    id: newId(),
  };
}

export function bookOf(...sheets: Sheet[]): Book {
  return { ...newBook(), sheets, activeSheetId: sheets[0]?.id ?? "" };
}
