import type { Setup } from "../../core/game/setup";
import { replaceTable } from "../../excel/table/backups";
import type { Uses } from "../app/pane";

/** Puts a board on the UpDown sheet, and the old table on a backup sheet. */
export async function pickBoard({ table }: Uses<"table">, setup: Setup): Promise<void> {
  await replaceTable(table.sheet, setup);
  await table.reread(true);
}
