import sharp from "sharp";
import { UNIT, type Picture } from "../../core/art/picture";
import { plainSheet } from "../../core/sheets/plain-sheet";
import {
  CUT_COLOUR,
  DOTS_PER_POINT,
  equalRuns,
  PAGE_MARGIN,
  pagesToFit,
  PRINT_FONT,
  type PrintPicture,
  type PrintPlan,
} from "../../core/sheets/print/plan";
import { areaOf, styleOf } from "../../files/plain-sheets";
import { areaAt } from "../../files/xlsx/area";
import { newShape, newSheet } from "../../files/xlsx/blank";
import type { Shape, Sheet } from "../../files/xlsx/book";
import { applyStyle, putCell } from "../../files/xlsx/cells";
import { defined } from "../../files/xlsx/styles";

/** The sheet that the pane would write for a plan, made here without Excel. */
export async function printSheet(plan: PrintPlan, name: string = plan.name): Promise<Sheet> {
  const sheet = newSheet(name);
  const whole = areaAt(0, 0, plan.heights.length, plan.widths.length);
  sheet.showGridlines = false;
  sheet.columns = equalRuns(plan.widths);
  sheet.rows = equalRuns(plan.heights);
  sheet.print = {
    paperSize: plan.paper,
    orientation: plan.orientation,
    leftMargin: PAGE_MARGIN,
    topMargin: PAGE_MARGIN,
    rightMargin: PAGE_MARGIN,
    bottomMargin: PAGE_MARGIN,
    centerHorizontally: true,
    centerVertically: plan.isOnePage,
    fitToPages: pagesToFit(plan),
    area: whole,
  };
  for (const { row, column, content } of plainSheet(plan).cells) {
    putCell(sheet, row, column, typeof content === "object" ? content : { value: content });
  }
  applyStyle(sheet, whole, { fontName: PRINT_FONT, verticalAlignment: "Center" });
  for (const [area, look] of plan.looks) applyStyle(sheet, areaOf(area), defined(styleOf(look)));
  for (const { area, style, along } of plan.lines) {
    const [cells, line] = [areaOf(area), { style, weight: "Thin", color: CUT_COLOUR }];
    if (along === "rows") applyStyle(sheet, cells, { top: line, bottom: line });
    else
      applyStyle(sheet, { ...cells, left: cells[along], right: cells[along] }, { [along]: line });
  }
  sheet.shapes = await Promise.all(plan.pictures.map(pictureShape));
  return sheet;
}

async function pictureShape({ picture, alt, ...place }: PrintPicture): Promise<Shape> {
  const image = await toPng(picture, (DOTS_PER_POINT * place.width) / picture.width);
  // Columns are as wide as the computer's fonts make them, and the picture must not stretch too.
  return newShape({ ...place, image, altTextDescription: alt, placement: "OneCell" });
}

/** As bare base64. */
export async function toPng({ svg }: Picture, pixelsPerSquare: number): Promise<string> {
  // At a density of 72, sharp draws one pixel to each unit of the SVG.
  const density = (72 * pixelsPerSquare) / UNIT;
  return (await sharp(Buffer.from(svg), { density }).png().toBuffer()).toString("base64");
}
