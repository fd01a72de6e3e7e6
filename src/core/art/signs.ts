import { isLadder, lastSquare, OFF_BOARD, type Board } from "../game/board";
import type { Course } from "../game/setup";
import { say } from "../text/say";
import { arrowBadge, sunburst, trophy } from "./emblems";
import { planJumps } from "./routes";
import { edge, group, halo, label, line, place, shape, tag, WHITE } from "./svg";
import type { ThemeLook } from "./themes";
import { centre, eachSquare } from "./track";

/** Below this girth, jumps cross too often to be followed by eye. */
const TANGLED = 0.65;

/** The start or the way in, the goal, and an arrow on each square where a jump starts. */
export function drawSigns({ board, rules }: Course, look: ThemeLook): string {
  const start = rules.start === OFF_BOARD ? wayIn(look) : startSign(board, look);
  const goal = sunburst() + place({ x: 0, y: 17 }, trophy(look.goal, look.ink), 0.95);
  return (
    place(centre(1, board), start) +
    place(centre(lastSquare(board), board), goal) +
    drawBadges(board, look)
  );
}

function startSign(board: Board, look: ThemeLook): string {
  return (
    shape("M-47 22h79l16 13-16 13h-79z", look.accent, edge(WHITE, 2)) +
    label(say("startSign"), { x: -4, y: 42.5 }, 21, { fill: WHITE }) +
    ([...board.jumps].flat().includes(1) ? "" : flag(look))
  );
}

/** An arrow from outside the board, where the pieces wait. */
function wayIn({ accent }: ThemeLook): string {
  return shape("M-76 20h44v-11l26 19-26 19v-11h-44z", accent, edge(WHITE, 3));
}

function flag({ goal, ink }: ThemeLook): string {
  return (
    line("M2 20v-54", ink, 4) +
    shape("M2-34q9-6 18-1t19 0v25q-10 5-19 0t-18 1z", goal, edge(ink, 3))
  );
}

/** In a tangle, a square also says where its jump ends. */
function drawBadges(board: Board, look: ThemeLook): string {
  const isTangled = planJumps(board).girth < TANGLED;
  return eachSquare(board, (square, { x, y }) => {
    const to = board.jumps.get(square);
    if (to === undefined) return "";
    const [colour, turn] = isLadder([square, to]) ? [look.up, 0] : [look.down, 180];
    const scale = square < 1000 ? 1 : 0.8;
    const badge = place({ x: x + 47 - 15 * scale, y: y - 31 }, arrowBadge(colour), scale, turn);
    if (!isTangled) return badge;
    const end = { x, y: y + (square === 1 ? 17 : 43) };
    return badge + label(String(to), end, 26, halo(colour, WHITE, 7));
  });
}

/** In the top left corner, which a piece leaves clear. */
export function drawNumbers(board: Board, look: ThemeLook): string {
  const numbers = eachSquare(board, (square, { x, y }) => {
    const size = square < 100 ? 38 : square < 1000 ? 33 : 29;
    return tag("text", { x: x - 45, y: y - 44 + size * 0.76, "font-size": size }, String(square));
  });
  return group({ ...halo(look.ink, WHITE, 8), "letter-spacing": -0.8 }, numbers);
}
