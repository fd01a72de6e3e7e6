import type { Setup } from "../game/setup";
import { tellJumpCounts } from "../game/telling";

/** "10 × 10 squares, 9 ladders, 10 snakes". */
export function summarise(setup: Setup): string {
  const { columns, rows } = setup.board;
  return [`${columns} × ${rows} squares`, ...tellJumpCounts(setup)].join(", ");
}
