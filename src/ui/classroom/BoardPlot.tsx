import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BORDER } from "../../core/art/board";
import { svgUrl, UNIT, type Picture } from "../../core/art/picture";
import "../controls/charts/plot.css";

interface BoardPlotProps {
  readonly picture: Picture;
  /** What it shows, for those who cannot see it. */
  readonly label: string;
  readonly children?: ComponentChildren;
}

/** A board's picture as a chart, which children draw over in the picture's own units. */
export function BoardPlot({ picture, label, children }: BoardPlotProps): JSX.Element {
  const href = useMemo(() => svgUrl(picture), [picture]);
  const corner = -BORDER * UNIT;
  const box = { x: corner, y: corner, width: picture.width * UNIT, height: picture.height * UNIT };
  return (
    <svg class="plot" viewBox={Object.values(box).join(" ")} role="img" aria-label={label}>
      <image href={href} {...box} />
      {children}
    </svg>
  );
}
