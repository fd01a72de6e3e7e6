import type { Theme } from "../game/setup";
import { Curve } from "./curve";
import { markEmblem, sunburst, trophy } from "./emblems";
import { ladder } from "./ladder";
import { picture, type Picture } from "./picture";
import { snakeOrChute } from "./snake-or-chute";
import { box, edge, place, times } from "./svg";
import { THEME_LOOKS, type Mark } from "./themes";

const MIDDLE = { x: 50, y: 50 };

/** One square in its colour, with what stands on it: 1 × 1. */
export function legendPicture(theme: Theme, kind: "ladder" | "snake" | "goal" | Mark): Picture {
  const look = THEME_LOOKS[theme];
  const square = (colour: string, ...drawings: string[]): Picture =>
    picture(1, 1, box([2, 2, 96, 96], 12, colour, edge(look.ink, 3)) + drawings.join(""));
  if (kind === "goal") {
    return square(look.goal, place(MIDDLE, sunburst() + trophy(look.goal, look.ink)));
  }
  if (kind === "ladder") {
    const route = new Curve([
      { x: 42, y: 76 },
      { x: 58, y: 24 },
    ]);
    return square(look.upSquare, ladder(route, look.ladder, look.ink, 0.75));
  }
  if (kind !== "snake") return square(look.paper, place(MIDDLE, markEmblem(kind, look), 1.2));
  const bend = times(21, (step) => ({
    x: 40 + step * 1.7 - 14 * Math.sin(step / 4.2),
    y: 30 + 48 * Math.sin(step / 12.7),
  }));
  return square(look.downSquare, ...snakeOrChute(new Curve(bend), theme, 1, 0.7));
}
