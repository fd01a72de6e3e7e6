import { appendResult, RESULTS } from "../../excel/classroom/results-sheet";
import type { Game } from "../../core/game/game";
import { resultOf } from "../../core/classroom/results";
import type { Uses } from "../app/pane";

/** Lists a won game on the Results sheet, if there is one and it is not listed yet. */
export async function recordResult(
  { queue, sheets }: Uses<"queue" | "sheets">,
  game: Game,
  gameId: string,
): Promise<void> {
  const result = resultOf(game, gameId);
  if (!result) return;
  await queue.run(async (context) => {
    const sheet = await sheets.find(context, RESULTS);
    if (sheet) await appendResult(context, sheet, result);
  });
}
