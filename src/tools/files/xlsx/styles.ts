import type * as Excel from "exceljs";
import type { Style } from "./book";
import { SIDES } from "./book";
import { POINTS_PER_PIXEL } from "./lines";

// From our styles, which use Office JS's words, to exceljs's.

/**
 * A file gives column widths in digits of its first font. Ours is one whose digits every computer
 * knows, or a computer without Calibri would stretch square cells by a fifth.
 */
export const BASE_FONT = '<font><sz val="10"/><name val="Arial"/><family val="2"/></font>';
export const POINTS_PER_DIGIT = 7 * POINTS_PER_PIXEL;

export const HORIZONTAL = { Left: "left", Center: "center", Right: "right" } as const;
export const VERTICAL = { Top: "top", Center: "middle", Bottom: "bottom" } as const;
export const UNDERLINE = { Single: "single", Double: "double" } as const;
export const WEIGHTS = {
  Hairline: "hair",
  Thin: "thin",
  Medium: "medium",
  Thick: "thick",
} as const;
export const DASHES = { Dash: "dashed", Dot: "dotted", Double: "double" } as const;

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
      readingOrder: style.readingOrder === "RightToLeft" ? ("rtl" as const) : undefined,
      wrapText: style.wrapText,
      shrinkToFit: style.shrinkToFit,
      indent: style.indentLevel,
    }),
  });
}
