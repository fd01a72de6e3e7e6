import type { Labelled } from "./find-settings";
import type { Grid } from "./grid";
import { findTable, type Table } from "./layout/find-table";
import type { Page } from "./page";
import type { Findings } from "./problem";
import { readWith, type Reading } from "./reading";
import type { Settings } from "./settings";
import { findListedLabels, findOtherLabels, noteUnknownLabels } from "./unknown-labels";

export type { Note, Problem } from "./problem";
export { isTableSheet, MAX_CELLS, overfull, TABLE_SHEET, type Reading } from "./reading";

/** Reads any grid, and never throws. `overrides` replace the sheet's settings before all checks. */
export function readTable(grid: Grid, overrides: Partial<Settings> = {}): Reading {
  return readWith<never>(findAnyTable, grid, overrides);
}

function findAnyTable(page: Page, labelled: readonly Labelled[], findings: Findings): Table {
  const unknown = findListedLabels(page, labelled);
  const taken = new Set([
    ...labelled.flatMap(({ label, holder }) => [label, holder ?? label]),
    ...unknown.flat(),
  ]);
  const table = findTable(page, taken, findings);
  const labels = [...unknown.map(([label]) => label), ...findOtherLabels(page, labelled, table)];
  noteUnknownLabels(labels, findings);
  return table;
}

/** Whether a sheet that is not called UpDown is beyond doubt a board. */
export function isClearBoard({ jumps, problems, notes, settingCells }: Reading): boolean {
  return (
    jumps.length > 0 &&
    (problems.length + notes.length === 0 || Object.keys(settingCells).length > 0)
  );
}
