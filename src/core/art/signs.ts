import { lastSquare, OFF_BOARD, type Board } from "../game/board";
import type { Setup } from "../game/setup";
import { say } from "../text/say";
import { sunburst, trophy } from "./emblems";
import { ladderCoats } from "./jumps";
import { planJumps } from "./routes";
import { box, edge, group, halo, label, line, place, shape, tag, WHITE } from "./svg";
import { widthInEms } from "./letter-widths";
import type { ThemeLook } from "./themes";
import { centre, eachSquare } from "./track";

/** The start or the way in, the goal, and the ends of jumps that are hard to follow. */
export function drawSigns(setup: Setup, look: ThemeLook): string {
  const { board, rules } = setup;
  const start = rules.start === OFF_BOARD ? wayIn(look) : startSign(board, look);
  const goal = sunburst() + place({ x: 0, y: 17 }, trophy(look.goal, look.ink), 0.95);
  return (
    place(centre(1, board), start) +
    place(centre(lastSquare(board), board), goal) +
    drawEnds(setup, look)
  );
}

function startSign(board: Board, look: ThemeLook): string {
  const word = say("startSign");
  const size = Math.min(21, 82 / widthInEms(word));
  return (
    shape("M-47 22h79l16 13-16 13h-79z", look.accent, edge(WHITE, 2)) +
    label(word, { x: -4, y: 35 + size * 0.357 }, size, { fill: WHITE }) +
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

/** Where a jump cannot be followed by eye, or a ladder runs level, its square says where it ends. */
export function tellsEnd({ board, theme }: Setup, square: number): boolean {
  const to = board.jumps.get(square);
  if (to === undefined) return false;
  const isLevel = to > square && centre(to, board).y === centre(square, board).y;
  return isLevel || planJumps(board, theme).isTangled;
}

function drawEnds(setup: Setup, look: ThemeLook): string {
  const { board, theme } = setup;
  const coats = ladderCoats(board, theme);
  return eachSquare(board, (square, { x, y }) => {
    const to = board.jumps.get(square);
    if (!tellsEnd(setup, square)) return "";
    const coat = coats.get(square);
    const width = 26 + 13 * String(to).length;
    const arrow = coat ? "m0 5h13l-6.5-12z" : "m0-6h13l-6.5 12z";
    const drawing =
      box([-width / 2, -12, width, 24], 9, coat?.[1] ?? WHITE, edge(look.ink, 2)) +
      shape(`M${5 - width / 2} 0${arrow}`, look.ink) +
      label(String(to), { x: 8, y: 8 }, 22, { fill: look.ink });
    return place({ x, y: y + (square === 1 ? 9 : 35) }, drawing);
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
