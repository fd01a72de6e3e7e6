import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { UNTHROWN } from "../../core/art/dice";
import { times } from "../../core/art/svg";
import { spinningDice } from "../../core/scene/beats";
import { lastThrow } from "../../core/scene/pose";
import { say } from "../../core/text/say";
import { useDiePicture } from "../controls/art";
import { Art } from "../controls/parts";
import type { PlayProps } from "../shell/parts";

/** How long a face is up, while the dice are in the air. */
const FACE_MS = 90;

/** The dice as they lie, or tumble. Each has the name of the sheet's shape, for programs. */
export function Dice({ animator, device, game }: PlayProps<"animator" | "device">): JSX.Element {
  const { rules } = game.setup;
  const dice = animator.dice.value;
  const isSpinning = dice === "spinning";
  const pictureOf = useDiePicture(rules.dieFaces);
  const [turns, setTurns] = useState(0);
  const flickers = isSpinning && !device.prefersStillness();
  useEffect(() => {
    const timer = flickers ? setInterval(() => setTurns((last) => last + 1), FACE_MS) : undefined;
    return () => clearInterval(timer);
  }, [flickers]);
  const thrown = isSpinning ? [] : (dice?.faces ?? (game.rolls > 0 ? lastThrow(game) : []));
  const faces = flickers
    ? spinningDice(rules, turns).faces
    : times(rules.dice, (die) => thrown[die] ?? UNTHROWN);
  const tell = (face: number): string =>
    isSpinning
      ? say("dieSpinning")
      : face === UNTHROWN
        ? say("unthrownDieAlt")
        : say("dieShows", { face });
  return (
    <span class="dice">
      {faces.map((face, die) => (
        <Art
          key={die}
          shape={`UpDown die ${face}${die > 0 ? "b" : ""}`}
          class={isSpinning ? "die spinning" : "die"}
          picture={pictureOf(face)}
          alt={tell(face)}
        />
      ))}
    </span>
  );
}
