// At some zooms Excel reports geometry wrongly (office-js issues 1942 and 2068). The reports give no
// figures, so the error here is any amount up to 2 points, and the same each time it is asked for.

const MOST_DRIFT = 2;

function drifted(points: number, zoom: number): number {
  return Math.max(0, points + MOST_DRIFT * Math.sin(points + 100 * zoom));
}

/** A shape's place and size drift at a zoom such as 106%, but not at 110%. */
export function reportedForShape(points: number, zoom: number): number {
  return Math.round(100 * zoom) % 10 === 0 ? points : drifted(points, zoom);
}

/** Of a range, only the top drifts, and only if it has several cells. */
export function reportedTop(points: number, cells: number, zoom: number): number {
  return zoom === 1 || cells === 1 ? points : drifted(points, zoom);
}
