import { THIN, type Curve } from "./curve";
import { line, polyline, shadow, WHITE } from "./svg";
import type { Coat } from "./themes";

/** One that `isBacked` hides what passes under it, so that its rungs are never mixed with others. */
export function ladder(
  route: Curve,
  [wood, grain]: Coat,
  ink: string,
  girth: number,
  isBacked: boolean = false,
): string {
  const half = 16 * girth;
  const overhang = 14 * girth;
  const stretch = (aside: number): string =>
    polyline([route.at(-overhang, aside), route.at(route.length + overhang, aside)]);
  const rails = (colour: string, width: number): string =>
    line(stretch(-half) + stretch(half), colour, width * girth);
  // The rungs are the dashes of one broad line, so a long ladder costs no more than a short one.
  const pitch =
    route.length / Math.round(route.length / (girth < THIN ? 40 : 31 * Math.sqrt(girth)));
  const rungs = (colour: string, width: number): string =>
    line(stretch(0), colour, 2 * half, {
      "stroke-linecap": "butt",
      "stroke-dasharray": [width * girth, pitch - width * girth]
        .map((run) => run.toFixed(2))
        .join(),
      "stroke-dashoffset": pitch + (width * girth) / 2 - overhang,
    });
  const woodwork = rungs(ink, 11) + rungs(grain, 6.4) + rails(ink, 13) + rails(wood, 8.2);
  if (girth < THIN) return woodwork;
  const behind = isBacked
    ? line(stretch(0), WHITE, 2 * half + 21 * girth, { "stroke-linecap": "butt", opacity: 0.85 })
    : shadow(rungs("#000", 10) + rails("#000", 10), girth);
  return behind + woodwork + rails(grain, 1.8);
}
