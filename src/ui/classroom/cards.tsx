import type { JSX, ComponentChildren } from "preact";
import { Button } from "../controls/parts";
import { useMemo } from "preact/hooks";
import { BORDER } from "../../core/art/board";
import { svgUrl, UNIT, type Picture } from "../../core/art/picture";
import "../controls/charts/plot.css";

interface ChoiceProps {
  readonly title: string;
  readonly hint: string;
  /** Why it cannot be chosen now. It takes the place of the hint. */
  readonly obstacle?: string | false | null;
  readonly onPress: () => unknown;
}

/** A wide button that says what it leads to. */
export function Choice({ title, hint, obstacle, onPress }: ChoiceProps): JSX.Element {
  return (
    <Button class="classroom-choice" disabled={!!obstacle} onPress={onPress}>
      {title} <span class="hint">{obstacle || hint}</span>
    </Button>
  );
}

export type Fact = readonly [label: string, value: string];

export function FactList({ facts }: { readonly facts: readonly Fact[] }): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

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
