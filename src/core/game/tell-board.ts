import { say } from "../text/say";
import { isLadder, lastSquare } from "./board";
import { snakeWord, type Setup } from "./setup";

/** What a picture of the board shows. */
export function tellBoard({ board, theme }: Setup): string {
  const ladders = [...board.jumps].filter(isLadder).length;
  const snakes = board.jumps.size - ladders;
  return say("boardAlt", { squares: lastSquare(board), ladders, snakes, down: snakeWord(theme) });
}
