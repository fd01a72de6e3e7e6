import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Scene } from "../../../core/scene/scene";
import { SceneBoard } from "../../../ui/controls/board/SceneBoard";
import type { PlayProps } from "../../../ui/play/props";

/** The game in the pane, for as long as Excel will not let us draw it on the sheet. */
export function PaneBoard({
  drawing,
  pictures,
  game,
}: PlayProps<"drawing" | "pictures">): JSX.Element {
  const scene = useSignal<Scene | null>(null);
  useLayoutEffect(() => {
    scene.value = drawing.scenes.sceneOf(game, null, false);
  }, [game, pictures.photos.value]);
  return <SceneBoard scene={scene} />;
}
