import type { Size } from "../game/board";
import type { Point } from "../game/squares";

/** Spots to the side of a square. */
const FINENESS = 5;

/** A fine grid over the board that counts what has been drawn near each spot. */
export class Crowding {
  private readonly width: number;
  private readonly counts: Float32Array;

  constructor({ columns, rows }: Size) {
    this.width = columns * FINENESS;
    this.counts = new Float32Array(this.width * rows * FINENESS);
  }

  add(points: readonly Point[], weight: number): void {
    for (const spot of points.map((point) => this.spot(point))) {
      for (let down = -2; down <= 2; down++) {
        for (let across = -2; across <= 2; across++) {
          const near = spot + down * this.width + across;
          this.counts[near] = (this.counts[near] ?? 0) + weight * 0.55 ** (down ** 2 + across ** 2);
        }
      }
    }
  }

  /** The mean count under these points. */
  along(points: readonly Point[]): number {
    const total = points.reduce((sum, point) => sum + (this.counts[this.spot(point)] ?? 0), 0);
    return total / points.length;
  }

  private spot({ x, y }: Point): number {
    return Math.floor(y * FINENESS) * this.width + Math.floor(x * FINENESS);
  }
}
