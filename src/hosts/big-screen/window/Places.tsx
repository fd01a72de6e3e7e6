import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { OFF_BOARD } from "../../../core/game/board";
import { isPicture } from "../../../core/scene/sprite";
import { say } from "../../../core/text/say";
import type { Panel } from "../to-screen";
import { Art } from "../../../ui/controls/parts";
import type { SceneProps } from "../../../ui/controls/board/Sprites";

/** The picture that a seat's piece has on the board. */
export function PieceOf({ scene, seat }: SceneProps & { seat: number }): JSX.Element {
  return <ScenePicture key={seat} scene={scene} name={`UpDown piece ${seat + 1}`} />;
}

function ScenePicture({ scene, name }: SceneProps & { name: string }): JSX.Element | null {
  const look = useComputed(() => scene.value?.sprites.find((each) => each.name === name)?.look);
  return look.value && isPicture(look.value) ? (
    <Art class="piece" picture={look.value} alt="" />
  ) : null;
}

export function Places({
  scene,
  standings,
  isRoomy,
}: SceneProps & Pick<Panel, "standings"> & { isRoomy: boolean }): JSX.Element {
  return (
    <ol
      class="bare-list standings"
      aria-label={say("standings")}
      data-few={(isRoomy && standings.length <= 4) || undefined}
    >
      {standings.map(({ name, square, isCurrent }, seat) => (
        <li key={seat} aria-current={isCurrent || undefined}>
          <PieceOf scene={scene} seat={seat} />
          <bdi>{name}</bdi>{" "}
          <b class={square === OFF_BOARD ? "waiting" : undefined}>
            {square === OFF_BOARD ? say("offBoard") : square}
          </b>
        </li>
      ))}
    </ol>
  );
}
