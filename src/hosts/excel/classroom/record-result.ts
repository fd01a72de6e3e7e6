import { boardLabel } from "../../../core/sheets/board-label";
import { replayOf, resultOf, winningMoment } from "../../../core/sheets/results";
import { hasRulings } from "../../../core/game/game";
import type { OpenGame } from "../../../core/storage/save";
import { UNLISTED, UNLISTED_PREFIX, type Unlisted } from "../../../core/storage/unlisted";
import { makeStored, parseStored, readJson } from "../../../core/storage/versioned";
import type { UsesPane } from "../parts";
import { listClassSheets } from "./class-sheets";
import { findList, insertResult } from "./results-sheet";
import { ExcelError } from "../excel-error";
import { ignoreHostError } from "../../../session/host-error";

/** Lists a won game on its board's Results sheet. Gives what the player should be told, if anything. */
export async function recordResult(
  parts: UsesPane<"queue" | "store">,
  { game, id, seed }: Pick<OpenGame, "game" | "id" | "seed">,
): Promise<string | null> {
  const won = winningMoment(game);
  if (!won) return null;
  if (hasRulings(won)) {
    return "This game is not listed in the class’s Results, as a turn was skipped, a piece was moved or it was finished early.";
  }
  const result = {
    label: boardLabel(won.setup),
    row: resultOf(won, id),
    replay: replayOf(won, seed),
  };
  try {
    return await list(parts, result);
  } catch (error) {
    if (error instanceof ExcelError) {
      await parts.store
        .change([[UNLISTED_PREFIX + id, makeStored(UNLISTED, result)]])
        .catch(ignoreHostError);
    }
    throw error;
  }
}

/** Lists the games that Excel refused when they ended. */
export async function recordUnlisted(parts: UsesPane<"queue" | "store">): Promise<void> {
  for (const [key, text] of await parts.store.read()) {
    const result = key.startsWith(UNLISTED_PREFIX) && parseStored(UNLISTED, readJson(text));
    if (!result || typeof result === "string") continue;
    await list(parts, result);
    await parts.store.change([[key, null]]);
  }
}

function list({ queue }: UsesPane<"queue">, result: Unlisted): Promise<string | null> {
  return queue.run(async (context) => {
    const list = await findList(context, await listClassSheets(context), result.label);
    if (!list) {
      return "This game is not listed: there is no Results sheet for its board and rules. To make one, put that board on the UpDown sheet, then choose Results in the classroom.";
    }
    const isReplay = (await insertResult(context, list, result)) === "replayed";
    return isReplay
      ? `The seed gave this same game before, so “${list.sheet.name}” counts it once.`
      : null;
  });
}
