import type * as Excel from "exceljs";
import type { Border, Style } from "./book";
import { SIDES } from "./book";
import { POINTS_PER_PIXEL } from "./lines";

// Between our styles, which use Office JS's words, and exceljs's.

/**
 * A file gives column widths in digits of its first font. Ours is one whose digits every computer
 * knows, or a computer without Calibri would stretch square cells by a fifth.
 */
export const BASE_FONT = '<font><sz val="10"/><name val="Arial"/><family val="2"/></font>';
export const POINTS_PER_DIGIT = 7 * POINTS_PER_PIXEL;

const HORIZONTAL = { Left: "left", Center: "center", Right: "right" } as const;
const VERTICAL = { Top: "top", Center: "middle", Bottom: "bottom" } as const;
const UNDERLINE = { Single: "single", Double: "double" } as const;
const WEIGHTS = { Hairline: "hair", Thin: "thin", Medium: "medium", Thick: "thick" } as const;
const DASHES = { Dash: "dashed", Dot: "dotted", Double: "double" } as const;

export function theirWord<T>(words: Readonly<Record<string, T>>, ours: string = ""): T | undefined {
  return words[ours];
}

export function ourWord(
  words: Readonly<Record<string, unknown>>,
  theirs: unknown,
): string | undefined {
  return Object.keys(words).find((ours) => words[ours] === theirs);
}

export function toColour(colour?: string): Partial<Excel.Color> | undefined {
  return colour ? { argb: `FF${colour.slice(1)}` } : undefined;
}

/** Colours from the workbook's theme are not read. */
export function fromColour(colour?: Partial<Excel.Color>): string | undefined {
  return colour?.argb && `#${colour.argb.slice(-6).toUpperCase()}`;
}

/** Without the fields that are undefined. */
export function defined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

export function toStyle(style: Style): Partial<Excel.Style> {
  const border: Partial<Excel.Borders> = {};
  for (const side of SIDES) {
    const line = style[side];
    if (!line || line.style === "None") continue;
    const kind = theirWord(DASHES, line.style) ?? theirWord(WEIGHTS, line.weight);
    border[side] = { style: kind, color: toColour(line.color) };
  }
  return defined({
    numFmt: style.numberFormat,
    border,
    fill: style.fill
      ? { type: "pattern", pattern: "solid", fgColor: toColour(style.fill) }
      : undefined,
    font: defined({
      name: style.fontName ?? "Calibri",
      size: style.fontSize ?? 11,
      color: toColour(style.fontColor),
      bold: style.bold,
      italic: style.italic,
      underline: theirWord(UNDERLINE, style.underline),
    }),
    alignment: defined({
      horizontal: theirWord(HORIZONTAL, style.horizontalAlignment),
      vertical: theirWord(VERTICAL, style.verticalAlignment),
      wrapText: style.wrapText,
      shrinkToFit: style.shrinkToFit,
      indent: style.indentLevel,
    }),
  });
}

function fromBorder(line?: Partial<Excel.Border>): Border | undefined {
  if (!line?.style) return undefined;
  return {
    style: ourWord(DASHES, line.style) ?? "Continuous",
    weight: ourWord(WEIGHTS, line.style) ?? "Thin",
    color: fromColour(line.color) ?? "#000000",
  };
}

export function fromStyle({
  numFmt,
  font,
  fill,
  alignment,
  border,
}: Partial<Excel.Style>): Style | undefined {
  const style = defined({
    numberFormat: numFmt,
    fill:
      fill?.type === "pattern" && fill.pattern === "solid" ? fromColour(fill.fgColor) : undefined,
    fontName: font?.name === "Calibri" ? undefined : font?.name,
    fontSize: font?.size === 11 ? undefined : font?.size,
    fontColor: fromColour(font?.color),
    bold: font?.bold,
    italic: font?.italic,
    underline: font?.underline === true ? "Single" : ourWord(UNDERLINE, font?.underline),
    horizontalAlignment: ourWord(HORIZONTAL, alignment?.horizontal),
    verticalAlignment: ourWord(VERTICAL, alignment?.vertical),
    wrapText: alignment?.wrapText,
    shrinkToFit: alignment?.shrinkToFit,
    indentLevel: alignment?.indent,
    ...Object.fromEntries(SIDES.map((side) => [side, fromBorder(border?.[side])])),
  });
  return Object.keys(style).length > 0 ? style : undefined;
}
