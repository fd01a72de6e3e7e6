import { picture, UNIT, type Picture } from "../../art/picture";
import { PIECE_COLOURS, piecePicture } from "../../art/pieces";
import { cycle, disc, edge, halo, label, place, shape, WHITE, xy } from "../../art/svg";
import { OUTLINE } from "../../art/themes";
import { faceChances, sum } from "../../game/dice";
import { PIECES } from "../../game/players";
import type { Rules } from "../../game/rules";
import type { Point } from "../../game/squares";
import type { Photos } from "../../art/photo";
import { CUT_COLOUR } from "./plan";

const CUT_LINE = { ...edge(CUT_COLOUR, 1.5), "stroke-dasharray": "5 5" };

/** Every piece in a row, each in a ring to cut round: one square to a piece. */
export function countersPicture({ pieces }: Photos): Picture {
  const counters = PIECES.map((piece, index) => {
    const art = place({ x: 14, y: 14 }, piecePicture(piece, pieces[piece]).svg, 0.72);
    return place({ x: index * UNIT, y: 0 }, disc(50, 50, 47, "none", CUT_LINE) + art);
  });
  return picture(PIECES.length, 1, counters.join(""));
}

const RADIUS = 140;
/** A slice that is a smaller share of the turn has no room for its number. */
const SLIVER = 0.012;

/** Each face has its chance's share of the turn, so it serves for any die, even a loaded one. */
export function spinnerPicture(rules: Rules): Picture {
  const chances = faceChances(rules);
  const rim = (turn: number, radius: number = RADIUS): Point => ({
    x: radius * Math.sin(2 * Math.PI * turn),
    y: -radius * Math.cos(2 * Math.PI * turn),
  });
  const arc = (turn: number): string => `A${RADIUS} ${RADIUS} 0 0 1 ${xy(rim(turn))}`;
  let [slices, numbers] = ["", ""];
  chances.forEach((chance, index) => {
    if (chance === 0) return;
    const start = sum(chances.slice(0, index));
    const middle = start + chance / 2;
    const slice = `M0 0L${xy(rim(start))}${arc(middle)}${arc(start + chance)}z`;
    slices += shape(slice, cycle(Object.values(PIECE_COLOURS), index), edge(OUTLINE, 1.5));
    const size = Math.min(44, Math.max(chance, SLIVER) * 500);
    const { x, y } = rim(middle, RADIUS - 6 - size * 0.75);
    const ink = halo(OUTLINE, WHITE, size / 7);
    numbers += label(String(index + 1), { x, y: y + size * 0.36 }, size, ink);
  });
  const wheel =
    disc(0, 0, RADIUS + 8, "none", CUT_LINE) + slices + numbers + disc(0, 0, 4, OUTLINE);
  return picture(3, 3, place({ x: 150, y: 150 }, wheel));
}
