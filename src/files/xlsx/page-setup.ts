import { SIDES, type PrintSetup } from "./book";
import { defined, ourWord, theirWord } from "./styles";
import { attributesOf, isSet, numberIn, tag, type Element } from "./xml";

/** The numbers that a file gives to papers. */
const PAPER_SIZES = { Letter: 1, A4: 9 } as const;
const POINTS_PER_INCH = 72;
/** Excel's own, in inches. */
const USUAL_MARGINS = { top: 0.75, right: 0.7, bottom: 0.75, left: 0.7, header: 0.3, footer: 0.3 };

/** All but the print area, which is a defined name. */
export function pageSetupXml(print: PrintSetup): string[] {
  const margins = { ...USUAL_MARGINS };
  for (const side of SIDES) {
    const points = print[`${side}Margin`];
    if (points !== undefined) margins[side] = points / POINTS_PER_INCH;
  }
  return [
    tag("printOptions", {
      horizontalCentered: print.centerHorizontally,
      verticalCentered: print.centerVertically,
    }),
    tag("pageMargins", margins),
    tag("pageSetup", {
      paperSize: theirWord<number>(PAPER_SIZES, print.paperSize),
      fitToWidth: print.fitToPages?.wide,
      fitToHeight: print.fitToPages?.tall,
      orientation: print.orientation === "Landscape" ? "landscape" : "portrait",
    }),
  ];
}

/** Only what is not as usual. */
export function readPageSetup(worksheet: Element): PrintSetup {
  const page = attributesOf(worksheet, "pageSetup");
  const options = attributesOf(worksheet, "printOptions");
  const isFitted = isSet(attributesOf(worksheet, "sheetPr/pageSetUpPr").fitToPage);
  const print: PrintSetup = defined({
    paperSize: ourWord(PAPER_SIZES, numberIn(page.paperSize)),
    orientation: page.orientation === "landscape" ? "Landscape" : undefined,
    centerHorizontally: isSet(options.horizontalCentered) || undefined,
    centerVertically: isSet(options.verticalCentered) || undefined,
    fitToPages: isFitted
      ? { wide: Number(page.fitToWidth ?? 1), tall: Number(page.fitToHeight ?? 1) }
      : undefined,
  });
  for (const side of SIDES) {
    const inches = numberIn(attributesOf(worksheet, "pageMargins")[side]) ?? USUAL_MARGINS[side];
    if (inches !== USUAL_MARGINS[side]) print[`${side}Margin`] = inches * POINTS_PER_INCH;
  }
  return print;
}
