import { areaAddress, areaAt, columnCount, mapArea } from "../../../files/xlsx/area";
import type { Rows } from "../../../files/xlsx/blank";
import { newChart, newShape } from "../../../files/xlsx/blank";
import type { BookCell, Bounds, Chart, Shape, Sheet, Style } from "../../../files/xlsx/book";
import { applyStyle, cellAt, putCell } from "../../../files/xlsx/cells";
import type { Direction } from "../../../files/xlsx/lines";
import { movedFormula } from "../../../files/xlsx/moved-formula";
import type { CellEntry } from "./entry";
import { clearArea, enter } from "./entry";
import { areaOf, shapeOn } from "./inspector";
import { resizeLines, spanOf } from "./layout";
import { addSheet, copySheet, deleteSheet, renameSheet, showSheet } from "./sheets";
import { deleteCells, insertCells } from "./shift";
import type { Workbook } from "./workbook";

const PASTE_OFFSET = 12;

/** Lines are given as in Excel: "3:5" for rows, and "B:B" for columns. */
const directionOf = (lines: string): Direction => (/^\d/.test(lines) ? "rows" : "columns");

/** What a person does in Excel's window. What Excel would not allow throws a Refusal. */
export class User {
  constructor(
    private readonly workbook: Workbook,
    private readonly step: <T>(act: () => T) => T,
  ) {}

  /** Text is taken as Excel takes it: "14" is a number, "4/14" a date and "=A1" a formula. */
  type(sheet: string, address: string, entry: CellEntry): void {
    this.paste(sheet, address, [[entry]]);
  }

  paste(key: string, address: string, rows: Rows): void {
    this.on(key, (sheet) => {
      const { top, left } = areaOf(address);
      const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
      const area = areaAt(top, left, rows.length, width);
      this.workbook.edit(sheet, "grid");
      mapArea(area, (row, column) =>
        enter(sheet, row, column, rows[row - top]?.[column - left] ?? ""),
      );
      this.workbook.raiseChanged(sheet, area);
    });
  }

  clear(key: string, address: string): void {
    this.on(key, (sheet) => clearArea(this.workbook, sheet, areaOf(address), "Contents"));
  }

  format(key: string, address: string, style: Style): void {
    this.on(key, (sheet) => {
      this.workbook.edit(sheet, "grid");
      applyStyle(sheet, areaOf(address), style);
    });
  }

  /** Sorts rows by one of the area's columns, counted from 0. It raises only `onRowSorted`. */
  sort(key: string, address: string, by: number = 0, descending: boolean = false): void {
    this.on(key, (sheet) => {
      const area = areaOf(address);
      this.workbook.edit(sheet, "grid");
      const rows = mapArea(area, (row, column) => ({ row, cell: cellAt(sheet, row, column) }));
      rows.sort((one, other) => compare(one[by]?.cell, other[by]?.cell, descending));
      const sorted = rows.flat();
      mapArea(area, (row, column) => {
        const index = (row - area.top) * columnCount(area) + column - area.left;
        const { row: from = row, cell = {} } = sorted[index] ?? {};
        const formula = cell.formula && movedFormula(cell.formula, row - from, 0);
        putCell(sheet, row, column, formula ? { ...cell, formula } : cell);
      });
      this.workbook.raise("onRowSorted", sheet, { address: areaAddress(area) });
    });
  }

  select(key: string, address: string): void {
    this.on(key, (sheet) => this.workbook.select(sheet, areaOf(address)));
  }

  /** If the pointer `moves` at all while the button is down, Excel only selects the cell. */
  click(key: string, address: string, { moves = false }: { moves?: boolean } = {}): void {
    this.select(key, address);
    if (!moves) this.endClick(key, address);
  }

  /** The button comes up where it went down, and the selection may have moved on since. */
  endClick(key: string, address: string): void {
    this.on(key, (sheet) =>
      this.workbook.raise("onSingleClicked", sheet, { address, offsetX: 1, offsetY: 1 }),
    );
  }

  /** Starts to edit the active cell, as a letter or Space does, and gives the keys that end it. */
  startTyping(text: string): { enter(): void; escape(): void } {
    const { conditions, activeSheet: sheet } = this.workbook;
    const { top, left } = sheet.selection;
    const escape = (): void => void (conditions.editing = false);
    const enter = (): void => {
      escape();
      this.type(sheet.id, areaAddress(areaAt(top, left)), text);
      this.select(sheet.id, areaAddress(areaAt(top + 1, left)));
    };
    conditions.editing = true;
    return { enter, escape };
  }

  insertLines(key: string, lines: string): void {
    this.on(key, (sheet) => insertCells(this.workbook, sheet, areaOf(lines), directionOf(lines)));
  }

