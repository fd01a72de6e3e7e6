import { isLadder, type Board } from "../game/board";
import type { Theme } from "../game/setup";
import { chute, chuteHouse } from "./chute";
import { Curve, inUnits } from "./curve";
import { ladder } from "./ladder";
import { planJumps, THIN } from "./routes";
import { snakeBody, snakeHead } from "./snake";
import { cycle, group } from "./svg";
import { THEME_LOOKS } from "./themes";

/** A tail runs on past the centre of its square, so that the number does not hide it. */
const OVERRUN = 15;

/** Ladders lie lowest, then snakes, and no face is ever covered. */
export function drawJumps(board: Board, theme: Theme): string {
  const { routes, girth } = planJumps(board);
  const look = THEME_LOOKS[theme];
  let [bodies, heads] = ["", ""];
  for (const [from, points] of routes) {
    const route = new Curve(points.map(inUnits));
    if (isLadder([from, board.jumps.get(from) ?? from])) {
      bodies += ladder(route, look.ladder, look.ink, girth);
    } else {
      // Its square picks its looks, so a snake stays the same when another is edited.
      const [body, head] = snakeOrChute(route.extended(OVERRUN * girth), theme, from, girth);
      bodies += body;
      heads += head;
    }
  }
  // A thicket of jumps is faded, or it would hide the squares.
  return group({ opacity: girth < THIN ? girth / THIN : undefined }, bodies) + heads;
}

export function snakeOrChute(
  route: Curve,
  theme: Theme,
  variety: number,
  girth: number,
): [body: string, head: string] {
  const { snakes, ink } = THEME_LOOKS[theme];
  const coat = cycle(snakes, variety);
  if (theme === "playground") {
    return [chute(route, coat, ink, girth), chuteHouse(route, coat, ink, girth)];
  }
  const breed = { theme, coat, variety, girth };
  return [snakeBody(route, breed), snakeHead(route, breed)];
}
