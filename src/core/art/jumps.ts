import { isLadder, type Board, type Jump } from "../game/board";
import type { Theme } from "../game/setup";
import type { Point } from "../game/squares";
import { Curve, inUnits, THIN } from "./curve";
import { ladder } from "./ladder";
import { looseSnake, planJumps } from "./routes";
import { snakeOrChute } from "./snake-or-chute";
import { cycle, group } from "./svg";
import { THEME_LOOKS, type Coat } from "./themes";

/** A tail runs on past the centre of its square, so that the number does not hide it. */
const OVERRUN = 15;

/** No face is ever covered. Ladders lie under snakes, but in a tangle over them, to be followed. */
export function drawJumps(board: Board, theme: Theme, lifted?: number): string {
  const look = THEME_LOOKS[theme];
  const { routes, girth, isTangled } = planJumps(board, theme);
  const coats = ladderCoats(board, theme);
  let [ladders, bodies, heads] = ["", "", ""];
  for (const [from, points] of routes) {
    if (from === lifted) continue;
    const route = new Curve(points.map(inUnits));
    const coat = coats.get(from);
    if (coat) {
      ladders += ladder(route, coat, look.ink, girth, isTangled);
    } else {
      // Its square picks its looks, so a snake stays the same when another is edited.
      const [body, head] = snakeOrChute(route.extended(OVERRUN * girth), theme, from, girth);
      bodies += body;
      heads += head;
    }
  }
  const layers = isTangled ? bodies + ladders : ladders + bodies;
  // A thicket of jumps is faded, or it would hide the squares.
  return group({ opacity: girth < THIN ? girth / THIN : undefined }, layers) + heads;
}

/** A jump that is being dragged, whose ends may lie anywhere on the board. */
export function drawLooseJump(
  board: Board,
  theme: Theme,
  jump: Jump,
  ends: [Point, Point],
): string {
  const look = THEME_LOOKS[theme];
  const { girth } = planJumps(board, theme);
  if (isLadder(jump)) return ladder(new Curve(ends.map(inUnits)), look.ladder, look.ink, girth);
  const route = new Curve(looseSnake(board, theme, ends, girth).map(inUnits));
  return snakeOrChute(route.extended(OVERRUN * girth), theme, jump[0], girth).join("");
}

/** By From square. In a tangle, ladders take turns at the theme's paints. */
export function ladderCoats(board: Board, theme: Theme): Map<number, Coat> {
  const look = THEME_LOOKS[theme];
  const paints = planJumps(board, theme).isTangled ? look.ladderPaints : [look.ladder];
  const feet = [...board.jumps].filter(isLadder).map(([from]) => from);
  return new Map(feet.sort((a, b) => a - b).map((from, index) => [from, cycle(paints, index)]));
}
