import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { diePicture } from "../../core/art/dice";
import { say } from "../../core/text/say";
import { isSecondClick } from "../controls/clicks";
import { Art, Button } from "../controls/parts";
import type { PlayProps } from "./props";

/** Players enter what they threw on the table, one die at a time. */
export function RealDice({ session, game }: PlayProps<"session">): JSX.Element {
  const { dice, dieFaces } = game.setup.rules;
  const [first, setFirst] = useState<{ game: unknown; face: number } | null>(null);
  const entered = first?.game === game ? [first.face] : [];
  const pick = (face: number, event: MouseEvent): void => {
    // Between two dice, a double click is how a double is entered.
    if (entered.length === 0 && isSecondClick(event)) return;
    const isWhole = entered.length + 1 === dice;
    setFirst(isWhole ? null : { game, face });
    if (isWhole) void session.enter([...entered, face]);
  };
  const secondDie = say("askSecondDie", { face: entered.join() });
  const ask = dice === 1 ? say("askOneDie") : entered.length > 0 ? secondDie : say("askFirstDie");
  return (
    <div role="group" aria-labelledby="real-dice">
      <p id="real-dice">{ask}</p>
      <div class="faces">
        {Array.from({ length: dieFaces }, (_, index) => index + 1).map((face) => (
          <Button
            key={face}
            kind="quiet"
            repeats
            first={face === 1}
            label={String(face)}
            shortcut={face <= 9 ? String(face) : undefined}
            disabled={!session.canRoll.value}
            onPress={(event) => pick(face, event)}
          >
            <Art picture={diePicture(face, dieFaces)} alt="" />
          </Button>
        ))}
      </div>
    </div>
  );
}
