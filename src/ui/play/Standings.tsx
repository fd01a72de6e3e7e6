import type { JSX } from "preact";
import { OFF_BOARD } from "../../core/game/board";
import {
  featuredSeat,
  squareOf,
  sharersOf,
  waitsForEveryone,
  type Game,
} from "../../core/game/game";
import { shownName } from "../../core/game/players";
import { say } from "../../core/text/say";

/** With a longer one, each player has a whole line. */
const LONG_NAME = 16;

interface StandingsProps {
  readonly standings: readonly { name: string; square: number; isCurrent: boolean }[];
  readonly pieceOf: (seat: number) => JSX.Element;
  /** Each has a whole line, however short the names are. */
  readonly isRoomy?: boolean;
}

export function standingsOf(game: Game): StandingsProps["standings"] {
  return game.players.map(({ name }, seat) => ({
    name: shownName(name),
    square: squareOf(game, seat),
    isCurrent: game.over
      ? sharersOf(game, featuredSeat(game)).includes(seat)
      : seat === game.seat && !waitsForEveryone(game),
  }));
}

export function Standings({ standings, pieceOf, isRoomy }: StandingsProps): JSX.Element {
  const isWide = isRoomy ?? standings.some(({ name }) => name.length > LONG_NAME);
  return (
    <ol class={`bare-list standings${isWide ? " wide" : ""}`} aria-label={say("standings")}>
      {standings.map(({ name, square, isCurrent }, seat) => (
        <li key={seat} aria-current={isCurrent || undefined}>
          {pieceOf(seat)}
          <bdi>{name}</bdi>{" "}
          <b class={square === OFF_BOARD ? "waiting" : undefined}>
            {square === OFF_BOARD ? say("offBoard") : square}
          </b>
        </li>
      ))}
    </ol>
  );
}
