// What is in doubt about Excel. Only a user's report can tell whether our readings hold.
import type { Context } from "../job";
import { rangeAt, literal } from "../ranges";
import { isOfficeError } from "../excel-error";
import type { Painter } from "./board-probes";
import { assumed, ok, same, type Probe } from "./probe";
import type { Scratch, SheetJob } from "./scratch";

/** Clear of the cells that the other probes use. */
const ROW = 40;
const COLUMN = 20;
const TALLEST_ROW_POINTS = 409;
const BOX = { left: 303, top: 201, width: 99, height: 51 };
const ONE_PIXEL = 0.75;
const ACCEPTED = "accepted";

export function factProbes(scratch: Scratch, painter: Painter): Probe[] {
  return [
    scratch.probe("Cell sizes snap to pixels", snapping),
    scratch.probe("The tallest row", tallestRow),
    scratch.probe("Sheets run left to right", direction),
    scratch.probe("A new picture's proportions", async (context, sheet) => {
      const shape = sheet.shapes.addImage(await painter.jpeg()).load("lockAspectRatio");
      await context.sync();
      shape.delete();
      return ok(shape.lockAspectRatio ? "locked" : "not locked");
    }),
    scratch.probe("Sizing a picture whose proportions are locked", async (context, sheet) => {
      const shape = sheet.shapes.addImage(await painter.jpeg());
      shape.set({ lockAspectRatio: true, width: 30, height: 90 });
      shape.load("width");
      await context.sync();
      shape.delete();
      return assumed(
        shape.width < 60,
        `30 pt wide, and ${shape.width.toFixed(2)} pt once its height is set`,
      );
    }),
    scratch.probe("Shapes are reported where they were put", drift),
    scratch.probe("Two shapes with one name", twinShapes),
    scratch.probe("A batch that fails half-way", halfBatch),
    scratch.probe("A formula in a cell formatted as text", textFormat),
    scratch.probe("An apostrophe in a cell formatted as text", apostrophe),
    scratch.probe("Matrix formulas without array entry", matrixFormula),
    scratch.probe("Writing on a protected sheet", protectedSheet),
  ];
}

/** Sends the batch, and gives the code with which Excel refused it. */
async function answerTo(context: Context): Promise<string> {
  try {
    await context.sync();
    return ACCEPTED;
  } catch (error) {
    if (isOfficeError(error)) return error.code;
    throw error;
  }
}

const snapping: SheetJob = async (context, sheet) => {
  const sizes = [27, 28.1].map((points, index) => {
    const cell = rangeAt(sheet, ROW + index, COLUMN + index);
    cell.format.columnWidth = points;
    cell.format.rowHeight = points;
    return { points, cell: cell.load("width,height") };
  });
  await context.sync();
  const seen = sizes.map(
    ({ points, cell }) => `${points} pt gives ${cell.width.toFixed(2)} × ${cell.height.toFixed(2)}`,
  );
  const isNear = sizes.every(({ points, cell }) =>
    [cell.width, cell.height].every((side) => Math.abs(side - points) < 1),
  );
  return assumed(isNear, seen.join("; "));
};

const tallestRow: SheetJob = async (context, sheet) => {
  const answerFor = (points: number): Promise<string> => {
    rangeAt(sheet, ROW + 2, COLUMN).format.rowHeight = points;
    return answerTo(context);
  };
  const most = await answerFor(TALLEST_ROW_POINTS);
  const more = await answerFor(TALLEST_ROW_POINTS + 1);
  return assumed(
    most === ACCEPTED && more !== ACCEPTED,
    `${TALLEST_ROW_POINTS} pt: ${most}; one more: ${more}`,
  );
};

const direction: SheetJob = async (context, sheet) => {
  const first = rangeAt(sheet, 0, 0).load("left");
  const second = rangeAt(sheet, 0, 1).load("left");
  await context.sync();
  return assumed(first.left < second.left, `A1 at ${first.left} pt, B1 at ${second.left} pt`);
};

const drift: SheetJob = async (context, sheet) => {
  const shape = sheet.shapes.addTextBox("1");
  shape.set(BOX);
  shape.load("left,top,width,height");
  await context.sync();
  shape.delete();
  const sides = ["left", "top", "width", "height"] as const;
  const worst = Math.max(...sides.map((side) => Math.abs(shape[side] - BOX[side])));
  return assumed(worst < ONE_PIXEL, `at most ${worst.toFixed(2)} pt out`);
};

const twinShapes: SheetJob = async (context, sheet) => {
  const twins = [sheet.shapes.addTextBox("1"), sheet.shapes.addTextBox("2")];
  await context.sync();
  for (const twin of twins) twin.name = "UpDown twin";
  const answer = await answerTo(context);
  for (const twin of twins) twin.delete();
  return assumed(answer === ACCEPTED, answer);
};

const halfBatch: SheetJob = async (context, sheet) => {
  const shape = sheet.shapes.addTextBox("1");
  await context.sync();
  rangeAt(sheet, ROW, COLUMN).values = [["before"]];
  shape.left = -1;
  rangeAt(sheet, ROW, COLUMN + 1).values = [["after"]];
  const answer = await answerTo(context);
  shape.delete();
  const cells = rangeAt(sheet, ROW, COLUMN, 1, 2).load("values");
  await context.sync();
  const kept = cells.values.flat().filter(Boolean).join(" and ") || "nothing";
  return assumed(kept === "before", `a negative position: ${answer}; written: ${kept}`);
};

const textFormat: SheetJob = async (context, sheet) => {
  const cell = rangeAt(sheet, ROW + 3, COLUMN);
  cell.numberFormat = [["@"]];
  cell.values = [["=1+1"]];
  cell.load("text,valueTypes");
  await context.sync();
  return ok(`=1+1 shows as ${cell.text[0]?.[0]} (${cell.valueTypes[0]?.[0]})`);
};

/** The Questions sheet is formatted as text, and every text that we write begins with one. */
const apostrophe: SheetJob = async (context, sheet) => {
  const cell = rangeAt(sheet, ROW + 3, COLUMN + 1);
  cell.numberFormat = [["@"]];
  cell.values = [[literal("1/2")]];
  cell.load("text");
  await context.sync();
  return same(cell.text, [["1/2"]]);
};

const matrixFormula: SheetJob = async (context, sheet) => {
  const [top, bottom] = [ROW + 5, ROW + 6];
  const formula = `=INDEX(MMULT(MINVERSE(C${top}:C${bottom}*A${top}:B${bottom}),C${top}:C${bottom}),1,1)`;
  rangeAt(sheet, ROW + 4, 0, 2, 4).formulas = [
    [1, -2, 1, formula],
    [0, 1, 1, ""],
  ];
  await context.sync();
  const result = rangeAt(sheet, ROW + 4, 3).load("values");
  await context.sync();
  const value: unknown = result.values[0]?.[0];
  return assumed(value === 3, `should be 3, and is ${JSON.stringify(value)}`);
};

const protectedSheet: SheetJob = async (context, sheet) => {
  sheet.protection.protect();
  await context.sync();
  try {
    rangeAt(sheet, ROW, COLUMN).values = [[1]];
    const cell = await answerTo(context);
    sheet.shapes.addTextBox("1");
    const shape = await answerTo(context);
    const isDenied = [cell, shape].every((answer) => answer === "AccessDenied");
    return assumed(isDenied, `a cell: ${cell}; a shape: ${shape}`);
  } finally {
    sheet.protection.unprotect();
    await context.sync();
  }
};
