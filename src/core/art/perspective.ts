import type { Point } from "../game/squares";
import type { Crop } from "./photo";

/** Where a board's corners lie in a photo, as shares of its sides: top left, and then clockwise. */
export type Corners = readonly [Point, Point, Point, Point];

export function cornersOf({ left, top, right, bottom }: Crop): Corners {
  return [
    { x: left, y: top },
    { x: 1 - right, y: top },
    { x: 1 - right, y: 1 - bottom },
    { x: left, y: 1 - bottom },
  ];
}

/** Whether a flat board could look like this: every corner turns clockwise, and none hardly at all. */
export function isBoardShaped(corners: Corners): boolean {
  return corners.every((corner, at) => {
    const [next, after] = [corners[(at + 1) % 4], corners[(at + 2) % 4]] as [Point, Point];
    return (
      (next.x - corner.x) * (after.y - next.y) - (next.y - corner.y) * (after.x - next.x) > 0.01
    );
  });
}

/**
 * From shares of the board's sides to the photo, as a camera sees a plane. The coefficients are
 * those of Heckbert, "Fundamentals of Texture Mapping and Image Warping" (1989), 2.2.3.
 */
export function seenThrough([a, b, c, d]: Corners): (across: number, down: number) => Point {
  const [sumX, sumY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (sumX * (d.y - c.y) - (d.x - c.x) * sumY) / determinant;
  const h = ((b.x - c.x) * sumY - sumX * (b.y - c.y)) / determinant;
  return (across, down) => {
    const depth = g * across + h * down + 1;
    return {
      x: (((g + 1) * b.x - a.x) * across + ((h + 1) * d.x - a.x) * down + a.x) / depth,
      y: (((g + 1) * b.y - a.y) * across + ((h + 1) * d.y - a.y) * down + a.y) / depth,
    };
  };
}
