import type { Theme } from "../game/setup";
import { chute, chuteTop } from "./chute";
import type { Curve } from "./curve";
import { snakeBody, snakeHead } from "./snake";
import { cycle } from "./svg";
import { THEME_LOOKS } from "./themes";

export function snakeOrChute(
  route: Curve,
  theme: Theme,
  variety: number,
  girth: number,
): [body: string, head: string] {
  const { snakes, ink } = THEME_LOOKS[theme];
  const coat = cycle(snakes, variety);
  if (theme === "playground") {
    return [chute(route, coat, ink, girth), chuteTop(route, coat, ink, girth)];
  }
  const breed = { theme, coat, variety, girth };
  return [snakeBody(route, breed), snakeHead(route, breed)];
}
