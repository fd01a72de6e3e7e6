import { isLadder } from "../game/board";
import { snakeWord, type Setup } from "../game/setup";
import { inEnglish, say } from "../text/say";

/** "10 × 10 squares, 9 ladders, 10 snakes", and its questions if it has any. */
export function tellSummary({ board, theme }: Setup, questions: number = 0): string {
  const ladders = [...board.jumps].filter(isLadder).length;
  const summary = say("boardSummary", {
    size: `${board.columns} × ${board.rows}`,
    ladders,
    snakes: board.jumps.size - ladders,
    down: snakeWord(theme),
  });
  return questions > 0 ? say("withQuestions", { board: summary, count: questions }) : summary;
}

export function summarise(setup: Setup): string {
  return inEnglish(() => tellSummary(setup));
}
