import { steppedSquares, type Move } from "../game/move";
import type { Setup } from "../game/setup";
import type { Point } from "../game/squares";
import { inUnits } from "./curve";
import { jumpRoute } from "./routes";
import { disc, edge, label, line, place, polyline, WHITE } from "./svg";
import { centre } from "./track";

const COLOUR = "#4a1fd1";

/** The way that a run of moves takes, with each roll numbered where its count ends. */
export function drawTrail(setup: Setup, moves: readonly Move[]): string {
  const { board, theme } = setup;
  const first = centre(Math.max(1, moves[0]?.from ?? 1), board);
  const way = moves.flatMap((move) => [
    ...steppedSquares(setup, move).map((square) => centre(square, board)),
    ...move.jumps.flatMap(([from]) => jumpRoute(board, from, theme).map(inUnits)),
  ]);
  const stops = moves.map(({ landed }, index) =>
    stop(centre(Math.max(1, landed), board), index + 1),
  );
  const path = polyline([first, ...way]);
  return line(path, WHITE, 19) + line(path, COLOUR, 11) + stops.join("");
}

function stop({ x, y }: Point, roll: number): string {
  const size = roll < 10 ? 42 : roll < 100 ? 35 : 26;
  const badge =
    disc(0, 0, 28, COLOUR, edge(WHITE, 4)) +
    label(String(roll), { x: 0, y: size * 0.35 }, size, { fill: WHITE });
  return place({ x: x + 4, y: y + 13 }, badge);
}
