import type { JSX } from "preact";
import { piecePicture } from "../../../core/art/pieces";
import { shownName, type Player } from "../../../core/game/players";
import { Art } from "../../controls/parts";
import "./live-chances.css";

export function PieceName({ player }: { readonly player: Player }): JSX.Element {
  return (
    <>
      <Art class="chances-piece" picture={piecePicture(player.piece)} alt="" />
      <bdi class="chances-name">{shownName(player.name)}</bdi>
    </>
  );
}
