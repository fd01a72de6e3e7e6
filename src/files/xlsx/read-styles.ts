import type { Border, Style } from "./book";
import { SIDES } from "./book";
import {
  BUILT_IN_FORMATS,
  DASHES,
  defined,
  HORIZONTAL,
  ourWord,
  UNDERLINE,
  VERTICAL,
  WEIGHTS,
} from "./styles";
import type { Element } from "./xml";
import { all, attributesOf, first, isSet, numberIn } from "./xml";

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
    verticalAlignment: ourWord(VERTICAL, vertical),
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
