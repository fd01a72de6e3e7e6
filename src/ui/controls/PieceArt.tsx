import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { piecePicture } from "../../core/art/pieces";
import type { Piece } from "../../core/game/players";
import type { Uses } from "../shell/parts";
import { Art } from "./parts";

export function PieceArt({
  pictures,
  piece,
}: Uses<"pictures"> & { readonly piece: Piece }): JSX.Element {
  const photo = pictures.photos.value.pieces[piece];
  return useMemo(
    () => <Art class="piece" picture={piecePicture(piece, photo)} alt="" />,
    [piece, photo],
  );
}
