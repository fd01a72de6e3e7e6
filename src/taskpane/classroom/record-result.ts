import { boardLabel } from "../../core/classroom/board-label";
import { replayOf, resultOf, winningMoment } from "../../core/classroom/results";
import { hasRulings } from "../../core/game/game";
import type { OpenGame } from "../../core/storage/save";
import { listClassSheets } from "../../excel/classroom/class-sheets";
import { findList, insertResult } from "../../excel/classroom/results-sheet";
import type { Uses } from "../app/pane";

/** Lists a won game on its board's Results sheet. Gives what the player should be told, if anything. */
export async function recordResult(
  { queue }: Uses<"queue">,
  { game, id, seed }: Pick<OpenGame, "game" | "id" | "seed">,
): Promise<string | null> {
  const won = winningMoment(game);
  if (!won) return null;
  if (hasRulings(won)) {
    return "This game is not listed in the class’s Results, as a turn was skipped, a piece was moved or it was finished early.";
  }
  const result = { row: resultOf(won, id), replay: replayOf(won, seed) };
  return queue.run(async (context) => {
    const list = await findList(context, await listClassSheets(context), boardLabel(won.setup));
    if (!list) {
      return "This game is not listed: there is no Results sheet for its board and rules. To make one, put that board on the UpDown sheet, then choose Class results.";
    }
    const isReplay = (await insertResult(context, list, result)) === "replayed";
    return isReplay
      ? `The seed gave this same game before, so “${list.sheet.name}” counts it once.`
      : null;
  });
}
