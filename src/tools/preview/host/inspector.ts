import type { Area } from "../../../files/xlsx/area";
import { areaAt, mapArea, parseArea, WHOLE_SHEET } from "../../../files/xlsx/area";
import type { Book, BookCell, Bounds, Shape, Sheet, Style } from "../../../files/xlsx/book";
import { cellAt, styleAt, usedArea } from "../../../files/xlsx/cells";
import { areaBox, Lines } from "../../../files/xlsx/lines";
import { cellAddress } from "../../../core/table/grid";
import type { CellEntry } from "./entry";
import { invalid, notFound } from "./refusal";
import type { Workbook } from "./workbook";

export function areaOf(address: string): Area {
  return parseArea(address) ?? invalid(`${address} is not an address.`);
}

/** The frontmost shape with this name or id. */
export function shapeOn(sheet: Sheet, key: string): Shape {
  const shape = sheet.shapes.findLast(({ id, name }) => name === key || id === key);
  return shape ?? notFound(`The shape ${key} on ${sheet.name}`);
}

/** Plain ways to look at the workbook. Sheets go by name or id, and lengths are in points. */
export class Inspector {
  constructor(readonly workbook: Workbook) {}

  get book(): Book {
    return this.workbook.book;
  }

  get sheetNames(): string[] {
    return this.book.sheets.map(({ name }) => name);
  }

  get activeSheet(): Sheet {
    return this.workbook.activeSheet;
  }

  get settings(): Record<string, unknown> {
    const settings = Object.entries(this.book.settings);
    return Object.fromEntries(settings.map(([key, text]) => [key, JSON.parse(text) as unknown]));
  }

  get customXml(): Book["customXml"] {
    return this.book.customXml;
  }

  /** With its shapes, charts, names and validations. */
  sheet(key: string): Sheet {
    return this.workbook.sheet(key);
  }

  cell(sheet: string, address: string): BookCell {
    const { top, left } = areaOf(address);
    return cellAt(this.sheet(sheet), top, left);
  }

  style(sheet: string, address: string): Style {
    const { top, left } = areaOf(address);
    return styleAt(this.sheet(sheet), top, left);
  }

  /** Formulas as written, and "" for an empty cell. With no address, from A1 to the last value. */
  values(key: string, address?: string): CellEntry[][] {
    const sheet = this.sheet(key);
    const used = usedArea(sheet, WHOLE_SHEET, true) ?? areaAt(0, 0, 0, 0);
    return mapArea(address ? areaOf(address) : { ...used, top: 0, left: 0 }, (row, column) => {
      const { value, formula } = cellAt(sheet, row, column);
      return formula ?? value ?? "";
    });
  }

  shape(sheet: string, name: string): Shape {
    return shapeOn(this.sheet(sheet), name);
  }

  box(sheet: string, address: string): Bounds {
    return areaBox(this.sheet(sheet), areaOf(address), this.workbook.conditions.scaling);
  }

  /** The address of the cell that holds the centre of a shape. */
  cellUnder(key: string, shapeName: string): string {
    const sheet = this.sheet(key);
    const { left, top, width, height } = shapeOn(sheet, shapeName);
    const { scaling } = this.workbook.conditions;
    return cellAddress(
      Math.floor(new Lines(sheet, "rows", scaling).place(top + height / 2)),
      Math.floor(new Lines(sheet, "columns", scaling).place(left + width / 2)),
    );
  }
}
