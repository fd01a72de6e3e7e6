import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { diePicture } from "../../core/art/dice";
import { Art, Button, isSecondClick } from "../controls/parts";
import type { PlayProps } from "./props";

/** Players enter what they threw on the table, one die at a time. */
export function RealDice({ pane, game }: PlayProps): JSX.Element {
  const { dice, dieFaces } = game.setup.rules;
  const [first, setFirst] = useState<{ game: unknown; face: number } | null>(null);
  const entered = first?.game === game ? [first.face] : [];
  const pick = (face: number, event: MouseEvent): void => {
    // Between two dice, a double click is how a double is entered.
    if (entered.length === 0 && isSecondClick(event)) return;
    const isWhole = entered.length + 1 === dice;
    setFirst(isWhole ? null : { game, face });
    if (isWhole) void pane.match.enter([...entered, face]);
  };
  const secondDie = `${entered.join()} and…? Now the second die.`;
  const ask =
    dice === 1
      ? "What did you throw?"
      : entered.length > 0
        ? secondDie
        : "What is on the first die?";
  return (
    <div role="group" aria-labelledby="real-dice">
      <p id="real-dice">{ask}</p>
      <div class="faces">
        {Array.from({ length: dieFaces }, (_, index) => index + 1).map((face) => (
          <Button
            key={face}
            kind="quiet"
            first={face === 1}
            label={String(face)}
            shortcut={face <= 9 ? String(face) : undefined}
            disabled={!pane.match.canRoll.value}
            onPress={(event) => pick(face, event)}
          >
            <Art picture={diePicture(face, dieFaces)} alt="" />
          </Button>
        ))}
      </div>
    </div>
  );
}
