import type { PlanArea } from "../../../core/sheets/plan";
import {
  CUT_COLOUR,
  equalRuns,
  PAGE_MARGIN,
  pagesToFit,
  PRINT_FONT,
} from "../../../core/sheets/print/plan";
import type { PrintPicture, PrintPlan } from "../../../core/sheets/print/plan";
import { applyLook } from "../cell-writer";
import { putPastUndo } from "../classroom/drafts";
import type { Context } from "../job";
import { rangeAt } from "../ranges";

/** A picture's place, with its bare base64. */
export type PlacedImage = readonly [place: PrintPicture, image: string];

/** In characters, as for cells. A picture that is larger has a batch to itself. */
const BATCH_SIZE = 100_000;
/** About what it takes to ask for a range and format it. */
const RANGE_SIZE = 500;

const EDGES = {
  rows: ["EdgeTop", "InsideHorizontal", "EdgeBottom"],
  left: ["EdgeLeft"],
  right: ["EdgeRight"],
} as const;

/** Gives a hidden, empty sheet all of a plan but its words. */
export async function layOutPages(
  context: Context,
  sheet: Excel.Worksheet,
  plan: PrintPlan,
  images: readonly PlacedImage[],
): Promise<void> {
  let unsent = 0;
  const send = async (): Promise<void> => {
    putPastUndo(sheet);
    await context.sync();
    unsent = 0;
  };
  const makeRoom = async (size: number): Promise<void> => {
    if (unsent > 0 && unsent + size > BATCH_SIZE) await send();
    unsent += size;
  };
  const formatOf = async (area: PlanArea): Promise<Excel.RangeFormat> => {
    await makeRoom(RANGE_SIZE);
    return rangeAt(sheet, area.row, area.column, area.rows, area.columns).format;
  };

  const whole = { row: 0, column: 0, rows: plan.heights.length, columns: plan.widths.length };
  setUpPage(sheet, plan);
  const base = await formatOf(whole);
  base.font.name = PRINT_FONT;
  base.verticalAlignment = "Center";
  for (const [column, width] of plan.widths.entries()) {
    (await formatOf({ ...whole, column, columns: 1 })).columnWidth = width;
  }
  for (const { first, last, size } of equalRuns(plan.heights)) {
    (await formatOf({ ...whole, row: first, rows: last - first + 1 })).rowHeight = size;
  }
  for (const [area, look] of plan.looks) applyLook(await formatOf(area), look);
  for (const { area, style, along } of plan.lines) {
    const { borders } = await formatOf(area);
    for (const edge of EDGES[along]) {
      if (edge === "InsideHorizontal" && area.rows === 1) continue;
      Object.assign(borders.getItem(edge), { style, color: CUT_COLOUR });
    }
  }
  for (const [{ name, alt, left, top, width, height }, image] of images) {
    await makeRoom(image.length);
    const shape = sheet.shapes.addImage(image);
    shape.lockAspectRatio = false;
    shape.placement = "OneCell";
    Object.assign(shape, { name, altTextDescription: alt, left, top, width, height });
  }
  await send();
}

function setUpPage(sheet: Excel.Worksheet, plan: PrintPlan): void {
  const { pageLayout } = sheet;
  const { wide, tall } = pagesToFit(plan);
  sheet.showGridlines = false;
  pageLayout.paperSize = plan.paper;
  pageLayout.orientation = plan.orientation;
  for (const side of ["leftMargin", "topMargin", "rightMargin", "bottomMargin"] as const) {
    pageLayout[side] = PAGE_MARGIN;
  }
  pageLayout.centerHorizontally = true;
  pageLayout.centerVertically = plan.isOnePage;
  pageLayout.zoom = { horizontalFitToPages: wide, verticalFitToPages: tall };
  pageLayout.setPrintArea(rangeAt(sheet, 0, 0, plan.heights.length, plan.widths.length));
}
