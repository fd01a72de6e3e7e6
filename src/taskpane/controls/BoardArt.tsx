import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import type { Setup } from "../../core/game/setup";
import { describeBoard } from "../../core/scene/scene";
import type { Pane } from "../app/pane";
import { Art } from "./parts";

export function BoardArt({
  pane,
  setup,
}: {
  readonly pane: Pane;
  readonly setup: Setup;
}): JSX.Element {
  const photo = pane.pictures.photos.value.board;
  return useMemo(
    () => <Art picture={boardPicture(setup, { photo })} alt={describeBoard(setup)} />,
    [setup, photo],
  );
}
