import type { Setup } from "../../core/game/setup";
import type { Uses } from "../app/pane";

/** Puts a board on the UpDown sheet, and the old table on a backup sheet. */
export async function pickBoard(
  { table, preferences }: Uses<"table" | "preferences">,
  setup: Setup,
): Promise<void> {
  await table.pick(setup);
  // The vipers bring their own way to roll.
  if (setup.theme === "viper") preferences.set({ rollWay: null });
}
