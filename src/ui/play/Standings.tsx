import type { JSX } from "preact";
import { OFF_BOARD } from "../../core/game/board";
import { featuredSeat, squareOf } from "../../core/game/game";
import { shownName } from "../../core/game/players";
import { say } from "../../core/text/say";
import { PieceArt } from "../controls/art";
import type { PlayProps } from "../shell/parts";

/** With a longer one, each player has a whole line. */
const LONG_NAME = 16;

export function Standings({ pictures, game }: PlayProps<"pictures">): JSX.Element {
  const isWide = game.players.some(({ name }) => name.length > LONG_NAME);
  return (
    <ol
      class={isWide ? "bare-list standings wide" : "bare-list standings"}
      aria-label={say("standings")}
    >
      {game.players.map(({ name, piece }, seat) => {
        const square = squareOf(game, seat);
        return (
          <li key={seat} aria-current={seat === featuredSeat(game) || undefined}>
            <PieceArt pictures={pictures} piece={piece} />
            <bdi>{shownName(name)}</bdi>{" "}
            <b class={square === OFF_BOARD ? "waiting" : undefined}>
              {square === OFF_BOARD ? say("offBoard") : square}
            </b>
          </li>
        );
      })}
    </ol>
  );
}
