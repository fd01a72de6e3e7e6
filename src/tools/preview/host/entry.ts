import type { Area } from "../../../files/xlsx/area";
import { cutOut, overlap } from "../../../files/xlsx/area";
import type { BookCell, Sheet } from "../../../files/xlsx/book";
import { cellAt, cellsIn, putCell, styleAt } from "../../../files/xlsx/cells";
import { dateSerial } from "../../../files/xlsx/shown";
import { invalid } from "./refusal";
import type { Workbook } from "./workbook";

export type CellEntry = string | number | boolean;

const LONGEST_TEXT = 32_767;
const LONGEST_FORMULA = 8192;
const NUMERAL = /^[+-]?(\d+\.?\d*|\d{1,3}(,\d{3})+(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?%?$/i;
const ERROR = /^#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!)$/;

/** Puts a value in a cell as Excel does, whether it was typed or came through the API. */
export function enter(sheet: Sheet, row: number, column: number, entry: CellEntry): void {
  const { numberFormat = "General" } = styleAt(sheet, row, column);
  const entered = typeof entry === "string" ? interpret(entry, numberFormat) : { value: entry };
  const { style } = cellAt(sheet, row, column);
  const takesFormat = numberFormat === "General" && entered.style;
  putCell(sheet, row, column, {
    ...entered,
    style: takesFormat ? { ...style, ...entered.style } : style,
  });
}

function interpret(text: string, numberFormat: string): BookCell {
  if (text.length > LONGEST_TEXT) invalid(`A cell holds at most ${LONGEST_TEXT} characters.`);
  if (text === "") return {};
  if (text.startsWith("'")) return { value: text.slice(1) };
  const trimmed = text.trim();
  const isNumeral = NUMERAL.test(trimmed);
  if (!isNumeral && /^[=+-]./s.test(text)) return { formula: checkedFormula(text) };
  if (numberFormat === "@") return { value: text };
  if (isNumeral) {
    const value = Number(trimmed.replace(/[,%]/g, ""));
    return trimmed.endsWith("%")
      ? { value: value / 100, style: { numberFormat: "0%" } }
      : { value };
  }
  if (/^(true|false)$/i.test(trimmed)) return { value: /^t/i.test(trimmed) };
  if (ERROR.test(trimmed)) return { value: trimmed, isError: true };
  return asDate(trimmed) ?? { value: text };
}

function checkedFormula(text: string): string {
  let bare = text.replace(/"[^"]*"|'[^']*'/g, "x");
  while (/\([^()]*\)/.test(bare)) bare = bare.replace(/\([^()]*\)/g, "x");
  if (text.length > LONGEST_FORMULA || /["()]|[=+*/^&,-]$/.test(bare)) {
    invalid("There is a problem with this formula.");
  }
  return text.startsWith("=") ? text : `=${text}`;
}

/** 2026-04-14, or the month first as in the United States: 4/14 and 4-14 are both 14 April. */
function asDate(text: string): BookCell | null {
  const parts =
    /^(?<year>\d{4})-(?<month>\d\d?)-(?<day>\d\d?)$/.exec(text) ??
    /^(?<month>\d\d?)[/-](?<day>\d\d?)([/-](?<year>\d{4}))?$/.exec(text);
  if (!parts?.groups) return null;
  const { year, month, day } = parts.groups;
  const date = new Date(
    Date.UTC(Number(year ?? new Date().getFullYear()), Number(month) - 1, Number(day)),
  );
  if (date.getUTCMonth() !== Number(month) - 1) return null;
  return { value: dateSerial(date), style: { numberFormat: year ? "m/d/yyyy" : "d-mmm" } };
}

export function clearArea(workbook: Workbook, sheet: Sheet, area: Area, what: string): void {
  workbook.edit(sheet, "grid");
  for (const { row, column, cell } of cellsIn(sheet, area)) {
    const { style, ...content } = cell;
    putCell(sheet, row, column, { Contents: { style }, Formats: content }[what] ?? {});
  }
  if (what !== "Contents") {
    sheet.layers = cutOut(sheet.layers, area);
    sheet.merges = sheet.merges.filter((merge) => !overlap(merge, area));
  }
  if (what === "All") sheet.validations = cutOut(sheet.validations, area);
  if (what !== "Formats") workbook.raiseChanged(sheet, area);
}
