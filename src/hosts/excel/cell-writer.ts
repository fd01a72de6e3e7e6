import type { PrintLook } from "../../core/sheets/print/plan";
import { groupBy } from "../../core/table/tokens";
import { LOOKS, type CellWrite, type Validation } from "../../core/table/write";
import { literal, rangeAt } from "./ranges";

/** Queues the writes. No other cell is touched, and writing them twice does no harm. */
export function queueWrites(sheet: Excel.Worksheet, writes: readonly CellWrite[]): void {
  for (const run of columnRuns(writes)) {
    const { row, column, style, width, height, isAfresh } = run[0];
    const range = rangeAt(sheet, row, column, run.length);
    if (isAfresh) {
      range.dataValidation.clear();
      range.clear("Formats");
    }
    range.values = run.map(({ value, isFormula }) => [
      typeof value === "string" && !isFormula ? literal(value) : value,
    ]);
    if (style) applyLook(range.format, LOOKS[style]);
    if (width) range.format.columnWidth = width;
    if (height) range.format.rowHeight = height;
  }
  for (const { row, column, validation } of writes) {
    if (validation) applyValidation(rangeAt(sheet, row, column).dataValidation, validation);
  }
}

type Run = [CellWrite, ...CellWrite[]];

/** Cells of one style that stand one under another, so that a long table is a few commands. */
function columnRuns(writes: readonly CellWrite[]): Run[] {
  const runs: Run[] = [];
  for (const write of [...groupBy(writes, ({ column }) => column).values()].flat()) {
    const run = runs.at(-1);
    const above = run?.at(-1);
    const follows = above?.column === write.column && above.row === write.row - 1;
    if (follows && above.style === write.style && above.isAfresh === write.isAfresh && !write.width)
      run?.push(write);
    else runs.push([write]);
  }
  return runs;
}

export function applyLook(format: Excel.RangeFormat, look: PrintLook): void {
  if (look.bold) format.font.bold = true;
  if (look.colour) format.font.color = look.colour;
  if (look.fill) format.fill.color = look.fill;
  if (look.align) format.horizontalAlignment = look.align;
  if (look.size) format.font.size = look.size;
  if (look.isMiddled) format.verticalAlignment = "Center";
  if (look.wrap) format.wrapText = true;
  if (look.readingOrder) format.readingOrder = look.readingOrder;
}

function applyValidation(target: Excel.DataValidation, validation: Validation): void {
  target.clear();
  target.rule = validation.rule;
  target.prompt = validation.prompt;
  target.errorAlert = validation.errorAlert;
}
