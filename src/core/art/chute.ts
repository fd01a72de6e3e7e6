import type { Point } from "../game/squares";
import type { Curve } from "./curve";
import { THIN } from "./routes";
import { edge, line, place, polyline, shadow, shape, times, WHITE } from "./svg";
import type { Coat } from "./themes";

/** An open slide with raised sides and arrows down its bed, which fans out at the bottom. */
export function chute(route: Curve, [side, bed]: Coat, ink: string, girth: number): string {
  const half = (along: number): number =>
    girth * (18 + 3 * Math.max(0, 1 - (route.length - along) / 45) ** 2);
  const trough = (inset: number): string =>
    route.strip(
      (along) => inset * girth - half(along),
      (along) => half(along) - inset * girth,
    );
  const outline = trough(0);
  if (girth < THIN) return shape(outline, bed, edge(side, 9 * girth));

  const arrows = times(Math.floor((route.length - 25) / 42), (index) => {
    const along = route.length - 16 - index * 42;
    const wing = (aside: number): Point => route.at(along - 7 * girth, aside * girth);
    return polyline([wing(-6), route.at(along), wing(6)]);
  });
  const end = route.length;
  const lip = polyline([route.at(end, -half(end)), route.at(end, half(end))]);
  return (
    shadow(shape(outline, "#000", edge("#000", 3 * girth)), girth * 1.4) +
    shape(outline, side, edge(ink, 2.8 * girth)) +
    shape(trough(6), "#000", { opacity: 0.25 }) +
    shape(trough(8.5), bed) +
    line(arrows.join(""), side, 4 * girth) +
    line(lip, ink, 10 * girth) +
    line(lip, side, 5 * girth)
  );
}

/** The little house that a chute comes out of. */
export function chuteHouse(route: Curve, [side, bed]: Coat, ink: string, girth: number): string {
  const rim = edge(ink, 2.8);
  const house =
    shape("M-22-6h44v28h-44z", bed, rim) +
    shape("M-12 22v-11a12 12 0 0 1 24 0v11z", ink) +
    shape("M-29-4 0-27 29-4z", side, rim) +
    shape("M-9-5.5 0-24 9-5.5z", WHITE, { opacity: 0.85 }) +
    line("M-24 22h48", ink, 8.5) +
    line("M-24 22h48", side, 3.6);
  const { x, y } = route.at(0);
  return place({ x, y: y + 6 * girth }, house, Math.max(0.6, girth) * 1.15);
}
