import type { Border, Style } from "./book";
import { SIDES } from "./book";
import { DASHES, defined, HORIZONTAL, ourWord, UNDERLINE, VERTICAL, WEIGHTS } from "./styles";
import type { Element } from "./xml";
import { all, attributesOf, first, isSet, numberIn } from "./xml";

/** The number formats that a file gives by their id alone. */
const BUILT_IN_FORMATS: Partial<Record<string, string>> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: "mm-dd-yy",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "m/d/yy h:mm",
  37: "#,##0 ;(#,##0)",
  38: "#,##0 ;[Red](#,##0)",
  39: "#,##0.00 ;(#,##0.00)",
  40: "#,##0.00 ;[Red](#,##0.00)",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mmss.0",
  48: "##0.0E+0",
  49: "@",
};

/** Dates and times whose spelling depends on the language: Chinese, Japanese, Korean or Thai. */
const isLocalDate = (id: number): boolean =>
  (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);

/** The style that each of a workbook's style numbers stands for. */
export function readStyles(styleSheet: Element | undefined): (Style | undefined)[] {
  const formats = new Map(
    all(styleSheet, "numFmts/numFmt").map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  const fonts = all(styleSheet, "fonts/font").map(fontOf);
  const fills = all(styleSheet, "fills/fill").map(fillOf);
  const borders = all(styleSheet, "borders/border").map(bordersOf);

  return all(styleSheet, "cellXfs/xf").map((format) => {
    const { numFmtId = "", fontId, fillId, borderId } = format.attributes;
    const builtIn = BUILT_IN_FORMATS[isLocalDate(Number(numFmtId)) ? 14 : numFmtId];
    const style = defined({
      numberFormat: formats.get(numFmtId) ?? builtIn,
      fill: fills[Number(fillId)],
      ...fonts[Number(fontId)],
      ...alignmentOf(first(format, "alignment")),
      ...borders[Number(borderId)],
    });
    return Object.keys(style).length > 0 ? style : undefined;
  });
}

/** Colours from the workbook's theme are not read. */
export function colourOf(colour: Element | undefined): string | undefined {
  const { rgb } = attributesOf(colour);
  return rgb && `#${rgb.slice(-6).toUpperCase()}`;
}

function fontOf(font: Element): Style {
  const valueOf = (name: string, usual?: string): string | undefined =>
    first(font, name) && (attributesOf(font, name).val ?? usual);
  const [name, size] = [valueOf("name"), numberIn(valueOf("sz"))];
  return {
    fontName: name === "Calibri" ? undefined : name,
    fontSize: size === 11 ? undefined : size,
    fontColor: colourOf(first(font, "color")),
    bold: isSet(valueOf("b", "1")) || undefined,
    italic: isSet(valueOf("i", "1")) || undefined,
    underline: ourWord(UNDERLINE, valueOf("u", "single")),
  };
}

function fillOf(fill: Element): string | undefined {
  const isSolid = attributesOf(fill, "patternFill").patternType === "solid";
  return isSolid ? colourOf(first(fill, "patternFill/fgColor")) : undefined;
}

function alignmentOf(alignment: Element | undefined): Style {
  const { horizontal, vertical, readingOrder, wrapText, shrinkToFit, indent } =
    attributesOf(alignment);
  return {
    horizontalAlignment: ourWord(HORIZONTAL, horizontal),
    verticalAlignment: ourWord(VERTICAL, vertical === "center" ? VERTICAL.Center : vertical),
    readingOrder: readingOrder === "2" ? "RightToLeft" : undefined,
    wrapText: isSet(wrapText) || undefined,
    shrinkToFit: isSet(shrinkToFit) || undefined,
    indentLevel: numberIn(indent) || undefined,
  };
}

function bordersOf(border: Element): Style {
  return Object.fromEntries(SIDES.map((side) => [side, lineOf(first(border, side))]));
}

function lineOf(line: Element | undefined): Border | undefined {
  const { style = "none" } = attributesOf(line);
  if (style === "none") return undefined;
  return {
    style: ourWord(DASHES, style) ?? "Continuous",
    weight: ourWord(WEIGHTS, style) ?? "Thin",
    color: colourOf(first(line, "color")) ?? "#000000",
  };
}
