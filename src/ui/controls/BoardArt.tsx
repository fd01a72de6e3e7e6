import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import type { Setup } from "../../core/game/setup";
import { tellBoard } from "../../core/game/tell-board";
import { language } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Art } from "./parts";

export function BoardArt({
  pictures,
  setup,
}: Uses<"pictures"> & { readonly setup: Setup }): JSX.Element {
  const photo = pictures.photos.value.board;
  return useMemo(
    () => <Art picture={boardPicture(setup, { photo })} alt={tellBoard(setup)} />,
    [setup, photo, language.value],
  );
}
