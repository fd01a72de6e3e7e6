import { parseAddress, type CellPosition } from "../../core/table/grid";
import { isDateFormat } from "../../core/table/numbers";
import { BadFile } from "../bad-file";
import { holds, WHOLE_SHEET } from "./area";
import type { BookCell, Sheet, Style } from "./book";
import { hasContent, putCell } from "./cells";
import { movedFormula } from "./moved-formula";
import type { PartReader } from "./read-parts";
import { dateSerial } from "./shown";
import type { Element } from "./xml";
import { isSet } from "./xml";

/** From row 1000 on, formats with no value are dropped: some sheets have a million such rows. */
export const FIRST_FAR_ROW = 999;

const HUGE_KEY = 2 ** 30;
const DAYS_FROM_1900_TO_1904 = 1462;

type CellInMaking = { -readonly [Key in keyof BookCell]: BookCell[Key] };

interface CellReaderOptions {
  readonly styles: readonly (Style | undefined)[];
  readonly isFrom1904: boolean;
  /** Whether to keep cells that show nothing, for their formats and formulas. */
  readonly keepsBlanks: boolean;
  /** The most cells to keep. More make a BadFile. */
  readonly most: number;
}

/** Reads the cells of one workbook. Their text is not there until `readSharedText` has run. */
export class CellReader {
  private count = 0;
  /** Their values are still places in the workbook's list of texts. */
  private readonly awaitingText: CellInMaking[] = [];
  private readonly sharedFormulas = new Map<string, CellPosition & { formula: string }>();

  constructor(private readonly options: CellReaderOptions) {}

  /** The first style is that of every cell with no other, and is left to the sheet's own look. */
  styleOf(index: string = "0"): Style | undefined {
    return index === "0" ? undefined : this.options.styles[Number(index)];
  }

  readRow(sheet: Sheet, row: number, { children }: Element): void {
    const { keepsBlanks, most } = this.options;
    let column = -1;
    for (const element of children) {
      if (element.name !== "c") continue;
      const { r: address } = element.attributes;
      column = address ? parseAddress(address).column : column + 1;
      if (!holds(WHOLE_SHEET, row, column)) throw new Error("A cell is off the sheet.");
      const cell = this.cellOf(element, { row, column });
      const isKept = hasContent(cell)
        ? keepsBlanks || cell.value !== ""
        : keepsBlanks && cell.style && row < FIRST_FAR_ROW;
      if (!isKept) continue;
      if (column > 2 * children.length) sheet.cells[row] = sparse(sheet.cells[row] ?? {});
      putCell(sheet, row, column, cell);
      if (++this.count > most) {
        throw new BadFile(
          `Sheet "${sheet.name}" brings the cells to read to over ${most.toLocaleString("en")}. Copy what you need to a new workbook.`,
        );
      }
    }
  }

  /** Keeps only the texts that the cells read so far have asked for. */
  readSharedText(parts: PartReader, path: string | undefined): void {
    const waiting = this.awaitingText.sort((one, other) => Number(other.value) - Number(one.value));
    if (waiting.length === 0) return;
    let place = 0;
    const take = (item: Element): void => {
      let text: string | undefined;
      for (let cell = waiting.at(-1); cell?.value === place; cell = waiting.at(-1)) {
        cell.value = text ??= textOf(item);
        waiting.pop();
      }
      place++;
    };
    parts.xml(path, { si: take });
    if (waiting.length > 0) throw new Error("A cell's text is missing.");
  }

  private cellOf({ attributes, children }: Element, at: CellPosition): BookCell {
    const child = (name: string): Element | undefined =>
      children.find((each) => each.name === name);
    const cell: CellInMaking = {};
    const [type, written, inline] = [attributes.t, child("v")?.text, child("is")];
    const [style, formula] = [this.styleOf(attributes.s), this.formulaOf(child("f"), at)];

    if (inline) cell.value = textOf(inline);
    // A formula's result may be an empty text. Any other empty result is one not yet computed.
    else if (type === "str" && written !== undefined) cell.value = unescaped(written);
    else if (written?.trim()) cell.value = valueOf(written, type);

    if (typeof cell.value === "number") {
      if (type === "s") this.awaitingText.push(cell);
      else if (this.options.isFrom1904 && type !== "d" && isDateFormat(style?.numberFormat ?? "")) {
        cell.value += DAYS_FROM_1900_TO_1904;
      }
    }
    if (type === "e" && cell.value) cell.isError = true;
    if (formula) cell.formula = `=${formula}`;
    if (style) cell.style = style;
    if (type === "d" && !isDateFormat(style?.numberFormat ?? "")) {
      cell.style = { ...style, numberFormat: "yyyy-mm-dd" };
    }
    return cell;
  }

  /** A formula that was filled down or across is written only in its first cell. */
  private formulaOf(element: Element | undefined, at: CellPosition): string | undefined {
    if (!element) return undefined;
    const {
      text: formula,
      attributes: { si: key },
    } = element;
    if (key === undefined) return formula;
    if (formula) this.sharedFormulas.set(key, { ...at, formula });
    const first = this.sharedFormulas.get(key);
    return first && movedFormula(first.formula, at.row - first.row, at.column - first.column);
  }
}

/** V8 keeps room for every column up to a row's last, unless the row has once had a huge key. */
function sparse(cells: Record<number, BookCell>): Record<number, BookCell> {
  cells[HUGE_KEY] = {};
  Reflect.deleteProperty(cells, HUGE_KEY);
  return cells;
}

function valueOf(written: string, type: string = "n"): BookCell["value"] {
  if (type === "b") return isSet(written);
  if (type === "d") return dateSerial(new Date(written.replace(/(T[\d:.]+)$/, "$1Z")));
  const number = Number(written);
  return Number.isFinite(number) ? number : written;
}

/** The text of all runs, without any guide to their pronunciation. */
function textOf({ children }: Element): string {
  const runs = children.flatMap((child) => (child.name === "r" ? child.children : child));
  return unescaped(runs.map(({ name, text }) => (name === "t" ? text : "")).join(""));
}

/** A file spells a character that XML cannot hold as in _x000D_. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}
