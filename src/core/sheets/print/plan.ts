import type { Picture } from "../../art/picture";
import type { PlanArea, SheetPlan, PlanLook } from "../plan";

// Every length is in points.

export const PAPERS = {
  A4: { short: 595, long: 842 },
  Letter: { short: 612, long: 792 },
} as const;

export type Paper = keyof typeof PAPERS;
export type Ink = "colour" | "black";

/** A centimetre, which office printers can reach. */
export const PAGE_MARGIN = 28;
/** Every Excel has it, whatever font the workbook starts with. */
export const KEY_SHEET = "Print answers";
export const PRINT_FONT = "Arial";
/** 288 to the inch. */
export const DOTS_PER_POINT = 4;
export const CUT_COLOUR = "#555555";

/** Cells print a little wider or narrower than they are on the screen. */
const SLACK = 0.98;

export interface PrintLook extends Omit<PlanLook, "height"> {
  readonly readingOrder?: "RightToLeft";
}

export interface PrintLines {
  readonly area: PlanArea;
  readonly style: "Continuous" | "Dash";
  /** Above and below each row, or down one side. */
  readonly along: "rows" | "left" | "right";
}

export interface PrintPicture {
  readonly name: string;
  readonly alt: string;
  readonly picture: Picture;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** One sheet to print. Its blocks give only the words, which sit midway up their rows. */
export interface PrintPlan extends SheetPlan {
  readonly name: string;
  readonly paper: Paper;
  readonly orientation: "Portrait" | "Landscape";
  /** Otherwise it runs on, and a page can end after any row. */
  readonly isOnePage: boolean;
  /** Of each column and each row that prints. */
  readonly widths: readonly number[];
  readonly heights: readonly number[];
  /** Later ones lie over earlier ones. */
  readonly looks: readonly (readonly [PlanArea, PrintLook])[];
  readonly lines: readonly PrintLines[];
  readonly pictures: readonly PrintPicture[];
}

export interface PageRoom {
  readonly width: number;
  readonly height: number;
}

export function roomOn(paper: Paper, orientation: PrintPlan["orientation"]): PageRoom {
  const inside = (side: number): number => roundDown((side - 2 * PAGE_MARGIN) * SLACK);
  const [short, long] = [inside(PAPERS[paper].short), inside(PAPERS[paper].long)];
  return orientation === "Portrait"
    ? { width: short, height: long }
    : { width: long, height: short };
}

/** Excel snaps rows and columns to pixels, and 3 points are whole pixels at the usual scalings. */
export function roundDown(length: number): number {
  return Math.floor(length / 3) * 3;
}

export function roundUp(length: number): number {
  return Math.ceil(length / 3) * 3;
}

export function planArea(row: number, column: number, rows: number, columns: number): PlanArea {
  return { row, column, rows, columns };
}

/** One page wide. Office JS documents no way to leave the height open, so each row may have a page. */
export function pagesToFit({ isOnePage, heights }: PrintPlan): { wide: number; tall: number } {
  return { wide: 1, tall: isOnePage ? 1 : heights.length };
}

export interface EqualRun {
  readonly first: number;
  readonly last: number;
  readonly size: number;
}

/** Neighbours of one size, so that a long sheet takes few commands. */
export function equalRuns(sizes: readonly number[]): EqualRun[] {
  const runs: EqualRun[] = [];
  sizes.forEach((size, index) => {
    const first = size === sizes[index - 1] ? (runs.pop()?.first ?? index) : index;
    runs.push({ first, last: index, size });
  });
  return runs;
}
