import { isLadder } from "../game/board";
import { snakeWord, type Setup } from "../game/setup";
import { plural } from "../text/english";

/** "10 × 10 squares, 9 ladders, 10 snakes". */
export function summarise({ board, theme }: Setup): string {
  const ladders = [...board.jumps].filter(isLadder).length;
  const snakes = plural(board.jumps.size - ladders, snakeWord(theme));
  return `${board.columns} × ${board.rows} squares, ${plural(ladders, "ladder")}, ${snakes}`;
}