  deleteLines(key: string, lines: string): void {
    this.on(key, (sheet) => deleteCells(this.workbook, sheet, areaOf(lines), directionOf(lines)));
  }

  /** A size of 0 hides them. */
  resizeLines(key: string, lines: string, size: number): void {
    const direction = directionOf(lines);
    const change = { ...spanOf(areaOf(lines), direction), size, hidden: size === 0 };
    this.on(key, (sheet) => resizeLines(this.workbook, sheet, direction, change));
  }

  switchTo(key: string): void {
    this.on(key, (sheet) => this.workbook.activate(sheet));
  }

  addSheet(name?: string): void {
    this.step(() => this.workbook.activate(addSheet(this.workbook, name)));
  }

  copySheet(key: string): void {
    const { workbook } = this;
    this.on(key, (sheet) =>
      workbook.activate(copySheet(workbook, sheet, workbook.book.sheets.indexOf(sheet))),
    );
  }

  renameSheet(key: string, name: string): void {
    this.on(key, (sheet) => renameSheet(this.workbook, sheet, name));
  }

  hideSheet(key: string): void {
    this.on(key, (sheet) => showSheet(this.workbook, sheet, "Hidden"));
  }

  unhideSheet(key: string): void {
    this.on(key, (sheet) => {
      showSheet(this.workbook, sheet, "Visible");
      this.workbook.activate(sheet);
    });
  }

  deleteSheet(key: string): void {
    this.on(key, (sheet) => deleteSheet(this.workbook, sheet));
  }

  protectSheet(key: string, isProtected: boolean = true): void {
    this.on(key, (sheet) => {
      this.workbook.change();
      sheet.isProtected = isProtected;
      this.workbook.history.clear();
    });
  }

  protectWorkbook(isProtected: boolean = true): void {
    this.step(() => {
      this.workbook.change();
      this.workbook.book.isProtected = isProtected;
    });
  }

  /** A rectangle, unless the details give an image. */
  addShape(key: string, details: Partial<Shape>): Shape {
    const shape = newShape(
      details.image ? details : { geometry: "Rectangle", fill: "#4472C4", ...details },
    );
    this.onShapes(key, (sheet) => sheet.shapes.push(shape));
    return shape;
  }

  addChart(key: string, details: Partial<Chart> = {}): void {
    this.on(key, (sheet) => {
      this.workbook.edit(sheet, "charts");
      sheet.charts.push(newChart(details));
    });
  }

  /** Excel's own kind, whose `series` an add-in cannot load. It is drawn as plain columns. */
  addHistogram(key: string, address: string): void {
    const values = { sheetId: this.workbook.sheet(key).id, area: areaOf(address) };
    const series = [{ name: address, chartType: "ColumnClustered", values }];
    this.addChart(key, { name: "Histogram", chartType: "Histogram", series });
  }

  selectShape(key: string, name: string): void {
    this.on(key, (sheet) => this.workbook.selectShape(sheet, shapeOn(sheet, name).id));
  }

  /** Drags or resizes it. */
  moveShape(key: string, name: string, box: Partial<Bounds>): void {
    this.onShapes(key, (sheet) => Object.assign(shapeOn(sheet, name), box));
  }

  /** The copy has the same name and alt text, and lies in front. */
  copyShape(key: string, name: string): Shape {
    const shape = shapeOn(this.workbook.sheet(key), name);
    return this.addShape(key, {
      ...shape,
      left: shape.left + PASTE_OFFSET,
      top: shape.top + PASTE_OFFSET,
    });
  }

  deleteShape(key: string, name: string): void {
    this.onShapes(key, (sheet) =>
      sheet.shapes.splice(sheet.shapes.indexOf(shapeOn(sheet, name)), 1),
    );
  }

  /** Ctrl+Z, which takes back the add-in's last batch if that came last. */
  undo(): void {
    this.step(() => {
      this.workbook.change();
      this.workbook.history.undo();
    });
  }

  private on(key: string, act: (sheet: Sheet) => void): void {
    this.step(() => act(this.workbook.sheet(key)));
  }

  private onShapes(key: string, act: (sheet: Sheet) => void): void {
    this.on(key, (sheet) => {
      this.workbook.edit(sheet, "shapes");
      act(sheet);
    });
  }
}

/** Numbers come before text, and empty cells come last in either direction. */
function compare(
  one: BookCell | undefined,
  other: BookCell | undefined,
  descending: boolean,
): number {
  const [first, second] = [one?.value, other?.value];
  if (first === undefined || second === undefined)
    return Number(first === undefined) - Number(second === undefined);
  const order =
    typeof first === "number" && typeof second === "number"
      ? first - second
      : (typeof first).localeCompare(typeof second) || String(first).localeCompare(String(second));
  return descending ? -order : order;
}
