/** A whole SVG document, with its size in squares. */
export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
  /** Whether it fills its box, bar the corners, so that it can do without being see-through. */
  readonly opaque?: boolean;
}

/** Drawing units to a square. */
export const UNIT = 100;

const FONTS = "'Trebuchet MS',Arial,sans-serif";

/** Wraps a drawing that starts `margin` squares above and to the left of its origin. */
export function picture(width: number, height: number, body: string, margin: number = 0): Picture {
  const [corner, across, down] = [-margin, width, height].map((side) => Math.round(side * UNIT));
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" ` +
    `viewBox="${corner} ${corner} ${across} ${down}" font-family="${FONTS}" font-weight="bold" ` +
    `stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;
  return { svg, width, height };
}

export function svgUrl({ svg }: Picture): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
