import type { Labelled } from "./find-settings";
import type { Grid } from "./grid";
import type { ListedJump } from "./layout/entries";
import type { Page, Token } from "./page";
import { readWith, type FoundJumps, type Reading } from "./reading";
import { isOwnWording, SETTINGS_COLUMN } from "./write";

/** What `readTable` gives. The code for other layouts than our own is loaded only if it is needed. */
export async function readTableOnDemand(grid: Grid): Promise<Reading> {
  return readOwnLayout(grid) ?? (await import("./read")).readTable(grid);
}

/** Null unless the sheet is as UpDown writes it, but for its numbers and the settings' values. */
export function readOwnLayout(grid: Grid): Reading | null {
  return readWith<null>(findOwnTable, grid, {});
}

function findOwnTable(page: Page, labelled: readonly Labelled[]): FoundJumps | null {
  const settings = new Set(labelled.flatMap(({ label, holder }) => [label, holder]));
  const isExpected = (token: Token): boolean => {
    const { row, column, value, text } = token;
    if (settings.has(token)) return true;
    if (column <= 1) return row === 0 || (typeof value === "number" && !!page.at(row, 1 - column));
    return isOwnWording(text, column) && (column === SETTINGS_COLUMN || !!page.at(row, column - 1));
  };
  const isHeaded = page.at(0, 0)?.text === "From" && page.at(0, 1)?.text === "To";
  const areListed = labelled.every(({ label }) => label.column === SETTINGS_COLUMN);
  if (!isHeaded || !areListed || !page.tokens.every(isExpected)) return null;

  const ends = page.between(1, 1, Infinity);
  const entries = page.between(0, 1, Infinity).flatMap((from, at): ListedJump[] => {
    const to = ends[at];
    return to ? [{ from: { ...from, token: from }, to: { ...to, token: to } }] : [];
  });
  return entries.length > 0 ? { entries, columns: { from: 0, to: 1 } } : null;
}
