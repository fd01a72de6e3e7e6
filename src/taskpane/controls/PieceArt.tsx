import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { piecePicture } from "../../core/art/pieces";
import type { Piece } from "../../core/game/players";
import type { Pane } from "../app/pane";
import { Art } from "./parts";

export function PieceArt({
  pane,
  piece,
}: {
  readonly pane: Pane;
  readonly piece: Piece;
}): JSX.Element {
  const photo = pane.pictures.photos.value.pieces[piece];
  return useMemo(
    () => <Art class="piece" picture={piecePicture(piece, photo)} alt="" />,
    [piece, photo],
  );
}
