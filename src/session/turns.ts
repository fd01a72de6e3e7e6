import { moveOf } from "../core/game/actions";
import type { Game, Roll } from "../core/game/game";
import type { Turn } from "../core/scene/beats";

/** The roll that has just been played, if one has. Its pick and its question are off the board. */
export function lastTurn(after: Game): Turn | null {
  const { before, event } = after;
  if (!before || event?.kind !== "roll") return null;
  return { before: before.pending ? { ...before, pending: null } : before, roll: event, after };
}

/** The throw that is open, if one is. Only its dice are to be shown. */
export function openTurn(after: Game): Turn | null {
  const { pending, seat } = after;
  if (!pending) return null;
  const { faces, pick } = pending;
  const move = moveOf(after, faces, pick);
  const roll: Roll = { ...move, kind: "roll", seat, pick, question: null, hitSeats: [] };
  return { before: { ...after, pending: null }, roll, after };
}
