import type { Cell, Grid, CellPosition } from "../table/grid";
import { footprint } from "./footprint";
import { CannotWrite, widthOf, type PlanArea, type PlanBlock, type SheetPlan } from "./plan";

/** A block as we last wrote it. */
export interface OldBlock {
  /** Where the plan wanted it then. */
  readonly home: CellPosition;
  /** Where it is now, after any rows and columns that the user has inserted. */
  readonly area: PlanArea;
  readonly footprints: ReadonlySet<string>;
}

export interface PlacedBlock {
  readonly block: PlanBlock;
  /** From its first row to its last, with any row of the user's between them. */
  readonly area: PlanArea;
  /** The row of the sheet for each row of the block. */
  readonly rows: readonly number[];
  /** Whether the user's cells have pushed it aside. */
  readonly displaced: boolean;
}

export interface Arrangement {
  /** Our old cells: the rows of our blocks that still read as we wrote them. */
  readonly stale: readonly PlanArea[];
  readonly placed: readonly PlacedBlock[];
}

/** A block steps over this many rows of the user's, and then moves to the right instead. */
const MOST_STEPS = 20;
const SPARE_COLUMNS = 30;

/** The part of the sheet that `arrange` has to see. */
export function windowFor({ blocks }: SheetPlan, old: ReadonlyMap<string, OldBlock>): PlanArea {
  const wanted = blocks.map((block) => wantedArea(block, old.get(block.id)));
  const areas = [...wanted, ...[...old.values()].map(({ area }) => area)];
  const room = Math.max(...blocks.map(widthOf)) + SPARE_COLUMNS;
  return {
    row: 0,
    column: 0,
    rows: Math.max(...areas.map(({ row, rows }) => row + rows)) + MOST_STEPS,
    columns: Math.max(...areas.map(({ column, columns }) => column + columns)) + room,
  };
}

/** Finds our old cells, and a place for each new block that covers no cell of the user's. */
export function arrange(
  plan: SheetPlan,
  old: ReadonlyMap<string, OldBlock>,
  sheet: Grid,
): Arrangement {
  const window = windowFor(plan, old);
  const stale = [...old.values()].flatMap((block) => unchangedRows(block, sheet));
  const taken = new Occupancy(window, sheet);
  for (const area of stale) taken.mark(area, false);

  // Whatever can stay where it is does so, before the rest look for room.
  const placed = new Map<PlanBlock, PlacedBlock>();
  const byNeed = [...plan.blocks].sort((a, b) => Number(!a.unbroken) - Number(!b.unbroken));
  for (const displaced of [false, true]) {
    for (const block of byNeed.filter((each) => !placed.has(each))) {
      const wanted = wantedArea(block, old.get(block.id));
      const lastColumn = displaced ? window.columns - wanted.columns : wanted.column;
      for (let { column } = wanted; column <= lastColumn && !placed.has(block); column++) {
        const rows = taken.freeRows({ ...wanted, column }, block.unbroken ? 0 : MOST_STEPS);
        if (!rows) continue;
        const area = { ...wanted, column, rows: Math.max(...rows.slice(-1)) - wanted.row + 1 };
        taken.mark(area, true);
        placed.set(block, { block, area, rows, displaced });
      }
    }
    if (plan.chart) taken.mark(plan.chart.area, true);
  }
  if (placed.size < plan.blocks.length) {
    throw new CannotWrite(
      "Your own cells leave no room for the new figures. Move them to another sheet, and try again.",
    );
  }
  return { stale, placed: [...placed.values()] };
}

/** Runs of neighbouring rows, each as its first row and its length. */
export function runsOf(rows: readonly number[]): { row: number; rows: number }[] {
  const runs: { row: number; rows: number }[] = [];
  for (const row of rows) {
    const last = runs.at(-1);
    if (last && last.row + last.rows === row) last.rows++;
    else runs.push({ row, rows: 1 });
  }
  return runs;
}

/** A block stays as far from its home as the user, or the user's cells, have moved it. */
function wantedArea(block: PlanBlock, old: OldBlock | undefined): PlanArea {
  const moved = (axis: keyof CellPosition): number =>
    Math.max(0, block.home[axis] + (old ? old.area[axis] - old.home[axis] : 0));
  return {
    row: moved("row"),
    column: moved("column"),
    rows: block.rows.length,
    columns: widthOf(block),
  };
}

function unchangedRows({ area, footprints }: OldBlock, sheet: Grid): PlanArea[] {
  const cellsIn = (row: number): readonly Cell[] => {
    const left = area.column - sheet.left;
    const cells = sheet.rows[row - sheet.top] ?? [];
    return cells.slice(Math.max(0, left), Math.max(0, left + area.columns));
  };
  const rows = Array.from({ length: area.rows }, (_, index) => area.row + index);
  const ours = rows.filter((row) => footprints.has(footprint(cellsIn(row))));
  return runsOf(ours).map((run) => ({ ...area, ...run }));
}

/** Which cells of the window are in use. */
class Occupancy {
  private readonly cells: Uint8Array[];

  constructor(window: PlanArea, { top, left, rows }: Grid) {
    this.cells = Array.from({ length: window.rows }, () => new Uint8Array(window.columns));
    rows.forEach((cells, row) => {
      const filled = cells.map((cell) => Number(cell !== ""));
      this.cells[top + row]?.set(filled, left);
    });
  }

  mark({ row, column, rows, columns }: PlanArea, inUse: boolean): void {
    for (const cells of this.cells.slice(row, row + rows)) {
      cells.fill(Number(inUse), column, column + columns);
    }
  }

  /** The first free rows for an area, or null if that means stepping over too many. */
  freeRows({ row, column, rows, columns }: PlanArea, mostSteps: number): number[] | null {
    const free: number[] = [];
    for (let next = row; free.length < rows; next++) {
      if (next - row - free.length > mostSteps) return null;
      if (!this.cells[next]?.subarray(column, column + columns).includes(1)) free.push(next);
    }
    return free;
  }
}
