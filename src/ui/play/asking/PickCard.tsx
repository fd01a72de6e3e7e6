import type { JSX } from "preact";
import type { PickView } from "../../../core/game/prompt";
import { say } from "../../../core/text/say";
import { useDiePicture } from "../../controls/art";
import { useKeys } from "../../controls/keys";
import { Art, Button } from "../../controls/parts";
import "./asking.css";

interface PickCardProps {
  /** The higher face first. */
  readonly picks: readonly PickView[];
  readonly dieFaces: number;
  readonly onPick: (face: number) => void;
}

/** The two dice to pick from, each with where it leads. */
export function PickCard({ picks, dieFaces, onPick }: PickCardProps): JSX.Element {
  const pictureOf = useDiePicture(dieFaces);
  // A face of two digits has no key of its own.
  useKeys((event) => {
    const pick = picks[["ArrowUp", "ArrowDown"].indexOf(event.key)];
    if (!pick || event.repeat) return;
    event.preventDefault();
    onPick(pick.face);
  });
  return (
    // The focus rests here: on a die, a child's Space would pick it.
    <div class="picks" role="group" aria-labelledby="pick-a-die" tabIndex={-1} data-first>
      <p id="pick-a-die">{say("pickADie")}</p>
      {picks.map(({ face, outcome }) => (
        <Button
          key={face}
          shortcut={dieFaces < 10 ? String(face) : undefined}
          onPress={() => onPick(face)}
        >
          <Art picture={pictureOf(face)} alt={say("pickFace", { face })} />
          {outcome}
        </Button>
      ))}
      <p class="hint">{dieFaces < 10 ? say("pickHint") : say("pickArrowsHint")}</p>
    </div>
  );
}
