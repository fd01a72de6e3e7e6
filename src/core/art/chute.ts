import { THIN, type Curve } from "./curve";
import { box, edge, group, line, place, polyline, shadow, shape, times, WHITE, xy } from "./svg";
import type { Coat } from "./themes";

/** A playground slide: a polished bed between two rails, which widens as it comes down. */
export function chute(route: Curve, [side, bed]: Coat, ink: string, girth: number): string {
  const half = (along: number): number => girth * (13 + 8 * (along / route.length) ** 2);
  const lengthways = (across: number, from: number = 0, to: number = 1): string =>
    polyline(
      times(25, (step) => {
        const along = route.length * (from + ((to - from) * step) / 24);
        return route.at(along, half(along) * across);
      }),
    );
  const trough = route.strip((along) => -half(along), half);
  if (girth < THIN) return shape(trough, bed, edge(side, 9 * girth));

  const rails = lengthways(-1) + lengthways(1);
  const end = route.length;
  const [left, lip, right] = [
    route.at(end, -half(end)),
    route.at(end + 22 * girth),
    route.at(end, half(end)),
  ];
  const runOut = `M${xy(left)}Q${xy(lip)} ${xy(right)}`;
  const whole = trough + runOut;
  const underside =
    shape(whole, ink, edge(ink, 12 * girth)) +
    shape(whole, side, edge(side, 7 * girth)) +
    shape(whole, "#000", { ...edge("#000", 7 * girth), opacity: 0.3 });
  const gleams =
    lengthways(-0.3, 0.12, 0.5) + lengthways(0.25, 0.4, 0.72) + lengthways(-0.2, 0.7, 0.95);
  return (
    shadow(shape(whole, "#000", edge("#000", 10 * girth)), girth * 3) +
    group({ transform: `translate(${xy({ x: 2 * girth, y: 8 * girth })})` }, underside) +
    shape(runOut, bed, edge(ink, 3 * girth)) +
    shape(trough, bed, edge(bed, 2)) +
    line(lengthways(0.7), side, 6 * girth, { opacity: 0.35 }) +
    line(gleams, WHITE, 3.5 * girth, { opacity: 0.9 }) +
    line(rails, ink, 12 * girth) +
    line(rails, side, 7 * girth) +
    line(rails, WHITE, 1.6 * girth, { opacity: 0.55, transform: "translate(-1 -1)" })
  );
}

/** The deck that a slide starts from, with its hooped handrails. */
export function chuteTop(route: Curve, [side, bed]: Coat, ink: string, girth: number): string {
  const hoops = "M-28 4v-16a8 8 0 0 1 16 0v16M12 4v-16a8 8 0 0 1 16 0v16";
  const deck =
    line(hoops, ink, 8.5) +
    line(hoops, bed, 4) +
    box([-33, -4, 66, 17], 6, side, edge(ink, 2.8)) +
    line("M-25 1.5h50", bed, 3.5);
  const { x, y } = route.at(0);
  return place({ x, y: y + 14 * girth }, deck, Math.max(0.6, girth));
}
