import { between, distance, type Point } from "../game/squares";
import { UNIT } from "./picture";
import { polygon, times } from "./svg";

/** Below this girth, what is drawn along a curve is too thin for detail. */
export const THIN = 0.45;

/** From squares to drawing units. */
export function inUnits({ x, y }: Point): Point {
  return { x: x * UNIT, y: y * UNIT };
}

/** A line through two or more points, measured along its length. */
export class Curve {
  readonly length: number;
  /** How far along each point lies. */
  private readonly reaches: number[];

  constructor(readonly points: readonly Point[]) {
    let reach = 0;
    this.reaches = points.map(
      (point, index) => (reach += distance(points[index - 1] ?? point, point)),
    );
    this.length = reach;
  }

  /** The point `along` the line and `aside` to the right of it. Past an end it goes straight on. */
  at(along: number, aside: number = 0): Point {
    const { x, y } = this.centre(along);
    if (aside === 0) return { x, y };
    const heading = this.heading(along);
    return { x: x - aside * Math.sin(heading), y: y + aside * Math.cos(heading) };
  }

  /** In radians, clockwise from the right. */
  heading(along: number): number {
    const step = this.length / this.points.length / 2;
    const [behind, ahead] = [this.centre(along - step), this.centre(along + step)];
    return Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
  }

  /** The outline of a strip that lies between two distances aside, which may vary along it. */
  strip(left: (along: number) => number, right: (along: number) => number): string {
    const side = (aside: (along: number) => number): Point[] =>
      this.reaches.map((along) => this.at(along, aside(along)));
    return polygon([...side(left), ...side(right).reverse()]);
  }

  extended(extra: number): Curve {
    return new Curve([...this.points, this.at(this.length + extra)]);
  }

  evenly(steps: number): Point[] {
    return times(steps + 1, (step) => this.at((this.length * step) / steps));
  }

  private centre(along: number): Point {
    let [low, high] = [0, this.points.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.reaches[middle] as number) > along) high = middle;
      else low = middle;
    }
    const [start, end] = [this.reaches[low] as number, this.reaches[high] as number];
    const fraction = (along - start) / (end - start);
    return between(this.points[low] as Point, this.points[high] as Point, fraction);
  }
}
