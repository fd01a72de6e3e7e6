import type { JSX } from "preact";
import { freeName, isNameTaken, named } from "../../core/game/names";
import { PIECES, shownName } from "../../core/game/players";
import { say } from "../../core/text/say";
import { PieceArt } from "../controls/art";
import { Icon } from "../controls/Icon";
import { lazy } from "../controls/lazy";
import { Button } from "../controls/parts";
import type { PlayersProps } from "./PlayerCard";

const PlayerCard = lazy(async () => (await import("./PlayerCard")).PlayerCard);

/** The players, as their pieces. A press on one opens its card. */
export function Players(props: PlayersProps): JSX.Element {
  const { pictures, preferences } = props;
  const { players } = preferences.current.value;
  const piece = PIECES.find((free) => !players.some((player) => player.piece === free));
  const adder = (bot: boolean): JSX.Element | undefined =>
    piece && (
      <Button
        repeats
        kind="quiet"
        class="add-player"
        icon="plus"
        label={say(bot ? "addBot" : "addPerson")}
        onPress={() =>
          preferences.setSoon({
            players: [...players, { name: freeName(players, bot), piece, bot }],
          })
        }
      >
        {say(bot ? "bot" : "person")}
      </Button>
    );
  return (
    <>
      <div class="players" role="group" aria-label={say("whoIsPlaying")}>
        <h2>{say("whoIsPlaying")}</h2>
        {named(players).map(({ name, piece, bot }, seat) => (
          <Button
            key={seat}
            kind="quiet"
            class={isNameTaken(players, seat) ? "player error" : "player"}
            label={say("changePlayer", { name: shownName(name), piece: say(piece) })}
            onPress={() => props.onSeat(seat)}
          >
            <PieceArt pictures={pictures} piece={piece} />
            <Icon name={bot ? "screen" : "pencil"} />
            <bdi>{shownName(name)}</bdi>
          </Button>
        ))}
        {adder(false)}
        {adder(true)}
      </div>
      {props.seat !== null && <PlayerCard {...props} />}
    </>
  );
}
