import { createContext, type JSX } from "preact";
import { diePicture } from "../../core/art/dice";
import type { DiePhotos } from "../../core/art/photo";
import type { Picture } from "../../core/art/picture";
import { useContext, useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import type { Setup } from "../../core/game/setup";
import { tellBoard } from "../../core/game/telling";
import { language } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Art } from "./parts";
import { piecePicture } from "../../core/art/pieces";
import type { Piece } from "../../core/game/players";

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

/** The user's own faces. The big screen's window has none, but in the scenes that it is sent. */
export const OwnFaces = createContext<DiePhotos | undefined>(undefined);

export function useDiePicture(dieFaces: number): (face: number) => Picture {
  const photos = useContext(OwnFaces);
  return (face) => diePicture(face, dieFaces, photos);
}
