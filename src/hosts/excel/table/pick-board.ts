import type { Setup } from "../../../core/game/setup";
import type { SheetCells } from "../../../core/table/earlier-boards";
import { bringsRules, namedBoardOf, pickUnder } from "../../../core/table/picking";
import { readTable } from "../../../core/table/read";
import { DEFAULT_SETTINGS, type Settings } from "../../../core/table/settings";
import type { Context } from "../queue";
import { readBackups } from "./other-sheets";
import { replaceTable, restoreTable } from "./replace-table";
import { readSheet, type FoundSheet } from "./table-sheet";
import type { Uses } from "../../../ui/shell/parts";
import { agreeToPick } from "../../../ui/board/agree-to-pick";

/**
 * Puts a board on the UpDown sheet under the user's rules and theme, and the old table on a backup
 * sheet. Gives what to tell the user if her rules could not be kept.
 */
export async function pickBoard(
  parts: Uses<"table" | "dialogs">,
  board: Setup,
): Promise<string | null> {
  const { table } = parts;
  const hers = table.reading.peek()?.settings;
  if (hers && !(await agreeToPick(parts, hers, board))) return null;
  const last = table.lastGood.peek() ?? undefined;
  const replacing = replaceTable(table.sheet, last, async (context, found) =>
    pickUnder(await herSettings(context, found, board), board),
  );
  const { misfit } = await table.takeReplaced(replacing);
  return (
    misfit &&
    `Your rules cannot be played on this board. ${misfit} So it has the rules that it was made for, and yours are kept under “Your earlier boards”.`
  );
}

/** Brings back an earlier table whole, and puts the present one on a backup sheet. */
export async function restoreBoard({ table }: Uses<"table">, sheet: SheetCells): Promise<void> {
  await table.takeReplaced(restoreTable(table.sheet, sheet));
}

/** Rules that only came with a built-in board leave with it, when another of those is picked. */
async function herSettings(
  context: Context,
  { sheet, sheets }: FoundSheet,
  board: Setup,
): Promise<Settings> {
  const now = await readSheet(context, sheet);
  if (!now.setup || !bringsRules(now.setup) || !namedBoardOf(board)) return now.settings;
  const { offset, ask, right } = now.settings;
  for (const { grid } of (await readBackups(context, sheets)).reverse()) {
    const { setup, settings } = readTable(grid);
    if (!setup || !bringsRules(setup)) return { ...settings, offset, ask, right };
  }
  return { ...DEFAULT_SETTINGS, offset, ask, right };
}
