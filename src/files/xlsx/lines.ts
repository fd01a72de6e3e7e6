import type { Area } from "./area";
import type { Bounds, Sheet, Span } from "./book";

export type Direction = "rows" | "columns";

export const POINTS_PER_PIXEL = 0.75;
export const USUAL_SIZE: Record<Direction, number> = { rows: 15, columns: 48 };

/** Measures the rows or the columns of a sheet, each snapped to whole pixels of the screen. */
export class Lines {
  private readonly spans: readonly Span[];
  private readonly usual: number;

  /** `scaling` is the display's: 1.25 for 125%. */
  constructor(
    sheet: Sheet,
    direction: Direction,
    private readonly scaling: number = 1,
  ) {
    this.spans = sheet[direction];
    this.usual = this.snap(USUAL_SIZE[direction]);
  }

  size(index: number): number {
    const span = this.spans.find(({ first, last }) => first <= index && index <= last);
    return span ? this.sizeOf(span) : this.usual;
  }

  start(index: number): number {
    let start = index * this.usual;
    for (const span of this.spans) {
      const before = Math.min(index, span.last + 1) - span.first;
      if (before > 0) start += before * (this.sizeOf(span) - this.usual);
    }
    return start;
  }

  /** The size that all these lines share, or null if they differ. */
  commonSize(first: number, last: number): number | null {
    const edges = this.spans.flatMap((span) => [span.first, span.last + 1]);
    const size = this.size(first);
    const within = edges.filter((index) => index > first && index <= last);
    return within.every((index) => this.size(index) === size) ? size : null;
  }

  /** Where a distance falls, in lines: 2.5 is halfway through the third. */
  place(distance: number): number {
    let index = 0;
    for (let step = 2 ** 20; step >= 1; step /= 2) {
      if (this.start(index + step) <= distance + 1e-6) index += step;
    }
    return index + Math.max(0, distance - this.start(index)) / (this.size(index) || 1);
  }

  distance(place: number): number {
    const index = Math.floor(place);
    return this.start(index) + (place - index) * this.size(index);
  }

  private sizeOf({ size, hidden }: Span): number {
    if (hidden) return 0;
    return size === undefined ? this.usual : this.snap(size);
  }

  private snap(points: number): number {
    const pixel = POINTS_PER_PIXEL / this.scaling;
    return Math.round(points / pixel) * pixel;
  }
}

export function areaBox(sheet: Sheet, area: Area, scaling: number = 1): Bounds {
  const rows = new Lines(sheet, "rows", scaling);
  const columns = new Lines(sheet, "columns", scaling);
  const [left, top] = [columns.start(area.left), rows.start(area.top)];
  return {
    left,
    top,
    width: columns.start(area.right + 1) - left,
    height: rows.start(area.bottom + 1) - top,
  };
}

/** The spans with one more laid over them, which keeps whatever it does not mention. */
export function withSpan(spans: readonly Span[], change: Span): Span[] {
  const before = spans.filter(({ last }) => last < change.first);
  const after = spans.filter(({ first }) => first > change.last);
  const met = spans.filter(({ first, last }) => last >= change.first && first <= change.last);
  const cuts = [...met, change].flatMap(({ first, last }) => [first, last + 1]);
  const edges = [...new Set(cuts)].sort((one, other) => one - other);
  const changed = edges.flatMap((first, index) => {
    const last = (edges[index + 1] ?? first) - 1;
    const over = [...met, change].filter((span) => span.first <= first && last <= span.last);
    if (over.length === 0 || last < first) return [];
    return [{ ...over.reduce((under, span) => ({ ...under, ...span })), first, last }];
  });
  return [...before, ...changed, ...after];
}
