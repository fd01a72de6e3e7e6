import { lastSquare } from "../../core/game/board";
import type { Setup } from "../../core/game/setup";
import { askingOn } from "../../core/table/picking";
import type { Settings } from "../../core/table/settings";
import { say, sentences } from "../../core/text/say";
import type { Uses } from "../shell/parts";

/** Asks first where a board lacks some of the squares in Ask on. */
export async function agreeToPick(
  { dialogs }: Uses<"dialogs">,
  hers: Settings,
  { board }: Setup,
): Promise<boolean> {
  const ask = askingOn(board, hers);
  if (String(ask) === String(hers.ask)) return true;
  const text = sentences(
    say("squaresLacking", { last: lastSquare(board) }),
    say(ask === "every" ? "wouldAskEvery" : "wouldAskFewer"),
  );
  return dialogs.ask({ title: say("changeAskOn"), text, yes: say("pickIt"), no: say("cancel") });
}
