import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Throw } from "../../core/game/dice";
import { say } from "../../core/text/say";
import { useDiePicture } from "../controls/art";
import { isSecondClick } from "../controls/clicks";
import { focusScreen } from "../controls/focus";
import { Art, Button } from "../controls/parts";
import type { DiceKind, ThrownDice } from "./thrown-dice";

interface RealDiceProps extends DiceKind {
  readonly canRoll: boolean;
  readonly thrown: ThrownDice;
  readonly onThrow: (faces: Throw) => void;
}

/** Players enter what they threw on the table, one die at a time. */
export function RealDice({ canRoll, thrown, onThrow, ...rules }: RealDiceProps): JSX.Element {
  const pictureOf = useDiePicture(rules.dieFaces);
  const entered = thrown.faces.value;
  useLayoutEffect(() => () => thrown.clear(), [rules.dice, rules.dieFaces]);
  // Half a throw is not kept for the next player.
  useLayoutEffect(() => (canRoll ? () => thrown.clear() : undefined), [canRoll]);
  useLayoutEffect(() => {
    const faces = canRoll && thrown.take(rules);
    if (faces) onThrow(faces);
  });

  const pick = (face: number, event: MouseEvent): void => {
    // Between two dice, a double click is how a double is entered.
    if (entered.length > 0 || !isSecondClick(event)) thrown.add(face);
    focusScreen();
  };
  return (
    // The focus rests here: on a face, Space would play that face.
    <div role="group" aria-labelledby="real-dice" tabIndex={-1} data-first>
      <p id="real-dice" role="status" class={thrown.refused.value === null ? "ask" : "ask refused"}>
        {askFor(thrown, rules)}
      </p>
      <div class="faces">
        {Array.from({ length: rules.dieFaces }, (_, index) => index + 1).map((face) => (
          <Button
            key={face}
            kind="quiet"
            repeats
            label={String(face)}
            disabled={!canRoll}
            onPress={(event) => pick(face, event)}
          >
            <Art picture={pictureOf(face)} alt="" />
          </Button>
        ))}
      </div>
    </div>
  );
}

function askFor(thrown: ThrownDice, { dice, dieFaces }: DiceKind): string {
  const [faces, begun, refused] = [thrown.faces.value, thrown.begun.value, thrown.refused.value];
  const [first] = faces;
  if (refused !== null) return say("noSuchFace", { face: refused, most: dieFaces });
  if (begun) return say("typedFace", { face: begun });
  if (!first || dice === 1) return say(dice === 1 ? "askOneDie" : "askFirstDie");
  return say("askSecondDie", { face: first });
}
