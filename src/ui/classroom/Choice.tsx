import type { JSX } from "preact";
import { Button } from "../controls/parts";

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
