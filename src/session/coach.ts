import { pieceAt, playerAt, type Game } from "../core/game/game";
import { bestPlay } from "../core/odds/best-play";
import { say } from "../core/text/say";
import type { Play } from "./play";

/** Null while there is no coach. */
export function coachingOf({
  session,
  preferences,
}: Pick<Play, "session" | "preferences">): string | null {
  const game = session.shown.value;
  const isCoached = game?.setup.rules.moveBy === "either" && preferences.current.value.coach;
  return isCoached && !session.isHeld.value ? tellCoaching(game) : null;
}

/** What the other die would have cost or saved, at a person's latest throw. Empty if that had no pick. */
export function tellCoaching(game: Game): string {
  for (let moment = game; moment.before; moment = moment.before) {
    const { action, before } = moment;
    if (playerAt(before, before.seat).bot) continue;
    if (action?.kind === "throw") return "";
    // Not while its question is open.
    if (action?.kind === "pick") return game.pending ? "" : tellCost(before, action.face);
  }
  return "";
}

function tellCost(open: Game, face: number): string {
  const picks = bestPlay(open.setup).picks(pieceAt(open, open.seat), open.pending?.faces ?? []);
  const [taken, left] = [true, false].map((is) =>
    picks.find((pick) => (pick.face === face) === is),
  );
  if (!taken || !left) return "";
  const [other, cost] = [left.face, left.turns - taken.turns];
  const turns = Math.round(Math.abs(cost) * 10) / 10;
  if (!Number.isFinite(cost)) return "";
  if (turns === 0) return say("coachEven", { face, other });
  return say(cost > 0 ? "coachGood" : "coachBetter", { face, other, turns });
}
