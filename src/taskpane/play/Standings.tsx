import type { JSX } from "preact";
import { OFF_BOARD } from "../../core/game/board";
import { featuredSeat, squareOf } from "../../core/game/game";
import { PieceArt } from "../controls/PieceArt";
import type { PlayProps } from "./props";

export function Standings({ pane, game }: PlayProps): JSX.Element {
  return (
    <ol class="bare-list standings" aria-label="Where everyone is">
      {game.players.map(({ name, piece }, seat) => {
        const square = squareOf(game, seat);
        return (
          <li key={seat} aria-current={seat === featuredSeat(game) || undefined}>
            <PieceArt pane={pane} piece={piece} />
            <bdi title={name}>{name}</bdi> <b>{square === OFF_BOARD ? "start" : square}</b>
          </li>
        );
      })}
    </ol>
  );
}
