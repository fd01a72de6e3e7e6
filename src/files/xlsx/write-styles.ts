import type { Border, Highlight, Style } from "./book";
import {
  BUILT_IN_FORMATS,
  DASHES,
  HORIZONTAL,
  ourWord,
  theirWord,
  UNDERLINE,
  VERTICAL,
  WEIGHTS,
} from "./styles";
import { nest, Numbered, SPREADSHEET_ML, tag } from "./xml";

/** Lower numbers are those of Excel's own formats. */
const FIRST_OWN_FORMAT = 164;

/** Column widths go by this font. With Calibri, a computer that lacks it would stretch them by a fifth. */
const BASE_FONT: Style = { fontName: "Arial", fontSize: 10 };
const BASE_FORMAT = tag("xf", { numFmtId: 0, fontId: 0, fillId: 0, borderId: 0 });

export function colourXml(name: string, colour?: string): string {
  return colour ? tag(name, { rgb: `FF${colour.slice(1)}` }) : "";
}

/** Numbers the styles of a workbook as its cells ask for them. */
export class StyleWriter {
  private readonly numberFormats = new Numbered();
  private readonly fonts = new Numbered(fontXml(BASE_FONT));
  // Excel takes the first two fills to be these, whatever a file says.
  private readonly fills = new Numbered(patternXml("none"), patternXml("gray125"));
  private readonly borders = new Numbered(borderXml({}));
  private readonly formats = new Numbered(BASE_FORMAT);
  private readonly highlights = new Numbered();
  private readonly known = new Map<string, number>();

  numberOf(style: Style): number {
    const key = JSON.stringify(style);
    const number = this.known.get(key) ?? this.formats.numberOf(this.formatXml(style));
    this.known.set(key, number);
    return number;
  }

  numberOfHighlight({ fill, colour }: Highlight): number {
    const font = colour && nest("font", colourXml("color", colour));
    const pattern = fill && nest("fill", nest("patternFill", colourXml("bgColor", fill)));
    return this.highlights.numberOf(nest("dxf", font, pattern));
  }

  xml(): string {
    const list = (name: string, items: string[]): string =>
      items.length > 0 ? tag(name, { count: items.length }, items) : "";
    const numberFormats = this.numberFormats.items.map((formatCode, index) =>
      tag("numFmt", { numFmtId: FIRST_OWN_FORMAT + index, formatCode }),
    );
    return tag(
      "styleSheet",
      { xmlns: SPREADSHEET_ML },
      list("numFmts", numberFormats),
      list("fonts", this.fonts.items),
      list("fills", this.fills.items),
      list("borders", this.borders.items),
      list("cellStyleXfs", [BASE_FORMAT]),
      list("cellXfs", this.formats.items),
      list("cellStyles", [tag("cellStyle", { name: "Normal", xfId: 0, builtinId: 0 })]),
      list("dxfs", this.highlights.items),
    );
  }

  private formatXml(style: Style): string {
    const { numberFormat = "General", fill } = style;
    const builtIn = ourWord(BUILT_IN_FORMATS, numberFormat);
    return tag(
      "xf",
      {
        numFmtId:
          numberFormat === "General"
            ? 0
            : (builtIn ?? FIRST_OWN_FORMAT + this.numberFormats.numberOf(numberFormat)),
        fontId: this.fonts.numberOf(fontXml(style)),
        fillId: fill ? this.fills.numberOf(patternXml("solid", fill)) : 0,
        borderId: this.borders.numberOf(borderXml(style)),
        xfId: 0,
        applyNumberFormat: true,
        applyFont: true,
        applyFill: true,
        applyBorder: true,
        applyAlignment: true,
      },
      tag("alignment", {
        horizontal: theirWord(HORIZONTAL, style.horizontalAlignment),
        vertical: theirWord(VERTICAL, style.verticalAlignment),
        wrapText: style.wrapText,
        indent: style.indentLevel,
        shrinkToFit: style.shrinkToFit,
        readingOrder: style.readingOrder === "RightToLeft" ? 2 : undefined,
      }),
    );
  }
}

function fontXml(style: Style): string {
  const underline = theirWord(UNDERLINE, style.underline);
  return nest(
    "font",
    style.bold && tag("b"),
    style.italic && tag("i"),
    underline && tag("u", { val: underline }),
    tag("sz", { val: style.fontSize ?? 11 }),
    colourXml("color", style.fontColor),
    tag("name", { val: style.fontName ?? "Calibri" }),
  );
}

function patternXml(patternType: string, colour?: string): string {
  return nest("fill", tag("patternFill", { patternType }, colourXml("fgColor", colour)));
}

function borderXml({ left, right, top, bottom }: Style): string {
  const lineXml = ([side, line]: [string, Border | undefined]): string => {
    if (!line || line.style === "None") return tag(side);
    const style = theirWord(DASHES, line.style) ?? theirWord(WEIGHTS, line.weight);
    return tag(side, { style }, colourXml("color", line.color));
  };
  return nest("border", Object.entries({ left, right, top, bottom }).map(lineXml));
}
