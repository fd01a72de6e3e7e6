import type { JSX } from "preact";
import { OFF_BOARD } from "../../core/game/board";
import { featuredSeat, squareOf } from "../../core/game/game";
import { say } from "../../core/text/say";
import { PieceArt } from "../controls/PieceArt";
import type { PlayProps } from "./props";

export function Standings({ pictures, game }: PlayProps<"pictures">): JSX.Element {
  return (
    <ol class="bare-list standings" aria-label={say("standings")}>
      {game.players.map(({ name, piece }, seat) => {
        const square = squareOf(game, seat);
        return (
          <li key={seat} aria-current={seat === featuredSeat(game) || undefined}>
            <PieceArt pictures={pictures} piece={piece} />
            <bdi title={name}>{name}</bdi>{" "}
            <b class={square === OFF_BOARD ? "waiting" : undefined}>
              {square === OFF_BOARD ? say("offBoard") : square}
            </b>
          </li>
        );
      })}
    </ol>
  );
}
